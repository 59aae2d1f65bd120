"""The list in which the teacher finds a pupil, and frees, removes or moves them."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QStyle,
    QStyleOptionViewItem,
    QWidget,
)

from qtgames.conventions import list_text
from qtgames.rules.live.roll import Entry, Presence
from qtgames.rules.players.player import MOST_PLAYERS, Player
from qtgames.rules.players.profile import without_accents
from qtgames.views.kit.brush import Brush, Themed
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.grid import Grid
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.search_edit import SearchEdit
from qtgames.views.kit.text import FitLabel
from qtgames.views.kit.vector import mix, round_pen
from qtgames.views.live.lobby.looks import paint_pupil, presence_text
from qtgames.views.players.tokens import stamp_token, token_icon

_COLUMNS = 3
_ROW = 2.9  # in the text's height


class SeatGrid(Grid, Themed):
    picked = Signal(object)  # an Entry

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self.teams: Sequence[Player] = ()
        self._chosen: Entry | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def show_entries(self, entries: Sequence[Entry], chosen: Entry | None) -> None:
        """The items are kept, and with them the keyboard's place and the scrolling."""
        before, self.entries, self._chosen = self.entries, entries, chosen
        self.model().removeRows(len(entries), max(0, len(before) - len(entries)))
        self.addItems([""] * (len(entries) - len(before)))
        for row, entry in enumerate(entries):
            if row >= len(before) or before[row] != entry:
                team = [] if entry.team is None else [self.teams[entry.team].name]
                self.item(row).setText(
                    list_text([entry.full_name, presence_text(entry.presence), *team])
                )
        self._fit()
        self.viewport().update()

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        brush, unit, entry = Brush(painter, self.chart_style), scale_of(self), self.entries[row]
        style, is_chosen = brush.style, entry == self._chosen
        plate = QRectF(option.rect).adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
        pen = round_pen(style.accent, 3 * unit) if is_chosen else round_pen(style.line, unit)
        if option.state & QStyle.StateFlag.State_HasFocus:
            pen = round_pen(style.accent if is_chosen else style.ink, 2.5 * unit)
            pen.setStyle(Qt.PenStyle.DotLine)
        is_lit = is_chosen or option.state & QStyle.StateFlag.State_MouseOver
        painter.setPen(pen)
        painter.setBrush(mix(style.ground, style.accent, 0.14 if is_lit else 0))
        painter.drawRoundedRect(plate, 10 * unit, 10 * unit)
        room = plate.adjusted(3 * unit, 3 * unit, -5 * unit, -3 * unit)
        side = room.height()
        paint_pupil(painter, QRectF(room.left(), room.top(), side, side), entry, style)
        room.setLeft(room.left() + side + 4 * unit)
        name, state = room.adjusted(0, 0, 0, -0.45 * side), room.adjusted(0, 0.55 * side, 0, 0)
        if entry.team is not None:
            team, emblem = self.teams[entry.team], QRectF(0, 0, side / 2, side / 2)
            emblem.moveBottomRight(room.bottomRight())
            stamp_token(painter, emblem, team.token, team.colour)
            state.setRight(emblem.left())
        brush.text(name, entry.name, style.ink, is_bold=entry.has_joined)
        tones = {Presence.HERE: style.good, Presence.AWAY: style.bad}
        brush.text(state, presence_text(entry.presence), tones.get(entry.presence, style.soft), 0.8)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.entries[index.row()])

    def _fit(self) -> None:
        height = round(_ROW * self.fontInfo().pixelSize())
        scrolls = len(self.entries) > _COLUMNS * (self.contentsRect().height() // height)
        self.setGridSize(QSize(self._share_width(_COLUMNS, scrolls=scrolls), height))
        self.verticalScrollBar().setSingleStep(height // 2)


class SeatList(Form):
    form_name = "seat_list"

    search_edit: SearchEdit
    grid: SeatGrid
    about: FitLabel
    free_button: Button
    remove_button: Button
    team_buttons_row: QHBoxLayout

    freed = Signal(int)  # a seat's number
    removed = Signal(int)
    moved = Signal(int, int)  # to that team

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._entries: Sequence[Entry] = ()
        self._key: int | None = None
        self.team_buttons = [Button(self) for _ in range(MOST_PLAYERS)]
        before: QWidget = self.remove_button
        for button in self.team_buttons:
            button.setCheckable(True)
            button.setProperty("kind", "team")
            button.clicked.connect(self._move_to_sender)
            self.team_buttons_row.addWidget(button)
            self.setTabOrder(before, button)
            before = button
        self.free_button.make_room_for(self.tr("Free the seat"), self.tr("Let back in"))
        self.search_edit.textChanged.connect(self._show)
        self.search_edit.returnPressed.connect(self._choose_first)
        self.grid.picked.connect(self.choose)
        self.free_button.clicked.connect(self._free)
        self.remove_button.clicked.connect(self._remove)

    @property
    def chosen(self) -> Entry | None:
        return next((each for each in self._entries if each.key == self._key), None)

    def begin(self, teams: Sequence[Player]) -> None:
        self._entries = ()
        self.clear_choice()
        self.grid.teams = teams
        for place, button in enumerate(self.team_buttons):
            button.setVisible(place < len(teams))
        for button, team in zip(self.team_buttons, teams, strict=False):
            button.setIcon(token_icon(team.token, team.colour))
            button.setAccessibleName(self.tr("Move to: {team}").format(team=team.name))
            button.setToolTip(button.accessibleName())

    def clear_choice(self) -> None:
        self._key = None
        self.search_edit.clear()
        self._show()

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._show()

    def choose(self, entry: Entry) -> None:
        self._key = entry.key
        self._show()
        if entry in self.grid.entries:
            self.grid.setCurrentRow(self.grid.entries.index(entry))

    def _choose_first(self) -> None:
        if self.grid.entries:
            self.choose(self.grid.entries[0])

    def _show(self) -> None:
        wanted, chosen = without_accents(self.search_edit.text().strip()), self.chosen
        found = [each for each in self._entries if wanted in without_accents(each.full_name)]
        self.grid.show_entries(found, chosen)
        presence = chosen.presence if chosen else None
        is_removed = presence is Presence.REMOVED
        is_seated = bool(chosen and chosen.seat is not None) and not is_removed
        free = self.tr("Let back in") if is_removed else self.tr("Free the seat")
        self.free_button.relabel(free)
        self._enable(self.free_button, is_removed or bool(chosen and chosen.has_joined))
        self._enable(self.remove_button, is_seated)
        for team, button in enumerate(self.team_buttons):
            button.setChecked(bool(is_seated and chosen and chosen.team == team))
            self._enable(button, is_seated)
        self.about.setText(self._about(chosen))

    def _about(self, entry: Entry | None) -> str:
        if not entry:
            hint = self.tr("Click a name to change their seat.")
            return hint if self.grid.entries else self.tr("Nobody to show.")
        text = {
            Presence.FREED: self.tr("{name} can tap their name on any device."),
            Presence.MISSING: self.tr("{name} has not joined yet."),
            Presence.ABSENT: self.tr("{name} is absent, and can still join."),
            Presence.REMOVED: self.tr("{name} is removed. A locked lobby keeps them out."),
        }.get(entry.presence, "{name}")
        return text.format(name=entry.full_name)

    def _enable(self, button: Button, is_enabled: bool) -> None:
        if button.hasFocus() and not is_enabled:  # or Space would press the next button
            self.grid.setFocus()
        button.setEnabled(is_enabled)

    def _free(self) -> None:
        if (chosen := self.chosen) and chosen.seat is not None:
            self.freed.emit(chosen.seat)

    def _remove(self) -> None:
        if (chosen := self.chosen) and chosen.seat is not None:
            self.removed.emit(chosen.seat)

    def _move_to_sender(self) -> None:
        if (chosen := self.chosen) and chosen.seat is not None:
            is_sender = [button is self.sender() for button in self.team_buttons]
            self.moved.emit(chosen.seat, is_sender.index(True))
