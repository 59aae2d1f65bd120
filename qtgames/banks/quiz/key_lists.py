"""Reads the keys that stand together after the questions: as a list, a run-on line or a table."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from qtgames.banks.quiz.entries import Entry
from qtgames.banks.quiz.key_items import Item, is_like_key, items_at
from qtgames.banks.quiz.labels import LETTER, Sort, label_in, name_of, places_of
from qtgames.banks.quiz.leads import ideas_of, speaks_of_keys
from qtgames.banks.quiz.numbered_fields import CHOICES
from qtgames.banks.quiz.rows import Row
from qtgames.banks.quiz.styled import Styled
from qtgames.banks.tables.words import Idea, fold, truth

_ONLY_LETTERS = re.compile(rf"{LETTER}(?>[,;\s-]++{LETTER}){{2,}}+\.?|[A-F]{{3,}}")
_MOST_OPTIONS = 6
_PROBE = 40  # rows that may pass between two keys


class KeyList(NamedTuple):
    items: list[Item]
    end: int
    is_guess: bool = False  # nothing but its numbers says that it holds keys


def key_list_at(
    rows: Sequence[Row], at: int, pending: list[Entry], lists: Container[int]
) -> KeyList | None:
    """`pending` are the questions before it."""
    row, last = rows[at], pending[-1]
    if _cannot_begin(row, last) or _heads_options(rows[at - 1]):
        return None
    if len(pending) > 1 and (items := _in_order(row, pending)):
        return KeyList(items, at + 1)
    first, _ = items_at(rows, at, is_sure=row.is_key)
    if not first or (first[0].number > 1 and first[0].number != pending[0].number):
        return None
    if row.text == "0":  # an option
        return None
    is_headed = row.is_key or any(map(_is_heading, rows[max(at - 3, 0) : at]))
    if not is_headed and (unheaded := _one_each(rows, at, pending, lists)):
        return unheaded
    is_close = not is_headed and (rows[at - 1].leads_on and not rows[at - 1].text.endswith(":"))
    is_close |= last.is_open and not is_headed and any(rows[at - 1] is one for one in last.stem)
    if is_close and not (row.follows_gap and len(pending) > 2 and is_like_key(first[0].said.text)):
        return None
    sample = _read(rows, at, lists, most=6).items
    fitting = sum(_fits(item, pending) for item in sample)
    if len(sample) < min(2, len(pending)) or (len(sample) == 1 and not (is_headed and fitting)):
        return None
    if fitting * 3 >= len(sample) * 2 and not _are_options(sample, rows[at - 1], pending):
        return _read(rows, at, lists)
    if (
        is_headed
        and not sample[0].asked
        and len(pending) > 1
        and not last.keys
        and not pending[-2].keys
    ):
        # Typed answers look like nothing in particular, but there is one for each question.
        found = _read(rows, at, lists, most=len(pending) + 1)
        if len(found.items) >= min(last.number or len(pending), len(pending)):
            return _read(rows, at, lists) if _follows_heading(rows, at, last) else None
    return None


def _cannot_begin(row: Row, last: Entry) -> bool:
    if (row.sort is Sort.LETTER and row.is_labelled) or row.is_code:
        return True
    if row.field and (row.field.lead == CHOICES or (row.is_key and len(row.field.said.text) < 3)):
        return True
    if number := row.number:
        return number > last.number > 0 and not (row.label and row.label.word)
    return row.text.endswith("?")


def _one_each(
    rows: Sequence[Row], at: int, pending: list[Entry], lists: Container[int]
) -> KeyList | None:
    """ "1) 15" and so on, after questions that have no options, with a short line for each."""
    end = at + len(pending)
    if len(pending) < 3 or end > len(rows) or (end < len(rows) and rows[end].number > 1):
        return None
    for entry, row in zip(pending, rows[at:end], strict=True):
        is_short = len(row.body.text.split()) <= 5 and not row.leads_on
        if not (entry.is_open and entry.number == row.number and is_short):
            return None
    asking = sum("?" in entry.stem[0].text or entry.stem[0].leads_on for entry in pending)
    # With no gap before them, a few such lines may be the last question's options.
    is_apart = rows[at].follows_gap or len(pending) > _MOST_OPTIONS
    if not is_apart or asking * 3 < len(pending) * 2 or (end in lists and not rows[end].number):
        return None
    return KeyList([Item(row.number, row.body, [row]) for row in rows[at:end]], end, is_guess=True)


def _heads_options(row: Row) -> bool:
    is_lead = row.field and row.field.idea is Idea.OPTION and not row.field.said.text
    return bool(is_lead) and not speaks_of_keys(row.text.strip(":： "))


def _follows_heading(rows: Sequence[Row], at: int, last: Entry) -> bool:
    """ "Answers:" right under a question stands over its options."""
    is_under = at > 1 and any(rows[at - 2] is row for row in last.stem) and last.is_open
    return not is_under or rows[at - 1].follows_gap or rows[at - 1].is_heading or rows[at].is_key


def _is_heading(row: Row) -> bool:
    if row.field:
        return not row.field.said.text and speaks_of_keys(row.text.strip(":： "))
    words = re.sub(r"[^\w\s]", " ", row.text[:80]).strip()
    is_short = len(words.split()) <= 5 and not row.asks and not row.text.endswith(".")
    is_about = speaks_of_keys(words) and (row.is_heading or not row.is_labelled)
    is_order = not ideas_of(words)[1] and not row.is_title
    return is_short and is_about and not is_order


def _are_options(items: list[Item], before: Row, pending: list[Entry]) -> bool:
    """As "1. True, 2. False" and "1) A, 2) B, 3) C" may be."""
    saids = [item.said.text for item in items]
    is_pair = len(saids) > 1 and all(truth(said) for said in saids[:2])
    is_run = len(saids) > 2 and all(at in places_of(name_of(one)) for at, one in enumerate(saids))
    is_question = not (before.is_title or before.field or before.is_labelled)
    return (is_pair or is_run) and is_question and pending[-1].sort is Sort.NUMBER


def _fits(item: Item, pending: list[Entry]) -> bool:
    said = item.said.text
    if not said:
        return False
    place = item.number - (pending[0].number or 1)
    if item.asked:  # else it is a new question, with a key of its own
        near = pending[max(place, 0) : max(place, 0) + 8]
        return any(item.asked[:20] in fold(entry.stem[0].text) for entry in near if entry.stem)
    if is_like_key(said) or item.rows[-1].is_key:
        return True
    for entry in pending[max(place, 0) : max(place, 0) + 8]:
        if any(
            fold(said) in (fold(one.styled.text), fold(one.rows[0].text)) for one in entry.options
        ):
            return entry.number == item.number or (not entry.number and entry is pending[place])
    return said.isdecimal() and len(said) == 1 and any(entry.options for entry in pending[-8:])


def _in_order(row: Row, pending: list[Entry]) -> list[Item]:
    """ "Answers: B, C, A, A", with a letter for each question."""
    if not (row.field and row.is_key and _ONLY_LETTERS.fullmatch(row.field.said.text)):
        return []
    letters = re.findall(LETTER, row.field.said.text)
    if len(letters) != len(pending) or any(entry.keys for entry in pending):
        return []
    is_several = letters == sorted(set(letters)) and not row.follows_gap
    return [] if is_several else [Item(0, Styled(letter), [row]) for letter in letters]


def _read(rows: Sequence[Row], at: int, lists: Container[int], most: int = 0) -> KeyList:
    items: list[Item] = []
    end, heading = at, rows[at - 1].text
    between: list[Row] = []
    while at < len(rows) and len(between) < _PROBE and not 0 < most <= len(items):
        found, after = items_at(rows, at, is_sure=True)
        if not found or (items and _is_step(found[0], items[-1], between)):
            between.append(rows[at])
            if at in lists and rows[at].sort is Sort.LETTER and any(one.asks for one in between):
                break
            at += 1
            continue
        if len(found) == 1 and _is_question(rows, at, lists):
            break
        if len(found) == 1:
            after = _take_key_line(found[0], rows, after)
        if items and found[0].asked and not items[0].asked and found[0].number == 1:
            break
        if items:
            is_new = found[0].number <= items[-1].number
            heading = _take_notes(items[-1], between, is_new=is_new) or heading
        for item in found:
            item.heading = item.heading or heading
        items += found
        between, at, end = [], after, after
    if items:
        end += _take_last_notes(items, between)
    return KeyList(items, end)


def _take_last_notes(items: list[Item], rows: list[Row]) -> int:
    """Gives how many of the rows explain the last key."""
    notes = items[-1].notes
    is_explained = any(item.notes for item in items[-3:-1])
    for row in rows:
        is_apart = row.follows_gap and not row.field and not (is_explained and not notes)
        if is_apart or row.is_heading or row.follows_rule or row.asks:
            break
        notes.append(row)
    return len(notes)


def _is_step(item: Item, last: Item, between: list[Row]) -> bool:
    """A number within an explanation."""
    label, before = item.rows[0].label, last.rows[0].label
    if not (label and before) or is_like_key(item.said.text):
        return False
    is_next = item.number == last.number + 1 and label.style == before.style
    is_new = item.number == 1 and bool(between) and (between[-1].is_title or between[-1].leads_on)
    return not is_next and (label.style != before.style or label.is_faint) and not is_new


def _is_question(rows: Sequence[Row], at: int, lists: Container[int]) -> bool:
    if is_like_key(rows[at].body.text) and not rows[at].asks:
        return False
    if _is_lone_option(rows, at + 1) and not any(row.is_key for row in rows[at + 2 : at + 3]):
        return False
    for place in range(at + 1, min(at + 12, len(rows))):
        if rows[place].field:
            return False
        if place in lists and (rows[place].sort is not Sort.BULLET or rows[at].asks):
            return rows[place].sort is not Sort.NUMBER or rows[place - 1].leads_on
        if rows[place].sort is Sort.NUMBER:
            break
    return rows[at].asks


def _take_key_line(item: Item, rows: Sequence[Row], at: int) -> int:
    """An item may give its question again, and the key on the next line."""
    if at == len(rows) or (item.said.text and is_like_key(item.said.text)):
        return at
    row = rows[at]
    if row.field and row.is_key:
        item.asked, item.said = fold(item.said.text), row.field.said
    elif item.rows[0].asks and row.label and _is_lone_option(rows, at):
        start = len(row.label.sign) if row.text.startswith(row.label.sign) else 0
        item.asked, item.said = fold(item.said.text), row.styled.trimmed(start)
    elif not item.said.text and row.sort is not Sort.NUMBER:
        item.said = row.styled
    else:
        return at
    item.rows.append(row)
    return at + 1


def _is_lone_option(rows: Sequence[Row], at: int) -> bool:
    """Only its explanation may stand between it and the next number."""
    label = label_in(rows[at].text) if at < len(rows) else None
    is_option = label and label.sort is Sort.LETTER and not label.is_faint
    return bool(is_option) and all(row.field or row.number for row in rows[at + 1 : at + 2])


def _take_notes(item: Item, rows: list[Row], *, is_new: bool) -> str:
    """Gives the heading that they end with, if they do."""
    titles = [at for at, row in enumerate(rows) if row.is_heading or row.follows_rule]
    if rows and not rows[-1].field and (is_new or (rows[-1].is_title and rows[-1].follows_gap)):
        titles.append(len(rows) - 1)
    headers = [
        at for at, row in enumerate(rows) if row.lines[0].place and not row.lines[0].place.row
    ]
    item.notes = rows[: min(titles + headers, default=len(rows))]
    return rows[titles[-1]].text if titles else ""
