"""Gives each option a row of its own, where several stand on a line or after their question."""

import re
from collections.abc import Iterable, Sequence

from qtgames.banks.quiz.inline_keys import key_within
from qtgames.banks.quiz.labels import BOX, LETTER, Label, Sort, label_in, places_of
from qtgames.banks.quiz.leads import ideas_of, speaks_of_keys
from qtgames.banks.quiz.rows import Row
from qtgames.banks.quiz.slips import without_lead_to_options
from qtgames.banks.source import Source

_START = rf"(?=(?:[*+]|(?:{BOX}) ?)?(?:[(（\[]?(?:{LETTER}|\d)[.)）\]、．:：\t-]|[①-⑧Ⓐ-Ⓗⓐ-ⓗ]))"
_AFTER_SPACE = re.compile(rf"[\s？。）]{_START}")
_MAY_BE_SEVERAL = re.compile(r"[^\w ?,]|[①-ⓗ]")
# Most lines are only words after a label or a lead-in, and need no closer look.
_IS_PLAIN = re.compile(r"[A-Za-z\d]{0,12}+[.):]?[A-Za-z\d ,']*+\??")
_GAP = re.compile(r"[\t\u3000]|\s\s")
_BOXES = re.compile(r"\s(?=[☐☑☒□▢○●◯◉]|\[[ xX]\] |\([ xX]\) )")
_ENDS_IN_NUMBER = re.compile(r"\s\d+[.)]$")
_KEYS_ACROSS = re.compile(rf"[^\t]++(?>\t{LETTER}(?>, ?{LETTER})*+){{2,}}+")
_KEY_ALONE = re.compile(rf"{LETTER}(?!\w)")
_JOINS = re.compile(r"&|,|and|or|nor")
_MOST_ROWS = 10
_LONGEST = 5000  # characters of a line that is searched


def parted(rows: Sequence[Row], source: Source) -> list[Row]:
    single: list[Row] = []
    for at, row in enumerate(source.each(rows, 0.25, 0.3)):
        text = row.styled.text
        if (
            _IS_PLAIN.fullmatch(text)
            or row.is_code
            or len(text) > _LONGEST
            or _KEYS_ACROSS.fullmatch(text)
        ):
            single.append(row)
        elif start := key_within(row, rows[at + 1 : at + _MOST_ROWS]):
            single += [*_after_question(row.part(0, start), ()), row.part(start)]
        else:
            single += _after_question(without_lead_to_options(row), rows[at + 1 : at + 2])
    done: list[Row] = []
    for at, row in enumerate(source.each(single, 0.3, 0.35)):
        is_first = row.label and _is_first(row.label) and len(row.text) <= _LONGEST
        if is_first and not _KEYS_ACROSS.fullmatch(row.text):
            waiting = _in_order(single, at)
            if waiting:
                # The rows that were used up are left empty.
                used, options = waiting
                done += _without_commas(options)
                for each in single[at + 1 : at + used]:
                    each.lines, each.label = (), None
                continue
        if row.lines:
            done.append(row)
    return done


def _without_commas(options: list[Row]) -> list[Row]:
    """Those of "a) red, b) blue, c) grey." only part them."""
    *most, last = options
    if last.lines != options[0].lines or not all(row.text.endswith((",", ";")) for row in most):
        return options
    ends = [len(row.text) - 1 for row in most] + [len(last.text.removesuffix("."))]
    return [row.part(0, end) for row, end in zip(options, ends, strict=True)]


def _is_first(label: Label) -> bool:
    is_cell = label.number and not label.style  # as in a table of keys
    return (
        label.name != ""
        and not is_cell
        and label.sort is not Sort.ROMAN
        and 0 in places_of(label.name)
    )


def _labels_within(row: Row) -> list[tuple[int, Label]]:
    text = row.styled.text
    starts = [match.end() for match in _AFTER_SPACE.finditer(text, _body_start(row))]
    found = [(start, label_in(text[start : start + 12])) for start in starts]
    labels = [(start, label) for start, label in found if label and label.name]
    # "☐ b)" is found at its box, and again at its letter.
    ends = [-1] + [start + label.end for start, label in labels]
    return [each for each, end in zip(labels, ends, strict=False) if each[0] >= end]


def _body_start(row: Row) -> int:
    return max(row.label.end - 1, 0) if row.label else 0


