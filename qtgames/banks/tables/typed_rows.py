"""Reads the rows that have no options to choose among: typed answers, and bare true or false."""

from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.checking import shorten
from qtgames.banks.choices import KeyStyle, Role
from qtgames.banks.collecting import true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.tables import accepted, flags, lists
from qtgames.banks.tables.keys import Right, places_in
from qtgames.banks.tables.kinds import Sort, Stated, stated_kind
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.special_cells import MarkedKey, words_of
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Kind


class TypedRows:
    def __init__(self, layout: Layout, *, by_default: bool) -> None:
        """With `by_default`, a row that has an answer and no options is typed."""
        self._layout, self._by_default = layout, by_default
        self._key, self._kind = layout.column(Role.ANSWER), layout.column(Role.KIND)
        self._tolerance = layout.column(Role.TOLERANCE)
        self._decimal_mark = accepted.decimal_mark_in(row[self._key] for row in layout.sample.rows)

    def stated(self, cells: Sequence[str], options: Sequence[str]) -> Stated:
        """What the type column says, or else what a row with no options implies."""
        stated, key = stated_kind(cells[self._kind]), cells[self._key]
        is_bare = bool(key) and all(option in ("", key) for option in options)
        if stated.sort in (Sort.TYPED, Sort.BLANK) or (stated.sort is Sort.UNSAID and is_bare):
            if cells[self._tolerance] or accepted.has_tolerance(key):
                return stated._replace(sort=Sort.NUMBER)
            if stated.sort is Sort.UNSAID and self._by_default:
                return Stated(Sort.TYPED)
        return stated

    def answers(
        self, cells: Sequence[str], options: Sequence[str], named: Right | None, warnings: list[str]
    ) -> list[str]:
        """`named` is those of the options that the answer cell points to, if it does."""
        if named is not None:
            right = [options[at] for at in places_in(named)]
            if spare := [option for option in options if option and option not in right]:
                warning = translate(
                    "banks", "The answer names only some of the options: “{text}” is not accepted."
                )
                warnings.append(warning.format(text=shorten(spare[0])))
            return [words_of(each) for each in right]
        key = cells[self._key]
        # A column of wrong options is never among them.
        others = options if self._layout.column(Role.WRONG) == ABSENT else ()
        return list(dict.fromkeys(filter(None, map(words_of, (*listed_answers(key), *others)))))

    def read(
        self,
        draft: Draft,
        stated: Stated,
        cells: Sequence[str],
        answers: Sequence[str],
        warnings: list[str],
    ) -> tuple[Draft, str]:
        error = ""
        if stated.sort is Sort.NUMBER or stated.one_form:
            tolerance, mark = words_of(cells[self._tolerance]), self._decimal_mark
            draft, error = accepted.as_stated_number(draft, answers, tolerance, mark, warnings)
        elif stated.sort is Sort.TEXT or stated.ignores_accents:
            draft = draft.with_accepted(Kind.TEXT, answers)
        else:
            draft, error = accepted.as_it_looks(draft, answers, self._decimal_mark, warnings)
        if draft.kind is Kind.NUMBER:
            return replace(draft, one_form=draft.one_form or stated.one_form), error
        return replace(draft, ignores_accents=stated.ignores_accents), error


def listed_answers(key: str) -> Sequence[str]:
    if isinstance(key, MarkedKey):
        return ()
    if "\n" in key:
        return [line.strip() for line in key.split("\n")]
    is_list = key.startswith(('["', "['"))  # as a program writes one; [0, 1] is an interval
    return lists.split(key, lists.BRACKET) if is_list else accepted.alternatives(key)


def bare_true_or_false(draft: Draft, key: str, style: KeyStyle | None = None) -> tuple[Draft, str]:
    """For a key such as 1 or 0. Where the file counts options from 0, either could be True."""
    draft = replace(draft, options=tuple(map(Content, true_or_false())))
    is_true = flags.flag(key) if key.lower() not in ("", "x", "y") else None  # Y is also Yanlış
    if is_true is None or (key[0].isdigit() and style == KeyStyle.POSITION0):
        error = translate("banks", "The answer “{key}” is neither True nor False.")
        return draft, error.format(key=shorten(key)) if key else ""
    return replace(draft, answers=(0 if is_true else 1,)), ""
