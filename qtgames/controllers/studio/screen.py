"""The Board studio."""

from collections.abc import Callable
from dataclasses import replace

from qtgames.controllers.shell import ScreenController, Shell
from qtgames.controllers.studio.editing import Editing
from qtgames.controllers.studio.generating import Generating
from qtgames.controllers.studio.printing import Printing
from qtgames.controllers.studio.storing import BoardStoring
from qtgames.games.rivals import RIVALS
from qtgames.games.snakes import SNAKES
from qtgames.models.studio.draft import BoardDraft
from qtgames.models.studio.odds import BoardOdds
from qtgames.rules.boards import BoardRules, problems_under
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.views.snakes.board.heat import Heat
from qtgames.views.studio.screen import StudioScreen


class StudioController(ScreenController):
    view: StudioScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = StudioScreen()
        self.draft = draft = BoardDraft(self)
        self.odds = BoardOdds(self)
        self._heat: Heat | None = None
        if app.launch.board:
            draft.open(app.launch.board)
        self.editing = Editing(view, draft, self.odds)
        self.storing = BoardStoring(app, view, draft)
        self.generating = Generating(app, view, draft)
        self.printing = Printing(app, view, draft)
        draft.changed.connect(self._show_draft)
        self.odds.changed.connect(self._show_odds)
        for box in (view.odds.accuracy_box, view.odds.roll_box, view.odds.question_box):
            box.valueChanged.connect(self._analyse)
        view.odds.game_box.currentIndexChanged.connect(self._analyse)
        view.odds.heat_box.toggled.connect(self._show_heat)
        view.home_button.clicked.connect(self._go_home)
        view.play_button.clicked.connect(self._play)
        view.save_button.make_room_for(self.tr("Save"), self.tr("Saved"))

    @property
    def _rules(self) -> BoardRules:
        return RivalRules() if self.view.odds.is_for_race else self.draft.board.usual_rules

    def enter(self) -> None:
        self._show_draft()

    def leave(self) -> None:
        self.odds.stop()

    def settle(self, then: Callable[[], object]) -> None:
        self.view.uncover()
        self.storing.settle(then)

    def may_close(self) -> bool:
        self.app.work.give_way()
        self.view.take_typed_numbers()
        if self.draft.is_changed:
            self.settle(self.app.window.close)
        return not self.draft.is_changed

    def _show_draft(self) -> None:
        view, draft = self.view, self.draft
        is_saved = draft.path is not None and not draft.is_changed
        view.undo_button.setEnabled(draft.history.canUndo())
        view.redo_button.setEnabled(draft.history.canRedo())
        view.save_button.relabel(self.tr("Saved") if is_saved else self.tr("Save"))
        view.save_button.setEnabled(not is_saved)
        view.delete_button.setEnabled(draft.path is not None)
        self._analyse()
        self._show_heat()

    def _analyse(self) -> None:
        tab, board = self.view.odds, self.draft.board
        self.odds.ask(board, self._rules, tab.accuracy, tab.timing)
        # The draft itself refuses what would be a trap under the board's own rules.
        if tab.is_for_race and (problems := problems_under(board, self._rules)):
            self.view.say(str(problems[0]), is_problem=True)

    def _show_odds(self) -> None:
        view, odds, board = self.view, self.odds, self.draft.board
        minutes = self._rules.time_limit_ms // 60_000
        if odds.details:
            self._heat = Heat.of(odds.details.visits)
            view.odds.show_details(odds.details, self._heat, minutes)
        elif odds.headline:
            view.tiles.show_headline(odds.headline, minutes)
        else:
            fits = self._heat and len(self._heat.levels) == board.last + 1
            self._heat = replace(self._heat, is_stale=True) if self._heat and fits else None
            view.tiles.fade()
            view.odds.fade()
        self._show_heat()

    def _show_heat(self) -> None:
        self.view.canvas.show_heat(self._heat if self.view.odds.heat_box.isChecked() else None)

    def _go_home(self) -> None:
        self.settle(self.app.go_home)

    def _play(self) -> None:
        """Changes are saved first: nothing asks about them once a game is on."""
        self.view.take_typed_numbers()
        if self.draft.is_changed:
            self.storing.save_then(self._play)
        else:
            self.app.play(RIVALS if self.view.odds.is_for_race else SNAKES, board=self.draft.board)
