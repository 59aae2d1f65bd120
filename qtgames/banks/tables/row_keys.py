"""Reads one row's key in the style that its file has, and says what is doubtful in it."""

from qtgames.banks.checking import shorten
from qtgames.banks.choices import KeyStyle
from qtgames.banks.tables import keys, labels
from qtgames.banks.tables.keys import Meanings, Right, places_in
from qtgames.banks.tables.kinds import Sort, Stated
from qtgames.banks.tables.layout import Layout
from qtgames.banks.tables.special_cells import MarkedKey
from qtgames.messages import translate
from qtgames.rules.questions.numbers import number_in


class RowKeys:
    def __init__(self, layout: Layout, alphabet: str) -> None:
        self.style = KeyStyle.TEXT
        self.other_styles: list[KeyStyle] = []  # that some rows of the file use in its place
        self._layout, self._alphabet = layout, alphabet

    def right(
        self,
        key: str,
        options: tuple[str, ...],
        found: Meanings,
        stated: Stated,
        warnings: list[str],
    ) -> Right | None:
        right = found.by(self.style)
        if right is None or self.other_styles:
            right = self._with_care(found, options, warnings)
        if isinstance(right, tuple):
            warnings += self._doubts_of_several(key, _quoted(options, right), found, stated)
        return right

    def _with_care(
        self, found: Meanings, options: tuple[str, ...], warnings: list[str]
    ) -> Right | None:
        style = self.style if found.by(self.style) is not None else keys.stand_in(found, self.style)
        right = found.by(style) if style else None
        if style is None or right is None:
            return None
        is_mixed = any(keys.disagree(found, style, other) for other in self.other_styles)
        if is_mixed or style not in (self.style, KeyStyle.TEXT):
            warning = translate(
                "banks",
                "The file writes its answers in several ways. This one is read as “{text}”.",
            )
            warnings.append(warning.format(text=_quoted(options, right)))
        return right

    def _doubts_of_several(self, key: str, text: str, found: Meanings, stated: Stated) -> list[str]:
        doubts = []
        is_expected = stated.sort is Sort.SEVERAL or self._layout.is_kahoot
        is_number = not isinstance(key, MarkedKey) and number_in(key) is not None
        may_be_one = isinstance(found.text, int) or (
            is_number and not is_expected and (found.is_like_options or "," not in key)
        )
        if may_be_one or stated.sort in (Sort.ONE, Sort.TRUE_FALSE):
            doubt = translate("banks", "The answer is read as several right options: “{text}”.")
            doubts.append(doubt.format(text=text))
        if self._layout.is_kahoot and self._layout.stated_style and stated.sort is not Sort.SEVERAL:
            doubts.append(
                translate(
                    "banks",
                    "In Kahoot and Blooket any one of the right options counts. "
                    "Here a player must choose them all.",
                )
            )
        return doubts

    def error(self, key: str) -> str:
        if not key:
            return translate("banks", "The right answer is not given.")
        label = labels.label_of(key)
        if label.isalpha() and not label.isascii() and self._alphabet == labels.LATIN:
            error = translate("banks", "The answer “{key}” is not a Latin letter, such as A or B.")
            return error.format(key=shorten(key))
        error = {
            KeyStyle.TEXT: translate("banks", "The answer “{key}” is not one of the options."),
            KeyStyle.LETTER: translate("banks", "The answer “{key}” is not an option's letter."),
        }.get(self.style, translate("banks", "The answer “{key}” is not an option's number."))
        return error.format(key=shorten(key))


def _quoted(options: tuple[str, ...], right: Right) -> str:
    return " + ".join(shorten(options[at]) for at in places_in(right))
