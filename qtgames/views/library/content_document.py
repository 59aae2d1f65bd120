"""A content in a QTextDocument, and back again."""

import json
from collections.abc import Iterator
from dataclasses import astuple

from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)

from qtgames.content.programs import split_programs
from qtgames.rules.questions.content import Code, Content, Emphasis, Part, Picture, Words

PICTURE_MARK = "\ufffc"
_IS_CODE = QTextFormat.Property.UserProperty.value + 1
_PICTURE = _IS_CODE + 1
_KEEP = QTextCursor.MoveMode.KeepAnchor


def qt_length(text: str) -> int:
    """Qt counts an emoji as two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def format_for(emphasis: Emphasis, among: Emphasis = ~Emphasis.NONE) -> QTextCharFormat:
    """It says nothing of those not `among`, so merging it leaves them as they are."""
    made = QTextCharFormat()
    if Emphasis.BOLD in among:
        made.setFontWeight(QFont.Weight.Bold if Emphasis.BOLD in emphasis else QFont.Weight.Normal)
    if Emphasis.ITALIC in among:
        made.setFontItalic(Emphasis.ITALIC in emphasis)
    if Emphasis.UNDERLINE in among:
        made.setFontUnderline(Emphasis.UNDERLINE in emphasis)
    if Emphasis.CODE in among:
        made.setProperty(_IS_CODE, Emphasis.CODE in emphasis)
    return made


def emphasis_of(look: QTextCharFormat) -> Emphasis:
    emphasis = Emphasis.NONE
    for each, is_set in (
        (Emphasis.BOLD, look.fontWeight() >= QFont.Weight.Bold.value),
        (Emphasis.ITALIC, look.fontItalic()),
        (Emphasis.UNDERLINE, look.fontUnderline()),
        (Emphasis.CODE, look.boolProperty(_IS_CODE)),
    ):
        emphasis |= each if is_set else Emphasis.NONE
    return emphasis


def line_format(*, is_code: bool) -> QTextBlockFormat:
    made = QTextBlockFormat()
    if is_code:
        made.setProperty(_IS_CODE, True)
    return made


def is_code_line(block: QTextBlock) -> bool:
    return block.blockFormat().boolProperty(_IS_CODE)


def resource_name(picture: Picture) -> str:
    return f"picture:{picture.name or 'missing'}"


def insert_picture(cursor: QTextCursor, picture: Picture) -> None:
    look = QTextImageFormat()
    look.setName(resource_name(picture))
    look.setProperty(_PICTURE, json.dumps(astuple(picture)))
    look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
    cursor.insertImage(look)


def runs_of(block: QTextBlock) -> Iterator[tuple[int, Words | Picture]]:
    """The line's words and pictures, each with its position in the document."""
    runs = block.begin()
    while not runs.atEnd():
        fragment = runs.fragment()
        look = fragment.charFormat()
        if look.isImageFormat():
            picture = Picture(*json.loads(look.stringProperty(_PICTURE)))
            yield from ((fragment.position() + at, picture) for at in range(fragment.length()))
        else:
            yield fragment.position(), Words(fragment.text(), emphasis_of(look))
        runs += 1


def lines_of(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def pictures_in(document: QTextDocument) -> dict[int, Picture]:
    """By their positions."""
    lines = (line for line in lines_of(document) if PICTURE_MARK in line.text())
    return {at: run for line in lines for at, run in runs_of(line) if isinstance(run, Picture)}


def write(document: QTextDocument, content: Content) -> None:
    document.clear()
    cursor, last = QTextCursor(document), None
    cursor.beginEditBlock()
    for part in content.parts:
        is_code, was_code = isinstance(part, Code), isinstance(last, Code)
        if is_code and was_code:  # an empty line keeps two programs apart
            cursor.insertBlock(line_format(is_code=False), QTextCharFormat())
        if last and (is_code or was_code):
            cursor.insertBlock(line_format(is_code=is_code), QTextCharFormat())
        elif is_code:
            cursor.setBlockFormat(line_format(is_code=True))
        if isinstance(part, Picture):
            insert_picture(cursor, part)
        else:
            emphasis = part.emphasis if isinstance(part, Words) else Emphasis.NONE
            cursor.insertText(part.text, format_for(emphasis, emphasis))
        last = part
    cursor.endEditBlock()


def read(document: QTextDocument) -> Content:
    parts: list[Part] = []
    for line in lines_of(document):
        is_code = is_code_line(line)
        if line.blockNumber():
            # A line break has the look of the words that it was typed in.
            start = Words("\n", emphasis_of(line.charFormat()))
            _add(parts, start, is_code=is_code and is_code_line(line.previous()))
        for _, run in runs_of(line):
            _add(parts, run, is_code=is_code)
    return Content.of(parts)


def _add(parts: list[Part], run: Words | Picture, *, is_code: bool) -> None:
    if not is_code or isinstance(run, Picture):
        parts.append(run)
    elif parts and isinstance(last := parts[-1], Code):
        parts[-1] = Code(last.text + run.text)
    else:
        parts.append(Code(run.text))


def mark_programs(document: QTextDocument) -> None:
    """Only in plain text is a program spotted. Call this first, and it stays code in rich text."""
    if read(document).rich:
        return
    text, end, spans = "\n".join(line.text() for line in lines_of(document)), 0, []
    for part in split_programs(text):
        start = text.index(part.text, end) if part.text in text[end:] else -1
        end = end if start < 0 else start + len(part.text)
        if isinstance(part, Code) and start >= 0:
            spans.append((text.count("\n", 0, start), text.count("\n", 0, end)))
    for numbers in reversed(spans):
        first, last = map(document.findBlockByNumber, numbers)
        cursor = QTextCursor(first)
        cursor.setPosition(last.position(), _KEEP)
        cursor.setBlockFormat(line_format(is_code=True))
        for fence in (last.next(), first.previous()):
            if fence.isValid() and fence.text().lstrip().startswith("```"):
                cursor = QTextCursor(fence)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
                cursor.removeSelectedText()