def _after_question(row: Row, following: Sequence[Row]) -> list[Row]:
    """Parts "Sky? A) red B) blue", and "☐ red ☒ blue"."""
    label, text = row.label, row.styled.text
    if label and label.sort is Sort.LETTER and not label.is_faint:
        return [row]
    if not _MAY_BE_SEVERAL.search(text):
        return [row]
    if (boxes := _BOXES.findall(text)) and len(boxes) + bool(label and label.sign) > 1:
        is_figure = label and label.sign and not label.style  # the 2 of "☐ 2  ☐ 3" is no label
        first = label.end if label and not is_figure else 0
        parts = _cut(row, [0, *(box.end() for box in _BOXES.finditer(text, first))])
        is_led = parts[0].sort is Sort.BOX or parts[0].asks
        if is_led and all(part.body.text for part in parts[1:]):
            return parts
    return _before_first_option(row, following) if _AFTER_SPACE.search(text) else [row]


def _before_first_option(row: Row, following: Sequence[Row]) -> list[Row]:
    text = row.text
    after = following[0].label if following and following[0].is_labelled else None
    if after and after.sort is Sort.LETTER and _is_first(after):
        return [row]
    labels = _labels_within(row)
    for at, (start, first) in enumerate(labels):
        if not _is_first(first) or first.is_faint:
            continue
        same = [each for each in labels[at + 1 :] if each[1].style == first.style]
        second = same[0][1] if same else after
        if not second or second.style != first.style or 1 not in places_of(second.name):
            break
        is_key_list = same and _ENDS_IN_NUMBER.search(text[: same[0][0]].rstrip())
        if first.number and _KEY_ALONE.match(text, start + first.end):
            break
        if same and _names_several(row.part(0, start), text[: same[0][0]]):
            break
        is_option = row.sort in (Sort.BULLET, Sort.BOX) and not row.part(0, start).leads_on
        if is_option and same and _JOINS.fullmatch(text[start + first.end : same[0][0]].strip()):
            break  # "Both (a) and (b)"
        is_lone = not same and not row.part(0, start).leads_on
        if is_key_list or is_lone or (first.number and not row.part(0, start).leads_on):
            break
        return [row.part(0, start), row.part(start)]
    return [row]


def _names_several(lead: Row, first: str) -> bool:
    """As the key "Answer: A) Two, B) Four" does."""
    words = lead.body.text.strip(":：- ").split()
    is_key = not words or (len(words) < 3 and not lead.asks and speaks_of_keys(" ".join(words)))
    is_key |= len(words) == 1 and not (lead.label or ideas_of(words[0])[0] or lead.asks)
    return is_key and first.rstrip().endswith((",", ";", " and"))


def _in_order(rows: Sequence[Row], at: int) -> tuple[int, list[Row]] | None:
    """How many rows hold the options and the options, if that gives each label once."""
    first = rows[at].label
    assert first
    within = [each for each in _labels_within(rows[at]) if each[1].style == first.style]
    group = [rows[at]]
    for row in rows[at + 1 : at + _MOST_ROWS]:
        label = row.label
        if not label or (label.sort, label.style) != (first.sort, first.style) or _is_first(label):
            break
        group.append(row)
    is_plain = not within and not rows[at].lines[0].place
    if is_plain and not any(_AFTER_SPACE.search(row.styled.text, 3) for row in group):
        return None
    best = None
    for needs_gap in (True, False):  # the second finds more if the gaps are uneven
        if not needs_gap and first.number and first.style == ".":
            break
        if not needs_gap and is_plain and _are_in_order(row.label for row in group):
            break  # no letter is missing, so those within are part of the text
        parts = [_parts(row, first.style, needs_gap=needs_gap) for row in group]
        options = [option for row in parts for option in row]
        # Only a wide gap shows columns that are read downwards: "A. Arthur C. Clarke" has none.
        if needs_gap:
            options.sort(key=lambda row: _place(row.label))
        if (len(parts[0]) > 1 or not within) and _are_in_order(row.label for row in options):
            best = (len(group), options) if len(options) > len(group) or not is_plain else best
    return best


def _parts(row: Row, style: str, *, needs_gap: bool) -> list[Row]:
    starts = [
        start
        for start, label in _labels_within(row)
        if (label.style, label.sort) == (style, row.sort)
        and (not needs_gap or _GAP.search(row.text, max(start - 2, 0), start))
    ]
    return _cut(row, [0, *starts])


def _cut(row: Row, starts: list[int]) -> list[Row]:
    return [row.part(*span) for span in zip(starts, [*starts[1:], None], strict=True)]


def _are_in_order(labels: Iterable[Label | None]) -> bool:
    return all(label and at in places_of(label.name) for at, label in enumerate(labels))


def _place(label: Label | None) -> tuple[int, int]:
    """Б comes before В, though В may stand for the Latin B."""
    places = places_of(label.name if label else "") or {0}
    return min(places), max(places)
