"""Acts out what the rules have already done, one step after another."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtgames.controllers.rivals import chatter, narration, pace
from qtgames.controllers.rivals.display import Display
from qtgames.controllers.shell import Shell
from qtgames.models.game.clocks import Stopwatch
from qtgames.models.game.countdown import Countdown
from qtgames.models.sound.effects import Sound
from qtgames.rules.rivals.actions import Moved, Thrown
from qtgames.rules.rivals.pieces import Find
from qtgames.rules.rivals.state import RivalState
from qtgames.views.kit.announce import announce
from qtgames.views.rivals.screen import RivalsScreen

_FIND_SOUNDS: dict[Find | None, Sound] = {Find.LAMB: Sound.CHAIN, Find.KEY: Sound.SHIELD}


class _Step(NamedTuple):
    begin: Callable[[], object]
    takes_time: bool  # its end is then signalled
    sound: Sound | None = None


class Playback(QObject):
    """A rest is on the clock and no animation, so a turn can be followed with motion off too."""

    finished = Signal()

    def __init__(self, view: RivalsScreen, display: Display, app: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self.is_busy = False
        self._view, self._display, self._sounds = view, display, app.sounds
        self._steps: deque[_Step] = deque()
        self._is_paused = self._is_waiting = self._is_hopping = self._is_explaining = False
        self._watch = Stopwatch(app.clock)
        self._rest = Countdown(self._watch, self)
        for ended in (view.tray.settled, view.board.moved, view.flight.landed, self._rest.expired):
            ended.connect(self._next)
        view.board.stepped.connect(self._sound_hop)

    def rest(self, milliseconds: int) -> None:
        self._animate(partial(self._rest.run, milliseconds))
        self._start()

    def show_throw(self, state: RivalState, thrown: Thrown) -> None:
        self._display.show_moving(state, thrown.seat)
        self._display.show_dice(state, thrown.seat)
        self._view.message.setText("")
        self._animate(partial(self._view.tray.throw, thrown.dice, pace.THROW_MS), Sound.DIE)
        self._start()

    def show_move(self, state: RivalState, moved: Moved) -> None:
        self._display.show_moving(state, moved.seat)
        if state.setup.players[moved.seat].computer:
            self._add_rivals_turn(state, moved)
        else:
            self._add_persons_move(state, moved)
        self._start()

    def set_paused(self, is_paused: bool) -> None:
        """No step begins in a pause, as nobody would see it."""
        self._is_paused = is_paused
        if self._is_waiting:
            self._next()

    def abandon(self) -> None:
        self.is_busy = self._is_paused = self._is_waiting = False
        self._steps.clear()
        for part in (self._rest, self._view.tray, self._view.flight):
            part.stop()

    def _add_persons_move(self, state: RivalState, moved: Moved) -> None:
        view, display, move = self._view, self._display, moved.move
        if not moved.dice:  # after a throw, it may be saying why no die had to be picked
            view.message.setText("")
        board = state.board
        self._is_explaining = move.end in {*board.snakes, *board.ladders, *state.pieces.toadstools}
        self._add_hop(moved, pace.hop_ms(move))
        self._add_bounces(moved, pace.BOUNCE_MS)
        self._at_once(partial(view.message.setText, narration.arrival(state, moved)))
        self._at_once(partial(display.say, state, chatter.about_person(state, moved)))
        self._add_jump(moved, pace.JUMP_MS)
        if move.end == move.landing and state.board.jump_from(move.end):
            self._at_once(partial(view.board.dim_cell, move.end))
        celebrates = moved.prize and not state.is_over  # otherwise the end sheet does
        if celebrates:
            self._at_once(view.confetti.burst)
        if moved.diamonds:
            self._at_once(partial(display.show_pieces, state))
            self._animate(partial(view.fly_gems, move.end, moved.diamonds), Sound.DIAMOND)
        self._at_once(partial(display.show_racers, state, moved.seat))
        if celebrates:  # it is over before the next question comes
            self._animate(partial(self._rest_from_now, pace.HOME_MS), Sound.WIN)
            self._at_once(view.confetti.stop)
        elif not moved.diamonds:  # their flight is pause enough
            beat = partial(self._rest_from_now, pace.beat_ms(state, moved))
            self._animate(beat, _FIND_SOUNDS.get(moved.find))

    def _add_rivals_turn(self, state: RivalState, moved: Moved) -> None:
        say = partial(self._display.say, state, seat=moved.seat)
        if not self._is_explaining:  # a person's move is old news, but a rule takes time to read
            self._view.message.setText("")
        self._at_once(partial(say, chatter.own_turn(state, moved)))
        if moved.dice:
            self._display.show_dice(state, moved.seat)
            throw = partial(self._view.tray.throw, moved.dice, pace.RIVAL_THROW_MS)
            self._animate(throw, Sound.DIE)
        else:
            self._animate(partial(self._rest.run, pace.RIVAL_THROW_MS))
        self._add_hop(moved, pace.hop_ms(moved.move, is_rivals=True))
        self._at_once(partial(say, chatter.own_arrival(state, moved)))
        move = moved.move
        leaps = len(move.bounces) + (move.is_shielded or move.end != move.landing)
        self._add_bounces(moved, pace.RIVAL_JUMP_MS // max(1, leaps))
        self._add_jump(moved, pace.RIVAL_JUMP_MS // max(1, leaps))
        self._at_once(partial(self._display.show_racers, state))
        self._animate(partial(self._rest.run, pace.RIVAL_TURN_MS))

    def _add_hop(self, moved: Moved, milliseconds: int) -> None:
        hop = partial(self._view.board.hop, moved.seat, moved.move.counted, milliseconds)
        self._animate(hop, Sound.STEP)

    def _add_bounces(self, moved: Moved, milliseconds: int) -> None:
        for cell in (*moved.move.bounces, moved.move.landing)[1:]:
            bounce = partial(self._view.board.bounce, moved.seat, cell, milliseconds)
            self._animate(bounce, Sound.LADDER)

    def _add_jump(self, moved: Moved, milliseconds: int) -> None:
        board, seat, move = self._view.board, moved.seat, moved.move
        if move.is_shielded:
            self._animate(partial(board.refuse, seat, pace.SHIELD_MS), Sound.SHIELD)
        elif move.end > move.landing:
            self._animate(partial(board.climb, seat, move.end, milliseconds), Sound.LADDER)
        elif move.end < move.landing:
            self._animate(partial(board.slide, seat, move.end, milliseconds), Sound.SNAKE)

    def _rest_from_now(self, milliseconds: int) -> None:
        self._rest.run(milliseconds, self._watch.elapsed_ms)

    def _animate(self, begin: Callable[[], object], sound: Sound | None = None) -> None:
        self._steps.append(_Step(begin, True, sound))

    def _at_once(self, begin: Callable[[], object]) -> None:
        self._steps.append(_Step(begin, False))

    def _start(self) -> None:
        self.is_busy = True
        self._watch.set_running(True)
        self._watch.reset()
        self._next()

    def _next(self) -> None:
        self._is_waiting = self._is_paused and self.is_busy
        if self._is_waiting or not self.is_busy:
            return
        if not self._steps:
            self.is_busy = False
            announce(self._view, self._view.message.text(), self._view.talk.accessibleName())
            self.finished.emit()
            return
        step = self._steps.popleft()
        self._is_hopping = step.sound is Sound.STEP
        if step.sound and not self._is_hopping:
            self._sounds.play(step.sound)
        step.begin()
        if not step.takes_time:
            self._next()

    def _sound_hop(self) -> None:
        if self._is_hopping:
            self._sounds.play(Sound.STEP)
