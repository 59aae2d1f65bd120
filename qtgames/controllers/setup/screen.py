"""Connects the set-up screen to its model, and starts the game."""

from functools import partial

from qtgames.controllers.setup.seats import SeatChoosing
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.controllers.studio.choosing import BoardChoosing
from qtgames.games.catalogue import quiz_games
from qtgames.games.description import QuizGame
from qtgames.models.setup import SetupModel
from qtgames.models.ways import Way, family_of
from qtgames.views.kit.dialog import Choice
from qtgames.views.setup.screen import SetupScreen


class SetupController(ScreenController):
    view: SetupScreen

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = SetupScreen()
        self.model = model = SetupModel(app.settings, app.roster, self)
        self.boards = BoardChoosing(app, view, model)
        self._is_play_due = False  # once the board is fitted
        self._seats = SeatChoosing(app, view, model)
        games = quiz_games().values()
        self._cards = [game for game in games if game.name == game.card_name]
        for game in games:
            view.rules.add_game(game)
        for game in self._cards:
            view.add_card(game)
        for row in view.seats:
            row.edited.connect(model.set_player)
            row.given.connect(model.give_seat)
            row.token_pressed.connect(model.change_token)
            row.remove_pressed.connect(model.remove_player)
        view.game_buttons.idClicked.connect(self._switch_game)
        view.home_button.clicked.connect(app.go_home)
        view.escaped.connect(app.go_home)
        view.add_button.clicked.connect(model.add_player)
        view.questions_button.clicked.connect(self._choose_questions)
        view.ways.picked.connect(self._choose_way)
        view.preset_box.activated.connect(self._choose_preset)
        view.save_preset_button.clicked.connect(self._name_preset)
        view.delete_preset_button.clicked.connect(self._ask_to_delete_preset)
        view.rules.edited.connect(model.set_rules)
        view.play_button.clicked.connect(self._play)
        model.changed.connect(self._show)
        self.boards.changed.connect(self._play_if_due)
        app.library.changed.connect(self._show)

    def open(self, game: QuizGame) -> None:
        self.view.more_button.setChecked(False)
        self._open_game(self.model.last_played(game))
        self.view.play_button.setFocus()

    def _open_game(self, game: QuizGame) -> None:
        self.boards.open()
        self.model.open(game)
        self.boards.preselect()

    def leave(self) -> None:
        self._is_play_due = False
        self.view.prompt.uncover()
        self.view.gallery.uncover()
        self.view.picker.uncover()
        self.view.rules.take_typed_numbers()
        self.model.remember()
        self.boards.choice.stop()

    def _show(self) -> None:
        view, model, preset = self.view, self.model, self.model.preset
        view.game_buttons.button(self._cards.index(family_of(model.game)[0])).setChecked(True)
        for row in view.seats:
            row.offer(model.profiles, model.players)
        seated = model.as_seated
        view.show_players(model.players, seated, has_question_clock=model.game.has_question_clock)
        view.show_tokens(seated)
        self._show_questions()
        unreadable = self.tr("{name} (cannot be read)")
        others = [unreadable.format(name=name) for name in model.unreadable_presets]
        view.show_ways(model.ways, Way(model.game, preset), others)
        changed = self.tr("{name}, with your changes.").format(name=preset.name)
        for line in (view.preset_line, view.way_line):
            line.setText(changed if model.is_preset_changed else preset.line)
        view.delete_preset_button.setVisible(model.is_own_preset)
        view.rules.show_rules(model.game, model.rules)
        self._is_play_due = False
        self._show_play_button()

    def _show_questions(self) -> None:
        library, chosen_for = self.app.library, (self.model.game.card_name, self.model.players)
        bank = library.selection(*chosen_for).bank
        self.view.show_questions(bank, library.name_of(bank), library.describe(*chosen_for))

    def _show_play_button(self) -> None:
        if not self.model.has_a_person:
            obstacle = self.tr("Add a person to play")
        else:
            obstacle = self.tr("Change the board or rules") if self.boards.is_refused else ""
        label = self.tr("Fitting the board…") if self._is_play_due else self.tr("Play")
        self.view.play_button.setEnabled(not obstacle)
        self.view.play_button.relabel(obstacle or label)

    def _switch_game(self, index: int) -> None:
        self.leave()
        self._open_game(self.model.last_played(self._cards[index]))
        self.view.play_button.setFocus()

    def _choose_questions(self) -> None:
        self.app.choose_questions(self.model.game.card_name, seats=self.model.players)

    def _choose_way(self, way: Way) -> None:
        if way.game is not self.model.game:
            self.leave()
            self._open_game(way.game)
        self.model.choose_preset(way.preset)

    def _choose_preset(self, index: int) -> None:
        ways = self.model.ways
        if index < len(ways):
            self._choose_way(ways[index])
            return
        name, error = list(self.model.unreadable_presets.items())[index - len(ways)]
        self._show()
        self.app.dialog.ask(
            self.tr("“{name}” cannot be read").format(name=name),
            str(error),
            Choice(self.tr("Keep it")),
            self._deleting(name),
        )

    def _name_preset(self) -> None:
        name = self.model.preset.name if self.model.is_own_preset else ""
        self.view.prompt.ask(self.tr("Name these rules"), self._save_preset, name)

    def _save_preset(self, name: str) -> None:
        if self.model.is_preset_name_taken(name):
            title = self.tr("Replace “{name}”?").format(name=name)
            save = partial(self.model.save_preset, name)
            replace = Choice(self.tr("Replace"), partial(self.app.for_teacher, save))
            self.app.dialog.ask(title, "", Choice(self.tr("Cancel")), replace)
        else:
            self.model.save_preset(name)

    def _ask_to_delete_preset(self) -> None:
        name = self.model.preset.name
        title = self.tr("Delete “{name}”?").format(name=name)
        self.app.dialog.ask(title, "", Choice(self.tr("Keep it")), self._deleting(name))

    def _deleting(self, name: str) -> Choice:
        delete = partial(self.model.delete_preset, name)
        return Choice(self.tr("Delete"), partial(self.app.for_teacher, delete), "delete")

    def _play(self) -> None:
        self.view.rules.take_typed_numbers()
        self._is_play_due = self.boards.is_fitting
        self._show_play_button()
        if not self._is_play_due:
            board = self.boards.choice.board if self.model.game.has_board else None
            self.app.play(self.model.game, self.model.setup, board)

    def _play_if_due(self) -> None:
        """Not if the user has changed anything since pressing Play."""
        if self._is_play_due and self.boards.choice.forecast:
            self._play()
        else:
            self._is_play_due = False
            self._show_play_button()
