"""Turns frozen dataclasses into JSON and back, checking every value against its annotation."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from qtgames.errors import BadInputError
from qtgames.messages import translate

Value = TypeVar("Value")
Document = dict[str, Any]


class DocumentError(BadInputError):
    pass


def check_format(document: Document, newest: int) -> None:
    version = take(document, "format", int)
    if version > newest:
        cause = translate("documents", "Format {version} needs a newer release of qtgames.")
        raise DocumentError(cause.format(version=version))
    if version < 1:
        cause = translate("documents", "There is no format {version}.")
        raise DocumentError(cause.format(version=version))


def encode(value: object) -> Any:
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {f.name: encode(each) for f, each in pairs if not (each is None is f.default)}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {str(key): encode(each) for key, each in sorted(value.items())}
    if isinstance(value, frozenset | tuple):
        return [encode(each) for each in (value if isinstance(value, tuple) else sorted(value))]
    return value


def take(document: Document, key: str, kind: type[Value]) -> Value:
    if key not in document:
        raise DocumentError(translate("documents", '"{key}" is missing.').format(key=key))
    return decode(document[key], kind, key)


def decode(value: object, kind: type[Value], key: str) -> Value:
    """`key` names the value in a message. Keys that `kind` does not know are passed over."""
    return cast(Value, _decode(value, kind, key))


def _decode(value: Any, kind: Any, key: str) -> Any:
    if kind is Any:
        return value
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (present,) = set(inner) - {NoneType}
        return None if value is None else _decode(value, present, key)
    if origin in (Mapping, dict):
        pairs = _decode(value, dict, key).items()
        return {
            _decode_key(name, inner[0], key): _decode(each, inner[1], key) for name, each in pairs
        }
    if origin in (tuple, frozenset):
        items = _decode(value, list, key)
        kinds = inner if origin is tuple and inner[-1] is not ... else inner[:1] * len(items)
        if len(kinds) != len(items):
            wanted = translate("documents", "a list of {count}").format(count=len(kinds))
            raise _mismatch(key, wanted, value)
        return origin(_decode(*pair, key) for pair in zip(items, kinds, strict=True))
    if isinstance(kind, type) and is_dataclass(kind):
        document = _decode(value, dict, key)
        wanted_fields = [field for field in _fields_of(kind) if field[2] or field[0] in document]
        return kind(**{name: take(document, name, hint) for name, hint, _ in wanted_fields})
    return _decode_plain(value, kind, key)


def _decode_plain(value: Any, kind: type, key: str) -> Any:
    if issubclass(kind, Enum):
        for member in kind:
            if type(value) is type(member.value) and value == member.value:
                return member
        raise _mismatch(key, " | ".join(json.dumps(member.value) for member in kind), value)
    if kind is int and type(value) is float and value.is_integer():
        return int(value)
    if kind is float and type(value) is int and abs(value) < 1e300:
        return float(value)
    # Not isinstance: that would take true for a number.
    if type(value) is not kind:
        names = {
            int: translate("documents", "a whole number"),
            float: translate("documents", "a number"),
            bool: translate("documents", "true or false"),
            str: translate("documents", "text"),
            list: translate("documents", "a list"),
            dict: translate("documents", "an object"),
        }
        raise _mismatch(key, names[kind], value)
    # JSON can spell half a surrogate pair, which no file, screen or database can hold.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _decode_key(name: str, kind: type, key: str) -> object:
    try:
        return kind(name)
    except ValueError:
        raise _mismatch(key, translate("documents", "keyed by numbers"), name) from None


@cache
def _fields_of(kind: Any) -> list[tuple[str, Any, bool]]:
    """Each field's name, its annotation and whether it is required."""
    hints = get_type_hints(kind)
    return [
        (field.name, hints[field.name], field.default is MISSING is field.default_factory)
        for field in fields(kind)
    ]


def _mismatch(key: str, wanted: str, value: object) -> DocumentError:
    nested: dict[type, str] = {list: "[…]", dict: "{…}"}
    found = nested.get(type(value)) or json.dumps(value, ensure_ascii=False)[:40]
    cause = translate("documents", '"{key}" must be {wanted}, not {found}.')
    return DocumentError(cause.format(key=key, wanted=wanted, found=found))
