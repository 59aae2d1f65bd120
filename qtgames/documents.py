"""Turns frozen dataclasses into JSON and back, checking every value against its annotation."""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from qtgames.errors import BadInputError
from qtgames.messages import translate

Value = TypeVar("Value")
Document = dict[str, Any]
_Decoder = Callable[[Any, str], Any]  # takes a value and its key

_PLAIN = frozenset([int, str, bool, float, NoneType])
_fields = cache(fields)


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
    if type(value) in _PLAIN:
        return value
    if isinstance(value, frozenset | tuple):
        return [encode(each) for each in (value if isinstance(value, tuple) else sorted(value))]
    if is_dataclass(value):
        kind: type = type(value)
        pairs = ((field, getattr(value, field.name)) for field in _fields(kind))
        return {f.name: encode(each) for f, each in pairs if not (each is None is f.default)}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {str(key): encode(each) for key, each in sorted(value.items())}
    return value


def take(document: Document, key: str, kind: type[Value]) -> Value:
    if key not in document:
        raise _missing(key)
    return decode(document[key], kind, key)


def decode(value: object, kind: type[Value], key: str) -> Value:
    """`key` names the value in a message. Keys that `kind` does not know are passed over."""
    decoded: Value = _decoder(cast(Any, kind))(value, key)
    return decoded


@cache
def _decoder(kind: Any) -> _Decoder:
    """Each annotation is looked into once, as a live lesson's record has half a million values."""
    if kind is Any:
        return lambda value, _: value
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (present,) = map(_decoder, set(inner) - {NoneType})
        return lambda value, key: None if value is None else present(value, key)
    if origin in (Mapping, dict):
        return partial(_decode_mapping, inner[0], _decoder(inner[1]))
    if origin is tuple and inner[-1] is not ...:
        return partial(_decode_row, list(map(_decoder, inner)))
    if origin in (tuple, frozenset):
        return partial(_decode_items, origin, _decoder(inner[0]))
    if isinstance(kind, type) and is_dataclass(kind):
        return partial(_decode_dataclass, kind)
    if kind in (int, bool, list, dict):
        return lambda value, key: value if type(value) is kind else _decode_plain(value, kind, key)
    return lambda value, key: _decode_plain(value, kind, key)


def _decode_mapping(keys: type, values: _Decoder, value: Any, key: str) -> Any:
    pairs = decode(value, dict, key).items()
    return {_decode_key(name, keys, key): values(each, key) for name, each in pairs}


def _decode_row(decoders: list[_Decoder], value: Any, key: str) -> Any:
    if len(items := decode(value, list, key)) != len(decoders):
        wanted = translate("documents", "a list of {count}").format(count=len(decoders))
        raise _mismatch(key, wanted, value)
    return tuple([decoder(each, key) for decoder, each in zip(decoders, items, strict=True)])


def _decode_items(origin: type, decoder: _Decoder, value: Any, key: str) -> Any:
    return origin([decoder(each, key) for each in decode(value, list, key)])


def _decode_dataclass(kind: Any, value: Any, key: str) -> Any:
    document, found = decode(value, dict, key), {}
    for name, hint, is_required in _fields_of(kind):
        if name in document:
            found[name] = _decoder(hint)(document[name], name)
        elif is_required:
            raise _missing(name)
    return kind(**found)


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


def _missing(key: str) -> DocumentError:
    return DocumentError(translate("documents", '"{key}" is missing.').format(key=key))


def _mismatch(key: str, wanted: str, value: object) -> DocumentError:
    nested: dict[type, str] = {list: "[…]", dict: "{…}"}
    found = nested.get(type(value)) or json.dumps(value, ensure_ascii=False)[:40]
    cause = translate("documents", '"{key}" must be {wanted}, not {found}.')
    return DocumentError(cause.format(key=key, wanted=wanted, found=found))
