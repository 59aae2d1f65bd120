"""Turns presses into actions of Treasure hunt, and events into what the screen shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer

from qtgames.controllers.diamond.keys import WAY_KEYS
from qtgames.controllers.game.controller import GO_KEYS
from qtgames.controllers.game.quiz import QuizController
from qtgames.controllers.shell import Shell
from qtgames.controllers.treasure import guidance, narration
from qtgames.controllers.treasure.display import Display, total_at
from qtgames.controllers.treasure.leaping import Leaping
from qtgames.controllers.treasure.sounds import sounds_of_step
from qtgames.games.treasure import TREASURE
from qtgames.models.game.quiz import Sources
from qtgames.models.sound.effects import Sound
from qtgames.models.treasure import TreasureModel
from qtgames.rules.game import Answered, Ended, Event, Skipped
from qtgames.rules.treasure import wording
from qtgames.rules.treasure.actions import Bought, Entered, Left, SawBest, SteppedBack, Walked
from qtgames.rules.treasure.cave import Cell
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.state import TreasureState
from qtgames.views.game.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.kit.notes import Note
from qtgames.views.treasure.cave_view import WATCHED_STEP_MS
from qtgames.views.treasure.screen import TreasureScreen

_BACK_KEYS = (Qt.Key.Key_Backspace, Qt.Key.Key_Z)
_CAVE_AHEAD_MS = 400  # after the last answer: its first frames are shown, and input is still held


class TreasureController(QuizController):
    game = TREASURE
    view: TreasureScreen
    model: TreasureModel

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := TreasureScreen())
        self._display, self._leaping = Display(view), Leaping(view)
        self._is_showing_best = False
        self._cave_timer = QTimer(self, interval=_CAVE_AHEAD_MS, singleShot=True)
        self._cave_timer.timeout.connect(self._make_cave_ahead)
        view.back_button.clicked.connect(self._step_back)
        view.again_button.clicked.connect(self._try_again)
        view.next_button.clicked.connect(self._go)
        view.skip_button.clicked.connect(self._skip)
        view.best_button.clicked.connect(self._show_best)
        view.cave.cell_clicked.connect(self._walk_to)
        view.cave.friend_clicked.connect(self._call_friend)
        view.cave.stepped.connect(self._on_step)
        view.cave.rested.connect(self._on_rest)

    @property
    def _state(self) -> TreasureState:
        return self.model.state

    def leave(self) -> None:
        self._cave_timer.stop()
        self.view.cave.halt()
        super().leave()

    def _new_model(self, sources: Sources) -> TreasureModel:
        model = TreasureModel(TreasureState.start(self._setup), sources, self)
        model.countdown.changed.connect(self.view.next_button.hold)
        ages = [self.app.roster.profile_of(player).age for player in self._setup.players]
        model.gentle_seats = guidance.gentle_seats(self._setup, ages, self._journey_stop)
        model.has_rich_gold = guidance.has_rich_gold(model.state.rules, self._journey_stop)
        return model

    def _help(self) -> Sequence[Note]:
        return narration.how_to_play(self._state)

    def _result(self) -> Result:
        return narration.result(self._state)

    # From the player

    def _on_key(self, key: int) -> None:
        hunt = self._state.hunt
        if hunt and key in WAY_KEYS and self._leaping.is_aimed_in(hunt):
            self._leaping.pick_next(hunt, sum(WAY_KEYS[key].step))
        elif key in GO_KEYS and self._leaping.picked and self.view.cave.isVisible():
            self._walk_to(self._leaping.picked)
        elif key == Qt.Key.Key_L:
            self._call_friend()
        elif hunt and key in WAY_KEYS:
            down, across = WAY_KEYS[key].step
            self._walk_to((hunt.cell[0] + down, hunt.cell[1] + across))
        elif key in _BACK_KEYS:
            self._step_back()
        elif (
            key in GO_KEYS
            and hunt
            and not hunt.is_done
            and (far_end := hunt.cave.far_end(hunt.cell))
        ):
            self._walk_to(far_end)
        elif key in GO_KEYS:
            self._go()
        elif key == Qt.Key.Key_S:
            self._skip()
        elif key == Qt.Key.Key_T and self.view.again_button.isVisible():
            self._try_again()
        elif key == Qt.Key.Key_B and self.view.best_button.isVisible():
            self._show_best()
        else:
            super()._on_key(key)

    def _go(self) -> None:
        if self._is_input_held or not self.view.next_button.isVisible():
            return
        if (hunt := self._state.hunt) and not self.view.cave.isVisible():
            self._show_cave(hunt, is_new=True)
        elif self.model.player.computer and not (hunt and hunt.is_done):
            self.model.play_computers_turn()
        else:
            self.view.cave.halt()  # the best way may still be showing
            self.model.go_on()

    def _skip(self) -> None:
        if not self._is_input_held:
            self.model.skip()

    def _walk_to(self, cell: Cell) -> None:
        hunt = self._state.hunt
        if not hunt or hunt.is_done or self._is_input_held or not self.view.cave.isVisible():
            return
        is_leaping = self._leaping.is_aimed_in(hunt)
        if is_leaping and cell not in hunt.landings():
            self.app.sounds.play(Sound.TICK)
            self._tell(narration.aiming_line())
        elif not self.model.walk_to(cell, is_leaping=is_leaping) and cell != hunt.cell:
            self.app.sounds.play(Sound.TICK)
            is_free = cell in hunt.cave.neighbours
            self._tell(self.tr("That is too far.") if is_free else self.tr("No way through there."))

    def _call_friend(self) -> None:
        hunt = self._state.hunt
        if not hunt or self._is_input_held or not self.view.cave.isVisible():
            return
        self.view.cave.cheer()
        if hunt.can_leap and not hunt.is_done and not self.model.player.computer:
            self._leaping.call(not self._leaping.is_called)
            self.app.sounds.play(Sound.SHIELD if self._leaping.is_called else Sound.BACK)
            self._display.show_tip(self._state)
            if self._leaping.is_aimed_in(hunt):
                self._tell(narration.aiming_line())

    def _step_back(self) -> None:
        if not self._is_input_held:
            self.model.step_back()

    def _try_again(self) -> None:
        if not self._is_input_held:
            self.model.step_back(to_start=True)

    def _show_best(self) -> None:
        if (hunt := self._state.hunt) and not self._is_input_held:
            self._is_showing_best = True
            self.model.see_best()
            start, *steps = best_hunt(hunt.cave, hunt.moves).steps()
            self.view.cave.show_hunt(start, self._state.learner.gathered)
            self.view.cave.walk(steps, WATCHED_STEP_MS, is_kept=False)

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        state, is_computer = self._state, bool(self.model.player.computer)
        match events:
            case [*_, Ended()]:
                self._end()
            case [Answered(attempts=(attempt,)), Bought(moves=moves)]:
                self._hold_input()
                verdict = wording.verdict(state, attempt.right, moves)
                self._display.show_answer(state, verdict, attempt.right)
                self.question.reveal()
                self.question.tell(verdict)
                self._cave_timer.start()
            case [Entered()] if twist := guidance.twist_to_introduce(state, self._journey_stop):
                self._hold_input()
                self._display.show_twist(state, twist)
                self._read_intro()
            case [Entered()] if state.hunt:
                self._show_cave(state.hunt, is_new=True)
            case [Walked(hunts=hunts)] if is_computer:
                self._show_cave(hunts[0].steps()[0])
                self.view.cave.walk(hunts, WATCHED_STEP_MS)
            case [Walked(hunts=hunts)]:
                self._leaping.call(False)
                self._display.show_tip(state)
                self._display.show_steps_back(state)
                self.view.cave.walk(hunts)
            case [SteppedBack(hunt=hunt)]:
                self.app.sounds.play(Sound.BACK)
                self._show_cave(hunt)
            case [SawBest()]:
                self._display.show_steps_back(state)
            case [Left()] if is_computer:
                self.model.play_computers_turn()
            case [Left()] if len(self.model.people) == 1:
                self.model.go_on()
            case [Skipped()]:
                pass  # the next question follows at once
            case _:
                self._show_state()

    def _show_state(self) -> None:
        state = self._state
        self._hold_input()
        self.view.scenery.set_place(state.rules.place)
        self.view.card.set_place(state.rules.place)
        self._dress()
        if state.hunt and (state.hunt.route or not self.model.player.computer):
            self._show_cave(state.hunt)
        elif not state.round and not guidance.needs_start_card(self._journey_stop):
            self._display.show_start(state)  # in case the game is paused
            self.model.go_on()
        elif not state.round:
            self._display.show_start(state)
            self._read_intro()
        else:
            self._display.show_question(state)
            self.question.open()
            if state.is_asking:
                self.question.read(aloud=self._reads_aloud and not self.model.is_paused)
            else:  # a stored game was left with its solution showing
                is_right = bool(state.round.right_seats)
                self._display.show_answer(state, wording.verdict(state, is_right, 0), is_right)
                self.question.reveal()

    def _make_cave_ahead(self) -> None:
        if not (self._state.hunt or self._state.has_questions_left):
            self.model.next_cave()

    def _dress(self) -> None:
        player = self.model.player
        wand = self.app.roster.profile_of(player).wand
        self.view.cave.dress(self._state.rules.place, player, wand)
        self.view.bring_friend(guidance.friend_home(self._state.rules, self._journey_stop))

    def _show_cave(self, hunt: Hunt, *, is_new: bool = False) -> None:
        self._hold_input()
        self._is_showing_best = False
        self._dress()
        self._leaping.call(False)
        if is_new and hunt.bat:
            self.app.sounds.play(Sound.BAT)
        self._display.show_cave(self._state, hunt)
        self.view.cave.show_hunt(hunt, total_at(self._state, hunt), is_new=is_new)
        if hunt == self._state.hunt:
            self._on_rest()

    def _on_step(self, before: Hunt, after: Hunt) -> None:
        for sound in sounds_of_step(before, after):
            self.app.sounds.play(sound)
        if not self._is_showing_best:
            self._display.show_progress(self._state, after)

    def _on_rest(self) -> None:
        if not (hunt := self._state.hunt) or self._is_showing_best:
            return
        if not hunt.is_done:
            if hunt.must_leap:
                self.view.say(narration.aiming_line())
            announce(self.view, narration.directions(hunt))
            return
        self._hold_input()
        best = best_hunt(hunt.cave, hunt.moves).haul
        self._display.show_haul(self._state, hunt.haul, best)
        self._read(self.view.message.text())
        if hunt.haul == best:
            self.view.cave.crown()
        if hunt.haul == best and not self.model.is_paused:
            self.app.sounds.play(Sound.LADDER)

    def _tell(self, text: str) -> None:
        self.view.say(text)
        announce(self.view, text)

    def _read_intro(self) -> None:
        self._read(f"{self.view.intro_title.text()}\n{self.view.intro_line.text()}")

    def _read(self, text: str) -> None:
        if self._reads_aloud and not self.model.is_paused:
            self.app.voice.read(text)
        else:
            announce(self.view, text)
