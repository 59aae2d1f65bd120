"""Buttons whose icon follows the theme and whose text is shown as typed.

In a form, the dynamic property `glyph` names an icon in resources/icons, and `kind` picks a look
from the style sheet.
"""

from PySide6.QtCore import QMarginsF, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QShortcut,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QStyleOptionToolButton,
    QToolButton,
    QWidget,
)

from qtgames.views.kit.direction import is_right_to_left
from qtgames.views.kit.icons import tinted_icon
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import draw_fitted, squeezed

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_BAR_EDGE = 3
_ICON_GAP = " "  # a style sheet cannot widen the gap after a button's icon


def set_style_property(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on. Qt does not restyle by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QWidget.update(widget)  # in PySide6 6.8, a list's own `update` insists on an index


def keep_room(widget: QWidget, *, keeps: bool = True) -> None:
    """So that hiding it moves nothing else."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(keeps)
    widget.setSizePolicy(policy)


def enable_step(down: QWidget, up: QWidget, value: int, allowed: range) -> None:
    """A button that has come to the end hands the focus to the other, or Space would go astray."""
    for button, other, end in ((down, up, allowed[0]), (up, down, allowed[-1])):
        if value == end and button.hasFocus():
            other.setEnabled(True)
            other.setFocus()
        button.setEnabled(value != end)


def _icon_of(button: QAbstractButton) -> QIcon:
    if not (glyph := button.property("glyph")):
        return button.icon()
    colour = button.palette().color(QPalette.ColorRole.ButtonText)
    return tinted_icon(glyph, colour, button.iconSize().width() * button.devicePixelRatioF())


def _prepare(button: QAbstractButton) -> None:
    # A click leaves the focus where it was, so Space still means what the game says it does.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setCursor(Qt.CursorShape.PointingHandCursor)


def draw_focus(painter: QPainter, button: QAbstractButton) -> None:
    """A ring in the text's own colour, so it shows on a button of any colour."""
    if button.hasFocus():
        unit = scale_of(button)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(button.palette().buttonText().color(), 2 * unit))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        ring = QRectF(button.rect()).marginsRemoved(QMarginsF(4, 4, 4, 6) * unit)
        painter.drawRoundedRect(ring, 8 * unit, 8 * unit)


def _click_on_enter(button: QAbstractButton, event: QKeyEvent) -> bool:
    is_enter = event.key() in ENTER_KEYS
    if is_enter and not event.isAutoRepeat():
        button.click()
    return is_enter


class Button(QPushButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        _prepare(self)
        self._labels: tuple[str, ...] = ()

    def make_room_for(self, *labels: str) -> None:
        """So that changing between them moves nothing."""
        self._labels = labels
        self.updateGeometry()

    def relabel(self, text: str, glyph: str | None = None) -> None:
        self.setText(text.replace("&", "&&"))
        if glyph is not None:
            self.setProperty("glyph", glyph)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        hint, metrics = super().sizeHint(), self.fontMetrics()
        if self._labels:
            widths = [metrics.size(0, label).width() for label in (self.text(), *self._labels)]
            hint += QSize(max(widths) - widths[0], 0)
        gap = 2 * metrics.horizontalAdvance(_ICON_GAP)
        if not self.property("glyph"):  # Qt has counted an icon that was set, but not our gap
            return hint + QSize(gap if self.text() and not self.icon().isNull() else 0, 0)
        if not self.text():
            return QSize(hint.height(), hint.height())
        return hint + QSize(self.iconSize().width() + gap, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _click_on_enter(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.icon = _icon_of(self)
        style, elements = self.style(), QStyle.ControlElement
        room = style.subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self)
        width, zoom = room.width(), 1.0
        if option.text and not option.icon.isNull():
            is_turned = self.isLeftToRight() and is_right_to_left(option.text)
            lines = option.text.split("\n")
            option.text = "\n".join(
                line + _ICON_GAP if is_turned else _ICON_GAP + line for line in lines
            )
            width -= self.iconSize().width()
        # A style sheet's max-width cuts the hint down too.
        if self.width() < self.sizeHint().width() or self.width() == self.maximumWidth():
            option.text, zoom = squeezed(self, option.text, width, Qt.TextFlag.TextShowMnemonic)
        with QPainter(self) as painter:
            style.drawControl(elements.CE_PushButtonBevel, option, painter, self)
            draw_focus(painter, self)
            if self.isLeftToRight() and not is_right_to_left(option.text):
                # A painter starts with the app's direction, in which < is drawn as >.
                painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            # The style sheet's font outranks the painter's, so the painter itself is scaled.
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(room.topLeft())
            painter.scale(zoom, zoom)
            option.rect = QRect(QPoint(), room.size() / zoom)
            style.drawControl(elements.CE_PushButtonLabel, option, painter, self)


class EvenButton(Button):
    """One of a sheet's choices. All are as wide as the widest, if there is room for that."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return super().sizeHint()

    def sizeHint(self) -> QSize:
        hint = self.minimumSizeHint()
        for other in self._row():
            if not other.isHidden():
                hint.setWidth(max(hint.width(), other.minimumSizeHint().width()))
        return hint

    def relabel(self, text: str, glyph: str | None = None) -> None:
        super().relabel(text, glyph)
        for each in self._row():
            each.updateGeometry()

    def _row(self) -> list["EvenButton"]:
        parent = self.parent()
        return (
            [each for each in parent.children() if isinstance(each, EvenButton)] if parent else []
        )


class BarButton(QToolButton):
    """An icon with a word under it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        _prepare(self)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._labels: tuple[str, ...] = ()

    def make_room_for(self, *labels: str) -> None:
        """So that changing between them moves nothing."""
        self._labels = labels
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        hint, advance = super().sizeHint(), self.fontMetrics().horizontalAdvance
        if self._labels:
            hint.setWidth(max(advance(f" {label} ") for label in self._labels) + advance("  "))
        return hint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _click_on_enter(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        option = QStyleOptionToolButton()
        self.initStyleOption(option)
        option.icon = _icon_of(self)
        option.toolButtonStyle = self.toolButtonStyle()
        edge = _BAR_EDGE * scale_of(self)
        room = QRectF(self.rect()).adjusted(edge, 0, -edge, -edge)
        is_tight = self.fontMetrics().horizontalAdvance(self.text()) > room.width()
        if is_tight:  # Qt would cut the middle out of the word
            option.text = " "
        with QPainter(self) as painter:
            self.style().drawComplexControl(
                QStyle.ComplexControl.CC_ToolButton, option, painter, self
            )
            if is_tight:
                room.setTop(room.bottom() - self.fontMetrics().height())
                painter.setPen(self.palette().buttonText().color())
                narrower = self.font()
                narrower.setBold(False)
                draw_fitted(painter, room, self.text(), narrower)


def add_shortcut(scope: QWidget, key: QKeySequence.StandardKey, button: QAbstractButton) -> None:
    """It needs the focus within `scope`. A button's own shortcut would work under an overlay."""
    shortcut = QShortcut(key, scope)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(button.click)
