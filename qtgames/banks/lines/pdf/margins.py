"""Finds the headers, footers and page numbers, which belong to no question."""

import re
from collections import Counter, defaultdict

from qtgames.banks.lines.pdf.page import LABEL, Page, Piece

# As shares of the page's height.
_MARGIN = 0.13
_RIM = 0.04  # where only a browser prints

_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(
    r"[-–— ]*\d{1,3}[-–— ]*|(?:[^\W\d]+\.? )?\d{1,3} ?(?:/|\|| [^\W\d]{1,3} ) ?\d{1,3}"
    r"|(?i:page|sayfa|seite|p[áa]gina|стр\.?|страница) \d{1,3}|第 ?\d+ ?页.{0,10}"
)


def set_margins_apart(pages: list[Page]) -> None:
    outer = {page: _outer_pieces(page) for page in pages}
    places: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
    elsewhere: Counter[str] = Counter()
    for page in pages:
        for piece in outer[page]:
            for step in (-1, 0, 1):
                places[_pattern(piece), _height(piece) + step].add(page.number)
    patterns = {pattern for pattern, _ in places}
    for page in pages:
        inner = (_pattern(piece) for piece in page.pieces if piece not in outer[page])
        elsewhere.update(pattern for pattern in inner if pattern in patterns)
    least = max(2, min(4, 0.4 * len(pages)))
    for page in pages:
        for piece in outer[page]:
            count = len(places[_pattern(piece), _height(piece)])
            # "Answer: B" may end several pages, but then it is found further in as well.
            is_repeated = count >= least and 2 * elsewhere[_pattern(piece)] <= count
            if _is_furniture(piece, page) or (is_repeated and not _is_labelled(piece)):
                page.margins.append(piece)
        page.pieces = [piece for piece in page.pieces if piece not in page.margins]


def _pattern(piece: Piece) -> str:
    return _DIGITS.sub("#", piece.text)


def _height(piece: Piece) -> int:
    return round(piece.base / 3)


def _is_labelled(piece: Piece) -> bool:
    return bool(LABEL.match(piece.text))


def _outer_pieces(page: Page) -> list[Piece]:
    """Those in the top or bottom margin that a space parts from the body."""
    found: list[Piece] = []
    for pieces, sign in ((page.pieces, 1), (page.pieces[::-1], -1)):
        waiting = []
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            if (piece.base if sign > 0 else page.height - piece.top) > _MARGIN * page.height:
                break
            waiting.append(piece)
            if not following or sign * (following.base - piece.base) > 1.45 * piece.size:
                found += waiting
                waiting = []
    return found


def _is_furniture(piece: Piece, page: Page) -> bool:
    """What can be told from one page alone."""
    beside = [other for other in page.pieces if abs(other.base - piece.base) < piece.size]
    is_on_rim = piece.bottom < _RIM * page.height or piece.top > (1 - _RIM) * page.height
    is_alone = not any(other.meets(piece, 3 * piece.size) for other in beside if other is not piece)
    others = [other.base for other in page.pieces if other not in beside]
    is_apart = all(abs(base - piece.base) > 1.9 * piece.size for base in others)
    if is_on_rim:
        return is_apart and not _is_labelled(piece)
    if not _PAGE_NUMBER.fullmatch(piece.text) or not is_alone or not is_apart:
        return False
    # A bare number at the top left is more likely a question's.
    is_low = piece.top > page.height / 2
    return is_low or not piece.text.isdigit() or piece.left > page.width / 3
