"""Flattens the objects of a JSON list of questions into the cells of a table."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from qtgames.banks.choices import Role
from qtgames.banks.tables import flags
from qtgames.banks.tables.headings import Heading, read_heading
from qtgames.banks.tables.kinds import Sort, stated_kind
from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.picture_columns import read_picture_heading
from qtgames.banks.tables.special_cells import MarkedKey, RichCell
from qtgames.banks.tables.words import Idea, fold
from qtgames.banks.tidying import tidy
from qtgames.rules.questions.content import Picture

Record = dict[str, Any]  # numbers are as they were typed
Cells = dict[str, str]

_MOST_ITEMS = 9
_KEY, _KIND, _OPTION = (
    "\0key",
    "\0kind",
    "\0option",
)  # until it is known what the file calls these columns
_TEXTS = ("text", "answer", "option", "choice", "label", "value", "content")
_FILES = ("src", "url", "file", "path", "source", "name", "data")
_ACCEPTED = frozenset(
    {"accept", "accepted", "acceptedanswers", "acceptableanswers", "alternatives", "alternates"}
)
_SETTINGS = {"oneform": "one form", "ignoreaccents": "ignore accents"}
_SETTINGS["ignoresaccents"] = _SETTINGS["ignoreaccents"]

heading_of = lru_cache(maxsize=256)(read_heading)
_folded = lru_cache(maxsize=256)(fold)


def lists_right_options(record: Record) -> bool:
    return any(
        isinstance(value, list) and Idea.CORRECT in heading_of(name).ideas
        for name, value in record.items()
    )


def flattened(record: Record, *, has_right_lists: bool) -> Cells:
    """`has_right_lists` is whether any record of the file `lists_right_options`."""
    kind = _kind(record)
    rest, key = _without_key(record, kind, has_right_lists=has_right_lists)
    cells: Cells = {}
    for name, value in rest.items():
        heading = heading_of(name)
        if isinstance(value, str):
            cells[name] = value
        elif heading.role == Role.PICTURE and not _is_of_options(heading):
            cells[name] = _rich("", _pictures(value))
        elif isinstance(value, list) and any(isinstance(one, dict) for one in value):
            cells |= _marked_options([one for one in value[:_MOST_ITEMS] if isinstance(one, dict)])
        elif isinstance(value, list):
            cells |= {f"{name} {at}": _text(one) for at, one in enumerate(value[:_MOST_ITEMS], 1)}
        elif isinstance(value, dict) and heading.role in (Role.QUESTION, Role.EXPLANATION):
            cells[name] = _content(value)
        elif isinstance(value, dict):
            cells |= {f"{name} {label}": _content(one) for label, one in value.items()}
        else:
            cells[name] = _text(value)
    if key is not None:
        cells[_KEY] = key
    if kind:
        cells[_KIND] = kind
    return cells


def with_named_columns(records: Sequence[Cells]) -> None:
    """Puts each key that `flattened` has made in the column where the other records have theirs."""
    names = dict.fromkeys(name for record in records for name in record)
    keys = [name for name in names if heading_of(name).role == Role.ANSWER and name != _KEY]
    key = max(keys, key=lambda name: Idea.CORRECT in heading_of(name).ideas, default="correct")
    kinds = [name for name in names if heading_of(name).role == Role.KIND and name != _KIND]
    firsts = [name for name in names if name.endswith(" 1") and not name.startswith(_OPTION)]
    option = next((name[:-2] for name in firsts if heading_of(name).role == Role.OPTION), "option")
    named = {_KEY: key, _KIND: next(iter(kinds), "type")}
    named |= {f"{_OPTION} {at}": f"{option} {at}" for at in range(1, _MOST_ITEMS + 1)}
    for made in [name for name in names if name in named]:
        for record in records:
            if made in record:
                record[named[made]] = record.pop(made)


def _kind(record: Record) -> str:
    """What the record says of its kind, with its settings, as a type column would."""
    kinds = (value for name, value in record.items() if heading_of(name).role == Role.KIND)
    kind = next((value for value in kinds if isinstance(value, str)), "")
    said = [_SETTINGS.get(_folded(name)) for name, value in record.items() if value is True]
    if stated_kind(kind).sort is Sort.UNSAID and not any(said):
        return ""
    return ", ".join(filter(None, [kind, *said]))


def _without_key(record: Record, kind: str, *, has_right_lists: bool) -> tuple[Record, str | None]:
    """Takes out a key that is a list, or that belongs to no options."""
    roles = {
        name: heading_of(name).role for name, value in record.items() if value not in (None, [], "")
    }
    answers = [name for name, role in roles.items() if role == Role.ANSWER]
    answers.sort(key=lambda name: Idea.CORRECT not in heading_of(name).ideas)
    accepted = [name for name in roles if _folded(name) in _ACCEPTED]
    has_options = any(
        role in (Role.OPTION, Role.WRONG) for name, role in roles.items() if name not in accepted
    )
    lists = [name for name in answers if isinstance(record[name], list)]
    is_typed = stated_kind(kind).is_typed
    are_choices = len(answers) > 1 and any(Idea.CORRECT in heading_of(n).ideas for n in answers)
    if is_typed and not has_options and not (are_choices and lists[-1:] == answers[-1:]):
        given = [one for name in (*answers, *accepted) for one in _items(record[name])]
        texts = [
            _content(one)
            for one in given
            if not isinstance(one, dict) or _is_right(one) is not False
        ]
        return _without(record, *answers, *accepted), _as_list(texts)
    if not answers or any(isinstance(one, dict) for one in _items(record[answers[0]])):
        return record, None
    first, others = answers[0], answers[1:]
    right = _items(record[first])[:_MOST_ITEMS]
    wrong = [name for name, role in roles.items() if role == Role.WRONG]
    if wrong and has_right_lists and Role.OPTION not in roles.values():
        options = [*right, *(one for name in wrong for one in _items(record[name]))]
        return _without(record, first, *wrong) | {_OPTION: options}, MarkedKey(range(len(right)))
    if first not in lists:
        is_bare = not has_options and not others and (kind or isinstance(record[first], bool))
        return (_without(record, first), _text(record[first])) if is_bare else (record, None)
    if not has_options and Idea.CORRECT not in heading_of(first).ideas:
        return record, None  # "answers" are the options
    if all(isinstance(one, bool) for one in right) and len(right) > 1:
        return _without(record, first), MarkedKey([at for at, one in enumerate(right) if one])
    texts = list(map(_text, right))
    options = next((_items(record[name]) for name in roles if roles[name] == Role.OPTION), [])
    if len(options) > 1 and all(options.count(one) == 1 and not label_of(one) for one in texts):
        return _without(record, first), MarkedKey(sorted(set(map(options.index, texts))))
    return _without(record, first), texts[0] if len(texts) == 1 else _as_list(texts)


def _without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _as_list(texts: Sequence[str]) -> str:
    return json.dumps(list(texts), ensure_ascii=False) if texts else ""


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | bool) else ""


def _is_of_options(heading: Heading) -> bool:
    return Idea.OPTION in heading.ideas and not heading.label


def _marked_options(options: list[Record]) -> Cells:
    """Flattens options such as {"text": "Paris", "correct": true}."""
    cells = {f"{_OPTION} {at}": _content(option) for at, option in enumerate(options, 1)}
    right = [at for at, option in enumerate(options) if _is_right(option)]
    return cells | ({_KEY: MarkedKey(right)} if right else {})


def _is_right(option: Record) -> bool | None:
    marks = [
        flags.flag(_text(mark))
        for name, mark in option.items()
        if _folded(name) in ("correct", "iscorrect", "right", "isright", "correctanswer")
        or (mark is True and "correct" in name.lower() and "incorrect" not in name.lower())
    ]
    return any(marks) if marks else None


def _content(value: object) -> str:
    """Text, or an object with text and a picture."""
    if not isinstance(value, dict):
        return _text(value)
    named = (value[name] for name in _TEXTS if isinstance(value.get(name), str))
    loosely = (
        one
        for name, one in value.items()
        if _folded(name).endswith("text") and not _is_about_picture(name)
    )
    text = next(filter(None, named), "") or _text(next(loosely, ""))
    pictures = [
        picture
        for name, one in value.items()
        if heading_of(name).role == Role.PICTURE
        for picture in _pictures(one, _description(value, is_picture=False))
    ]
    return _rich(text, pictures)


def _is_about_picture(name: str) -> bool:
    return read_picture_heading(name) is not None


def _description(value: Record, *, is_picture: bool) -> str:
    for name, one in value.items():
        if heading_of(name).role == Role.DESCRIPTION or (
            is_picture and name in ("description", "caption")
        ):
            return tidy(_text(one))
    return ""


def _pictures(value: object, description: str = "") -> list[Picture]:
    pictures = []
    for one in _items(value):
        if isinstance(one, dict):
            source = next(filter(None, (_text(one.get(name)) for name in _FILES)), "")
            pictures += _pictures(source, _description(one, is_picture=True) or description)
        elif isinstance(one, str) and one.strip():
            pictures.append(Picture("", description, source=one.strip()))
    return pictures


def _rich(text: str, pictures: Sequence[Picture]) -> str:
    return RichCell(tidy(text), (), pictures) if pictures else text
