"""A live game of Treasure hunt."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker

from qtgames.models.game.mode import ModeModel
from qtgames.rules.game import Skip
from qtgames.rules.players.player import Computer
from qtgames.rules.treasure.actions import Enter, Leave, SeeBest, StepBack, Walk
from qtgames.rules.treasure.cave import Cave, Cell
from qtgames.rules.treasure.crowns import is_perfect
from qtgames.rules.treasure.generator import draw_cave
from qtgames.rules.treasure.solver import best_hunt, greedy_hunt
from qtgames.rules.treasure.state import TreasureState


class TreasureModel(ModeModel[TreasureState]):
    """Its countdown runs while the solution of a missed question must stay."""

    gentle_seats: Collection[int] = ()  # the youngest, whose caves need no planning
    has_rich_gold = False
    _made: tuple[tuple[int, int, int], Cave] | None = None

    @property
    def held_ms(self) -> int:
        return max(0, self.state.held_until - self.elapsed_ms)

    def go_on(self) -> None:
        """To the next question, into the cave, or out of one that is done."""
        state = self.state
        if state.is_over or state.is_asking or self.held_ms or self.is_paused:
            return
        if state.hunt:
            if state.hunt.is_done:
                self._do(Leave)
        elif state.has_questions_left:
            self._ask_next(is_ending=state.is_mending)
        else:
            self._do(Enter, self.next_cave())

    def next_cave(self) -> Cave:
        """For the moves that have been bought. It is kept, so it can be made and solved ahead."""
        state = self.state
        wanted = (state.turn, state.round_number, state.moves)
        if not self._made or self._made[0] != wanted:
            rng = self._chance.for_draw(f"cave {state.turn}", state.round_number)
            is_gentle = state.turn in self.gentle_seats or not state.twists
            cave = draw_cave(
                rng,
                state.moves,
                state.twists,
                state.rules.place,
                is_gentle=is_gentle,
                is_tricky=not is_gentle and state.round_number > 1,
                has_rich_gold=self.has_rich_gold,
                has_keen_bat=True,
            )
            self._made = (wanted, best_hunt(cave, state.moves).cave)
        return self._made[1]

    @property
    def can_step_back(self) -> bool:
        """Not from a crown, which a stray key would lose."""
        hunt = self.state.hunt
        is_open = hunt is not None and not is_perfect(hunt) and not self.player.computer
        return is_open and self.state.can_step_back

    def step_back(self, *, to_start: bool = False) -> None:
        if self.can_step_back:
            self._do(StepBack, to_start)

    def see_best(self) -> None:
        if self.can_step_back and self.state.hunt and self.state.hunt.is_done:
            self._do(SeeBest)

    def skip(self) -> None:
        if self.state.can_skip:
            self._do(Skip)
            self.go_on()

    def walk_to(self, cell: Cell, *, is_leaping: bool = False) -> bool:
        """False for a rock, and for a cell that is too far."""
        hunt = self.state.hunt
        if not hunt or hunt.is_done or self.player.computer:
            return False
        route = hunt.route_to(cell, is_leaping=is_leaping)
        if is_near := 0 < len(route) <= hunt.moves_left:
            self._do(Walk, route)
        return is_near

    def play_computers_turn(self) -> None:
        """All at once, up to the end of its walk, which is then there to be watched."""
        computer = self.player.computer
        if not computer or self.is_paused or self.state.is_over:
            return
        with QSignalBlocker(self):  # stored and shown once, not answer by answer
            while not (hunt := self.state.hunt):
                self.go_on()
                self._respond_for_computers()
        if not hunt.route:
            plan = best_hunt if computer is Computer.EXPERT else greedy_hunt
            self._do(Walk, plan(hunt.cave, hunt.moves).route)

    def _set_clocks(self) -> None:
        super()._set_clocks()
        self.countdown.stop()
        if self.held_ms:
            look_ms = self.state.learner.look_ms
            self.countdown.run(look_ms, self.state.held_until - look_ms)
        else:  # the wait may have ended with its timer still in the queue
            self.countdown.changed.emit(0, 0)
