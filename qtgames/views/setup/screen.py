"""The set-up screen: who plays, with which questions, by which rules.

It opens with pictures. More puts a form in place of each panel of them.
"""

import math
from collections.abc import Sequence

from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QStackedWidget, QWidget

from qtgames.games.description import QuizGame
from qtgames.models.ways import Way
from qtgames.rules.players.player import MOST_PLAYERS, Player
from qtgames.views.covers import cover
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Page
from qtgames.views.kit.prompt import NamePrompt
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tiles import TileGrid
from qtgames.views.setup.rules import RulesPanel
from qtgames.views.setup.seat import SeatRow
from qtgames.views.setup.seat_picker import SeatPicker
from qtgames.views.setup.tile_button import CoverView, TileButton
from qtgames.views.setup.tile_sets import seat_tiles, way_tiles
from qtgames.views.studio.board_row import BoardRow
from qtgames.views.studio.gallery import Gallery

_SEATS_A_ROW = 3


class SetupScreen(Page):
    form_name = "setup"

    home_button: Button
    games: QHBoxLayout
    more_button: Button
    players_pages: QStackedWidget
    rules_pages: QStackedWidget
    seat_tiles: TileGrid
    ways: TileGrid
    way_line: FitLabel
    time_heading: FitLabel
    seat_1: SeatRow
    add_button: Button
    questions_button: TileButton
    questions_cover: CoverView
    questions_title: FitLabel
    board_row: BoardRow
    preset_box: QComboBox
    save_preset_button: Button
    delete_preset_button: Button
    preset_line: FitLabel
    rules: RulesPanel
    play_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.seats = self.findChildren(SeatRow)
        self.game_buttons = QButtonGroup(self)
        self.prompt = NamePrompt(self)
        self.gallery = Gallery(self)
        self.picker = SeatPicker(self)
        self.more_button.toggled.connect(self._show_forms)

    def add_card(self, game: QuizGame) -> None:
        button = Button(self)
        button.relabel(game.title)
        button.setCheckable(True)
        self.games.addWidget(button)
        self.game_buttons.addButton(button, len(self.game_buttons.buttons()))

    def show_players(
        self, players: Sequence[Player], seated: Sequence[Player], has_question_clock: bool
    ) -> None:
        self.time_heading.setVisible(has_question_clock)
        self.add_button.setVisible(len(players) < MOST_PLAYERS)
        for seat, row in enumerate(self.seats):
            row.setVisible(seat < len(players))
            row.time_box.setVisible(has_question_clock)
            row.remove_button.allow(len(players) > 1)
            if seat < len(players):
                row.show_player(seat, players[seat], seated[seat])

    def show_tokens(self, players: Sequence[Player]) -> None:
        tiles = seat_tiles(players, has_room=len(players) < MOST_PLAYERS)
        self.seat_tiles.lay_out(_SEATS_A_ROW, math.ceil(len(tiles) / _SEATS_A_ROW))
        self.seat_tiles.show_tiles(tiles, None)

    def show_questions(self, bank: str, name: str, description: str) -> None:
        self.questions_cover.show_cover(cover(bank, name))
        self.questions_title.setText(description)
        self.questions_button.relabel(description)

    def show_board_row(self, is_shown: bool) -> None:
        self.board_row.setVisible(is_shown)

    def show_ways(self, ways: Sequence[Way], current: Way, unreadable: Sequence[str]) -> None:
        self.ways.show_tiles(way_tiles(ways), current)
        box, names = self.preset_box, [*(way.preset.name for way in ways), *unreadable]
        if names != [box.itemText(index) for index in range(box.count())]:
            box.clear()
            box.addItems(names)
        box.setCurrentIndex(ways.index(current))

    def _show_forms(self, is_shown: bool) -> None:
        self.rules.take_typed_numbers()
        for pages in (self.players_pages, self.rules_pages):
            pages.setCurrentIndex(is_shown)
