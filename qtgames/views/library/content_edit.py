"""A field for a question, an option or an explanation: words, emphasis, code and pictures."""

from typing import ClassVar

from PySide6.QtCore import QEvent, QMimeData, QRectF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCursor,
    QTextDocument,
    QTextDocumentFragment,
)
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from qtgames.content.formulas.finding import Formula
from qtgames.rules.questions.content import NOTHING, Content, Emphasis, Picture
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.library import content_document as documents
from qtgames.views.library.content_marks import ContentMarks, formulas_in
from qtgames.views.library.picture_sources import pictures_offered
from qtgames.views.library.previews import Previews
from qtgames.views.questions.pictures import natural_size

_Modifier = Qt.KeyboardModifier
_THUMBNAIL = QSize(6, 3)  # in font sizes, at most


class ContentEdit(QTextEdit):
    edited = Signal(bool)  # whether by typing, which is undone a field at a time
    entered = Signal()
    key_offered = Signal(object)  # a QKeyEvent with Ctrl, to accept if it is a tool's
    formula_clicked = Signal()
    picture_clicked = Signal()
    pictures_given = Signal(object)  # a list of PictureSource

    _copied: ClassVar[dict[str, QTextDocumentFragment]] = {}  # by its plain text

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.is_short = False  # Enter then leaves it, and Shift+Enter begins a line
        self.content = self._shown = self._as_read = NOTHING
        self._is_busy = False
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self._marks = ContentMarks(self)
        self._previews = Previews(self)
        self._previews.ready.connect(self._draw_pictures)
        self.textChanged.connect(self._note_typing)

    def show_content(self, content: Content) -> None:
        if content or not self.document().isEmpty():
            self._is_busy = True
            documents.write(self.document(), content)
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self._is_busy = False
        self.content = self._shown = content
        self._as_read = documents.read(self.document()) if content else NOTHING
        if not content:
            self.setCurrentCharFormat(documents.format_for(Emphasis.NONE))
            self._quietly_set_lines(is_code=False)
        self._previews.forget_lost()
        self._draw_pictures()

    # Emphasis

    @property
    def emphasis(self) -> Emphasis:
        """Of the selection's first character, or else of what would be typed."""
        cursor = self.textCursor()
        if cursor.hasSelection():
            cursor.setPosition(cursor.selectionStart() + 1)
        is_code = documents.is_code_line(cursor.block())
        return Emphasis.CODE if is_code else documents.emphasis_of(cursor.charFormat())

    def toggle(self, emphasis: Emphasis) -> None:
        """Code is whole lines if the cursor is in such, on an empty line, or across several."""
        self._keep_formulas_whole()
        cursor, is_on = self.textCursor(), emphasis in self.emphasis
        is_lines = "\u2029" in cursor.selectedText() or not cursor.block().text().strip()
        self._is_busy = True
        if emphasis is Emphasis.CODE and (is_lines or documents.is_code_line(cursor.block())):
            is_on = documents.is_code_line(cursor.block())
            if not is_on:
                documents.mark_programs(self.document())
            self._quietly_set_lines(is_code=not is_on)
        else:
            documents.mark_programs(self.document())
            wanted = Emphasis.NONE if is_on else emphasis
            self.mergeCurrentCharFormat(documents.format_for(wanted, emphasis))
        self._finish_step()

    def _keep_formulas_whole(self) -> None:
        """One that is half in bold would be no formula."""
        start, end = self.textCursor().selectionStart(), self.textCursor().selectionEnd()
        for first, last, _ in formulas_in(self.document()):
            if first < start < last or first < end < last:
                self._select(start := min(start, first), end := max(end, last))

    def _quietly_set_lines(self, *, is_code: bool) -> None:
        was_busy, self._is_busy = self._is_busy, True
        self.textCursor().setBlockFormat(documents.line_format(is_code=is_code))
        self._is_busy = was_busy

    # Formulas and pictures

    def select_formula(self) -> Formula | None:
        """The one that the cursor or the whole selection is in, if there is one."""
        cursor = self.textCursor()
        for start, end, formula in formulas_in(self.document()):
            if start <= cursor.selectionStart() and cursor.selectionEnd() <= end:
                self._select(start, end)
                return formula
        return None

    def select_picture(self, wanted: Picture | None = None) -> Picture | None:
        """That one, or else the one that is selected or beside the cursor."""
        cursor, pictures = self.textCursor(), documents.pictures_in(self.document())
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        near = (start - 1, start) if start == end else (start,) if end == start + 1 else ()
        for at, picture in pictures.items():
            if picture == wanted if wanted else at in near:
                self._select(at, at + 1)
                return picture
        return None

    def put(self, *parts: str | Picture) -> None:
        """In place of the selection, as one step to undo."""
        self._is_busy = True
        if any(isinstance(part, Picture) for part in parts):
            if self.select_formula():
                self.deselect()
            documents.mark_programs(self.document())
        cursor, emphasis = self.textCursor(), self.emphasis & ~Emphasis.CODE
        cursor.removeSelectedText()
        for part in parts:
            if isinstance(part, Picture):
                documents.insert_picture(cursor, part)
            else:
                cursor.insertText(part, documents.format_for(emphasis))
        self.setTextCursor(cursor)
        self._finish_step()
        self.ensureCursorVisible()

    def deselect(self) -> None:
        """So that the next key does not replace what was only looked at."""
        end = self.textCursor().selectionEnd()
        self._select(end, end)

    def _select(self, start: int, end: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def _draw_pictures(self) -> None:
        document, ratio = self.document(), self.devicePixelRatioF()
        room = _THUMBNAIL * self.fontInfo().pixelSize()
        for picture in self.content.pictures:
            size = natural_size(picture).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
            size = size.expandedTo(room / 4) + QSize(6, 2)
            tile = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
            tile.setDevicePixelRatio(ratio)
            tile.fill(Qt.GlobalColor.transparent)
            with QPainter(tile) as painter:
                place = QRectF(3, 0, size.width() - 7, size.height() - 1)
                self._previews.draw_thumbnail(painter, picture, place)
            name = QUrl(documents.resource_name(picture))
            document.addResource(QTextDocument.ResourceType.ImageResource, name, tile)
        if self.content.pictures:
            document.markContentsDirty(0, document.characterCount())

    # Changes

    def _note_typing(self) -> None:
        if not self._is_busy:
            self._note_change(is_typed=True)

    def _finish_step(self) -> None:
        self._is_busy = False
        self._note_change(is_typed=False)

    def _note_change(self, *, is_typed: bool) -> None:
        """A document cannot hold every text exactly, so an untouched one is not read back."""
        read, before = documents.read(self.document()), self.content
        self.content = self._shown if read == self._as_read else read
        if self.content.pictures != before.pictures:
            self._draw_pictures()
        if self.content != before:
            self.edited.emit(is_typed)

    # Events

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._draw_pictures()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers, is_enter = event.modifiers(), event.key() in ENTER_KEYS
        if modifiers & _Modifier.ControlModifier:
            event.ignore()
            self.key_offered.emit(event)
            if event.isAccepted() or is_enter:
                return
        is_code = documents.is_code_line(self.textCursor().block())
        if is_enter and self.is_short and not (is_code or modifiers & _Modifier.ShiftModifier):
            self.entered.emit()
        elif is_enter:
            self._begin_line(is_code=is_code)
        else:
            super().keyPressEvent(event)

    def _begin_line(self, *, is_code: bool) -> None:
        """In code it is indented as the line before."""
        cursor = self.textCursor()
        before = cursor.block().text()[: cursor.positionInBlock()] if is_code else ""
        self.insertPlainText("\n" + before.removesuffix(before.lstrip()))
        self.ensureCursorVisible()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton or self.textCursor().hasSelection():
            return
        hit = point.toPointF()
        hit.setY(hit.y() + self.verticalScrollBar().value())
        if self.document().documentLayout().imageAt(hit):
            at = self.document().documentLayout().hitTest(hit, Qt.HitTestAccuracy.ExactHit)
            self._select(at, at + 1)
            self.picture_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.select_formula():
            self.formula_clicked.emit()
        else:
            super().mouseDoubleClickEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        """On X11 merely selecting calls this too, so what is on the clipboard is kept beside it."""
        data, clipboard = super().createMimeDataFromSelection(), QGuiApplication.clipboard()
        held = clipboard.text() if clipboard.ownsClipboard() else None
        kept = {text: fragment for text, fragment in self._copied.items() if text == held}
        ContentEdit._copied = kept | {data.text(): self.textCursor().selection()}
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasImage()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Only what was copied in one of these fields keeps its emphasis and its pictures."""
        if source.text() in self._copied and "qrichtext" in source.html():
            self.textCursor().insertFragment(self._copied[source.text()])
        elif pictures := pictures_offered(source):
            self.pictures_given.emit(pictures)
        elif source.text():
            self.insertPlainText(source.text())
        self.ensureCursorVisible()
