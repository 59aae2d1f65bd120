"""Turns presses into actions of Earn Diamond, and events into what the screen shows."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from qtgames.controllers.diamond import narration
from qtgames.controllers.diamond.keys import WAY_KEYS
from qtgames.controllers.game.controller import GO_KEYS
from qtgames.controllers.game.quiz import QuizController
from qtgames.controllers.game.results import turn_title
from qtgames.controllers.shell import Shell
from qtgames.games.diamond import DIAMOND
from qtgames.messages import translate
from qtgames.models.diamond import DiamondModel
from qtgames.models.game.quiz import Sources
from qtgames.models.sound.effects import Sound
from qtgames.rules.diamond.actions import BatchAppeared, Earned, ToolMoved, ToolStopped, TurnEnded
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Answered, Event
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.round import Attempt
from qtgames.views.diamond.screen import DiamondScreen
from qtgames.views.game.end import Result
from qtgames.views.game.standings import Standing
from qtgames.views.game.timer_ring import clock_text
from qtgames.views.kit.announce import announce
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.notes import Note

_CATEGORY_KEYS = dict(enumerate(Category, Qt.Key.Key_1))


class DiamondController(QuizController):
    game = DIAMOND
    view: DiamondScreen
    model: DiamondModel

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := DiamondScreen())
        self._is_showing_answer = False
        view.category_chosen.connect(self._ask)
        view.way_chosen.connect(self._move)
        view.ask_button.clicked.connect(self._go)
        view.next_button.clicked.connect(self._go)
        view.skip_button.clicked.connect(self._skip)
        view.play_button.clicked.connect(self._play)
        view.stop_button.clicked.connect(self._ask_to_stop)

    @property
    def _state(self) -> DiamondState:
        return self.model.state

    def _new_model(self, sources: Sources) -> DiamondModel:
        return DiamondModel(DiamondState.start(self._setup), sources, self)

    def _set_paused(self, is_paused: bool) -> None:
        super()._set_paused(is_paused)
        self.model.play_computers_turn()

    def _help(self) -> Sequence[Note]:
        return narration.how_to_play(self._state)

    def _result(self) -> Result:
        return narration.result(self._state)

    # From the player

    def _on_key(self, key: int) -> None:
        if self._state.is_playing and key in WAY_KEYS:
            self._move(WAY_KEYS[key])
        elif key in GO_KEYS:
            self._go()
        elif key == Qt.Key.Key_S:
            self._skip()
        elif key == Qt.Key.Key_P:
            self._play()
        elif key in _CATEGORY_KEYS and not self._state.is_asking:
            if self.model.has_a_choice and not self._is_showing_answer:
                self._ask(_CATEGORY_KEYS[key])
        else:
            super()._on_key(key)

    def _on_repeated_key(self, key: int) -> None:
        if key in WAY_KEYS:
            self._move(WAY_KEYS[key])

    def _ask(self, category: Category) -> None:
        if not self._is_input_held and category in self.model.deck.categories:
            self.model.ask(category)

    def _go(self) -> None:
        if self._state.is_asking or self._state.matrix or self._is_input_held:
            return
        if not self._state.can_ask:
            (self._play if self._state.can_play else self._stop)()
        elif not self.model.has_a_choice:
            self.model.ask(None)
        elif self._is_showing_answer:
            self._show_state()

    def _skip(self) -> None:
        if not self._is_input_held:
            self.model.skip()

    def _play(self) -> None:
        if self._state.can_play:
            self.model.play()
        elif not self._state.matrix:
            title = self.tr("No points, no time yet")
            body = self.tr("Right answers buy the time for Part 2.")
            stay = Choice(self.tr("Stay in Part 1"), self._resume, "question")
            self.view.dialog.ask(
                title, body, stay, Choice(self.tr("End turn"), self.model.stop), art="time-up"
            )

    def _move(self, way: Direction) -> None:
        self.model.move(way)

    def _ask_to_stop(self) -> None:
        if not self._is_input_held:
            stop = Choice(self.tr("End turn"), self._stop_early, "stop")
            why = self.tr("The time that is left will be lost.")
            self._interrupt(self.tr("End the turn?"), why, stop, art="time-up")

    def _stop_early(self) -> None:
        self._set_paused(False)
        self.model.stop()

    def _stop(self) -> None:
        if not self._is_input_held:
            self.model.stop()

    # From the game

    def _on_events(self, events: list[Event]) -> None:
        field = self.view.field
        match events:
            case [TurnEnded() as ended, *_]:
                self._show_turn_ended(ended)
            case _ if self.model.player.computer:
                return
            case [Answered(attempts=(attempt,)), Earned() as earned]:
                self._show_answer(attempt, earned)
            case [ToolMoved(to=place, took_diamond=took_diamond)]:
                field.glide(place)
                if took_diamond:
                    field.take(place)
                    self.app.sounds.play(Sound.DIAMOND)
                    self._show_scores()
                self._say_where()
            case [ToolStopped(way=way)]:
                field.bump(*way.step)
            case [BatchAppeared(diamonds=diamonds)]:
                field.show_batch(diamonds)
                self._say_where()
            case _:
                self._show_state()

    def _show_state(self) -> None:
        view, state = self.view, self._state
        self._is_showing_answer = False
        self._hold_input()
        self._show_scores()
        view.field.draw_ahead()
        if self.model.player.computer:
            self.model.play_computers_turn()
        elif matrix := state.matrix:
            view.field.set_wand(self.app.roster.profile_of(self.model.player).wand)
            view.field.set_field(matrix.tool, matrix.diamonds, matrix.rocks, state.score.basket)
            view.show_stage(view.field)
            self._say_where()
        elif state.is_asking and state.round and state.round.card:
            category = state.round.card.question.category
            view.stake_picture.show_art(f"gem-{category.value}")
            stake = translate(
                "diamond",
                "{category}: for {count} points",
                "{category}: for {count} point",
                state.points_for(category),
            )
            view.show_verdict(stake.format(category=category.label))
            view.next_button.relabel(self.tr("Next question"))
            view.show_stage(view.question_page)
            self.question.open()
            self.question.read(aloud=self._reads_aloud and not self.model.is_paused)
        else:
            self._show_picker()

    def _say_where(self) -> None:
        if (matrix := self._state.matrix) and matrix.diamonds:
            announce(self.view, narration.directions(matrix, self._state.score.basket))

    def _show_picker(self) -> None:
        view, state = self.view, self._state
        view.show_stage(view.picker_page)
        for category, button in view.category_buttons.items():
            is_stocked = category in self.model.deck.categories
            caption = (
                narration.points(state.points_for(category))
                if is_stocked
                else self.tr("No such questions in this bank")
            )
            button.show_category(category, caption)
            button.setEnabled(is_stocked)
        view.offer_categories(self.model.has_a_choice)
        title, hint = narration.picker_words(state, self.model.has_a_choice)
        view.picker_title.setText(title)
        view.picker_hint.setText(hint)
        view.ask_button.relabel(
            narration.next_step_label(state), "question" if state.can_ask else "play"
        )

    def _show_answer(self, attempt: Attempt, earned: Earned) -> None:
        view, state = self.view, self._state
        text = self.tr("Right! +{points}") if attempt.right else self.tr("Not this time.")
        if earned.bonus:
            text = self.tr("Right! +{points}, and +{bonus} for the streak")
        verdict = text.format(points=earned.points, bonus=earned.bonus)
        self._is_showing_answer = True
        view.show_verdict(verdict, attempt.right)
        self.question.reveal()
        self.question.tell(verdict)
        view.next_button.relabel(narration.next_step_label(state))
        self._show_scores()

    def _show_scores(self) -> None:
        view, state = self.view, self._state
        players, rounds = state.setup.players, narration.round_line(state)
        is_shared = len(players) > 1
        part = self.tr("Part 2: play") if state.matrix else self.tr("Part 1: answer")
        name = self.model.player.name or self.app.roster.guest.label
        title = turn_title(self.model.player) if is_shared else name
        view.banner.show_turn(self.model.player, title, rounds or part)
        view.play_button.setVisible(state.can_ask)  # or else the page's own button leads on
        view.basket_picture.show_art("basket" if state.score.basket else "basket-empty")
        view.points.setText(str(state.score.total))
        view.time_bought.setText(clock_text(state.play_ms))
        rows = [
            Standing(player, str(score.total))
            for player, score in zip(players, state.scores, strict=True)
        ]
        view.standings.show_rows(rows, state.turn)
        streak = self.tr("Streak: {count}. The next right answer adds {bonus}.").format(
            count=state.score.streak, bonus=state.streak_points
        )
        view.message.setText(
            streak if state.streak_points else narration.pace_line(state.rules.pace)
        )

    def _show_turn_ended(self, ended: TurnEnded) -> None:
        state = self._state
        if state.is_over:
            self._end()
            return
        go_on = Choice(self.tr("Ready"), self._show_state, "play")
        art = "basket" if ended.diamonds else "time-up"
        self.view.dialog.ask(*narration.turn_summary(state, ended), go_on, art=art)
