"""Cuts paragraphs into lines, and judges each against what is usual in its document."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from qtgames.banks.limits import MOST_QUESTIONS
from qtgames.banks.lines.line import Line, Look, Part, Run
from qtgames.banks.lines.office.paragraphs import Paragraph, Piece, Type
from qtgames.banks.lines.office.xml_part import TooIntricateError
from qtgames.banks.markup import raise_or_lower
from qtgames.banks.source import Source
from qtgames.banks.tidying import plain_characters
from qtgames.messages import translate
from qtgames.rules.questions.content import Emphasis, Picture

T = TypeVar("T")

MOST_LINES = 3 * MOST_QUESTIONS
_NEARLY_ALL = 0.8
_HEADING_SIZE = 1.25  # times the usual
_EXTRA_SPACE = 4  # points more than the usual
_UNSEEN = re.compile("[\xad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")  # mostly direction
_TYPED_LABEL = re.compile(r"\s*[*(]?(?:[^\W\d_]|\d{1,3})(?:[.)]\s|[、．）])")
_PLAIN_BULLETS = "•◦▪●○■-–➢❖◆·"
_BOX = re.compile("[☐☑☒]")


@dataclass(slots=True)
class _Cut:
    paragraph: Paragraph
    pieces: list[Piece | Picture]
    is_first: bool
    space_above: float | None  # None after a blank line


def lines_of(
    paragraphs: Iterable[Paragraph], source: Source, start: float, end: float
) -> list[Line]:
    """The progress goes from `start` to `end` once the paragraphs have all come."""
    cuts: list[_Cut] = []
    for cut in _cuts(paragraphs):
        cuts.append(cut)
        if len(cuts) > MOST_LINES:
            raise TooIntricateError
    usual = _Usual(source.each(cuts, start, start))
    return [usual.line(at, cut) for at, cut in enumerate(source.each(cuts, start, end), 1)]


def _flattened(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    for paragraph in paragraphs:
        yield paragraph
        if hidden := " ".join("".join(paragraph.hidden).split()):
            text = translate("banks", "Hidden text: {text}").format(text=hidden)
            yield Paragraph([Piece(text, Type())], part=Part.MARGIN)
        for each in paragraph.attached:  # a text box belongs to the cell that it is tied to
            each.place = each.place or (None if each.part is Part.MARGIN else paragraph.place)
        yield from _flattened(paragraph.attached)


def _cuts(paragraphs: Iterable[Paragraph]) -> Iterator[_Cut]:
    space: float | None = 0
    for paragraph in _flattened(paragraphs):
        if label := paragraph.label:
            paragraph.label = Run(" ".join(_plain(label.text).split()), label.look)
        is_first, is_margin = True, paragraph.part is Part.MARGIN
        if space is not None and not is_margin:
            space = 0 if paragraph.space_above is None else max(space, paragraph.space_above)
        for pieces in _split(paragraph):
            if pieces:
                yield _Cut(paragraph, pieces, is_first, 0 if is_margin else space)
                is_first = False
            if not is_margin and (pieces or not (paragraph.place or paragraph.attached)):
                space = 0 if pieces else None
        if is_first and (paragraph.label or paragraph.part is Part.RULE):
            yield from _bare(paragraph)
        elif space is not None and not is_margin:
            space = paragraph.space_below


def _bare(paragraph: Paragraph) -> Iterator[_Cut]:
    """A number with no text stands before a table, or alone in its cell. It reads as typed."""
    label, paragraph.label = paragraph.label, None
    if paragraph.part is Part.RULE:
        yield _Cut(paragraph, [], True, 0)
    elif label and label.text not in _PLAIN_BULLETS:
        yield _Cut(paragraph, [Piece(label.text, Type(label.look))], True, 0)


def _split(paragraph: Paragraph) -> list[list[Piece | Picture]]:
    """Its lines, of which the blank ones are empty."""
    lines: list[list[Piece | Picture]] = [[]]
    for type, group in groupby(paragraph.pieces, lambda each: getattr(each, "type", None)):
        if type is None:
            lines[-1] += group
            continue
        joined = "".join(each.text for each in group if isinstance(each, Piece))
        first, *rest = _plain(joined).split("\n")
        lines[-1].append(Piece(first, type))
        lines += [[Piece(text, type)] for text in rest]
    lines = [each if any(map(_shows, each)) else [] for each in lines]
    if paragraph.floating:
        next((each for each in reversed(lines) if each), lines[0]).extend(paragraph.floating)
    return lines


def _plain(text: str) -> str:
    return _UNSEEN.sub("", plain_characters(text))


def _shows(piece: Piece | Picture) -> bool:
    return isinstance(piece, Picture) or bool(piece.text.strip())


def _commonest(counts: Counter[T], otherwise: T, least_share: float = 0) -> T:
    found = (each for each, count in counts.most_common(1) if count >= least_share * counts.total())
    return next(found, otherwise)


class _Usual:
    def __init__(self, cuts: Iterable[_Cut]) -> None:
        types: Counter[Type] = Counter()
        spaces: Counter[float] = Counter()
        for cut in cuts:
            if cut.paragraph.part is not Part.MARGIN:
                if cut.space_above is not None:
                    spaces[cut.space_above] += 1
                for piece in cut.pieces:
                    if isinstance(piece, Piece):
                        types[piece.type] += len(piece.text)
        colours: Counter[str] = Counter()
        sizes: Counter[float] = Counter()
        for type, count in types.items():
            colours[type.look.colour] += count
            sizes[type.size] += count
        fixed = sum(count for type, count in types.items() if Emphasis.CODE in type.look.emphasis)
        self._ink = _commonest(colours, "", _NEARLY_ALL)
        self._size, self._space = _commonest(sizes, 0), _commonest(spaces, 0)
        self._is_typewritten = fixed > _NEARLY_ALL * types.total()
        self._looks: dict[Look, Look] = {}

    def line(self, number: int, cut: _Cut) -> Line:
        paragraph = cut.paragraph
        label = paragraph.label if cut.is_first else None
        label = label and Run(label.text, self._look(label.look))
        part, runs = self._part(cut), self._runs(cut.pieces)
        _trim(runs, keeps_indent=part is Part.CODE)
        return Line(
            number,
            label=label or (_taken_box(runs) if part is Part.BODY else None),
            runs=tuple(runs),
            depth=paragraph.depth if label or part is Part.HEADING else 0,
            part=part,
            follows_gap=cut.space_above is None or cut.space_above > self._space + _EXTRA_SPACE,
            place=paragraph.place,
            warnings=tuple(dict.fromkeys(paragraph.warnings)) if cut.is_first else (),
        )

    def _part(self, cut: _Cut) -> Part:
        paragraph = cut.paragraph
        shown = [each for each in cut.pieces if isinstance(each, Piece) and each.text.strip()]
        if paragraph.part is not Part.BODY or not shown or (paragraph.label and cut.is_first):
            return paragraph.part
        if all(Emphasis.CODE in each.type.look.emphasis for each in shown):
            is_text = self._is_typewritten or _TYPED_LABEL.match(
                "".join(each.text for each in shown)
            )
            return Part.BODY if is_text else Part.CODE
        is_large = (
            self._size and min(each.type.size for each in shown) >= _HEADING_SIZE * self._size
        )
        if is_large and not paragraph.place and not _TYPED_LABEL.match(paragraph.text):
            return Part.HEADING
        return Part.BODY

    def _look(self, look: Look) -> Look:
        if look not in self._looks:
            emphasis = look.emphasis & ~Emphasis.CODE if self._is_typewritten else look.emphasis
            colour = "" if look.colour == self._ink else look.colour
            self._looks[look] = look._replace(emphasis=emphasis, colour=colour)
        return self._looks[look]

    def _runs(self, pieces: list[Piece | Picture]) -> list[Run | Picture]:
        # A whole line that is raised was only made small.
        has_base = any(isinstance(each, Picture) or not each.type.script for each in pieces)
        runs: list[Run | Picture] = []
        for script, group in groupby(
            pieces, lambda each: isinstance(each, Piece) and each.type.script
        ):
            same = list(group)
            if script and has_base and isinstance(same[0], Piece):
                text = "".join(each.text for each in same if isinstance(each, Piece))
                same = [Piece(_as_script(text, script), same[0].type)]
            runs += [
                Run(each.text, self._look(each.type.look)) if isinstance(each, Piece) else each
                for each in same
            ]
        return _merged(runs)


def _merged(runs: list[Run | Picture]) -> list[Run | Picture]:
    merged: list[Run | Picture] = []
    for look, same in groupby(runs, lambda each: each.look if isinstance(each, Run) else None):
        if look is None:
            merged += same
        elif text := "".join(each.text for each in same if isinstance(each, Run)):
            merged.append(Run(text, look))
    return merged


def _as_script(text: str, script: str) -> str:
    """A tab may lead on to the next option, which is no part of the script."""
    core = text.strip().partition("\t")[0].rstrip(" .,")
    if not core:
        return text
    before, _, after = text.partition(core)
    return (
        before + ("°" if (core, script) == ("o", "sup") else raise_or_lower(core, script)) + after
    )


def _trim(runs: list[Run | Picture], *, keeps_indent: bool) -> None:
    while runs and isinstance(last := runs[-1], Run):
        runs.pop()
        if text := last.text.rstrip():
            runs.append(Run(text, last.look))
            break
    while runs and not keeps_indent and isinstance(first := runs[0], Run):
        del runs[0]
        if text := first.text.lstrip():
            runs.insert(0, Run(text, first.look))
            break


def _taken_box(runs: list[Run | Picture]) -> Run | None:
    """A line's only checkbox is its label, if it comes first."""
    if not runs or not isinstance(first := runs[0], Run) or not _BOX.match(first.text):
        return None
    rest = "".join(run.text for run in runs if isinstance(run, Run))[1:]
    if _BOX.search(rest) or not (rest or len(runs) > 1):
        return None
    runs[0] = Run(first.text[1:], first.look)
    _trim(runs, keeps_indent=False)
    return Run("☐" if first.text[0] == "☐" else "☒", first.look)
