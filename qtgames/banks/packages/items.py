"""What the readers of packages share. Their questions have no lines, so they are numbered."""

from collections.abc import Sequence

from qtgames.banks.checking import shorten
from qtgames.banks.choices import Choices
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_UNPACKED_MEGABYTES
from qtgames.banks.moodle import filing
from qtgames.banks.moodle.keys import FULL_MARKS, Keyed, chosen
from qtgames.banks.packages.archive import UnpackedTooLargeError
from qtgames.banks.results import SourceLine
from qtgames.files import MEGABYTE
from qtgames.messages import translate
from qtgames.rules.questions.keys import Kind

GAP = "_____"
TOO_MANY = 100  # options or answers. The check refuses far fewer, so no work is spent on more.


class Items:
    def __init__(self, choices: Choices) -> None:
        self.collector = Collector(choices)
        self.warnings: list[str] = []  # about the item that is being read
        self._number = self._characters = 0
        self._unused: list[str] = []

    def add(self, draft: Draft, error: str = "") -> None:
        number, warnings = self.number(draft)
        self.collector.add(number, draft, error, warnings)

    def number(self, draft: Draft) -> tuple[int, tuple[str, ...]]:
        """And the item's warnings, for one that is collected later."""
        self.finish()
        self._number += 1
        # One long template or instruction may be repeated in every question.
        self._characters += sum(len(each.text) for each in draft.contents)
        if self._characters > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise UnpackedTooLargeError(MOST_UNPACKED_MEGABYTES)
        texts = filter(None, (draft.body.text, *draft.option_texts))
        self.collector.note_source(self._number, [SourceLine(self._number, each) for each in texts])
        warnings = tuple(self.warnings)
        self.warnings.clear()
        return self._number, warnings

    def pass_over(self, text: str) -> None:
        self.warnings.clear()
        self._unused.append(shorten(text, 200))

    def finish(self) -> Collector:
        """All that stands between two questions is one entry: a book is mostly not questions."""
        if self._unused:
            self._number += 1
            self.collector.pass_over(self._number, " · ".join(self._unused))
            self._unused.clear()
        return self.collector


def with_marks(draft: Draft, marks: Sequence[float], warnings: list[str], *, single: bool) -> Keyed:
    """For a draft that has its options, and what choosing each earns, on any scale."""
    if len(marks) > TOO_MANY:
        return Keyed(draft)
    best = max(marks, default=0)
    shares = [0.0 if each <= 0 else FULL_MARKS * (each / best if single else 1) for each in marks]
    return chosen(draft, shares, () if single else (filing.SEVERAL,), warnings, single=single)


def with_texts(
    draft: Draft, accepted: Sequence[str], warnings: list[str], *, minds_case: bool
) -> Draft:
    texts = dict.fromkeys(filter(None, (" ".join(each.split()) for each in accepted)))
    if minds_case and any(text.lower() != text.upper() for text in texts):
        warnings.append(
            translate("banks", "Capital letters mattered in the file. Here they do not.")
        )
    return draft.with_accepted(Kind.TEXT, texts)


def parts_error(count: int) -> str:
    error = translate("banks", "A question can ask for one answer. This asks for {count}.")
    return error.format(count=count)
