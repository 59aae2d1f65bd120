"""Fills the pages of Treasure hunt's screen from the state."""

from qtgames.controllers.game.results import turn_title
from qtgames.controllers.treasure import narration
from qtgames.games.treasure import TREASURE
from qtgames.messages import translate
from qtgames.rules.treasure import wording
from qtgames.rules.treasure.cave import Cave
from qtgames.rules.treasure.crowns import crowns_of
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.state import MOVES_FOR_RIGHT, TreasureState
from qtgames.views.game.standings import Standing
from qtgames.views.treasure.screen import TreasureScreen


class Display:
    def __init__(self, view: TreasureScreen) -> None:
        self._view = view
        self._ended: Cave | None = None  # the latest whose best haul has been shown

    def show_start(self, state: TreasureState) -> None:
        is_shared = len(state.learners) > 1
        title = turn_title(state.setup.players[state.turn]) if is_shared else TREASURE.title
        line = translate("treasure", "Right answers buy moves. Moves find gems!")
        self._ended = None
        self._show_intro(state, None, title, line)

    def show_twist(self, state: TreasureState, twist: Twist) -> None:
        self._show_intro(state, twist, narration.twist_name(twist), wording.twist_line(twist))

    def show_question(self, state: TreasureState) -> None:
        view = self._view
        view.show_page(view.question_page, *[view.skip_button] * state.can_skip)
        skip = translate("treasure", "Skip ({count} left)")
        view.skip_button.relabel(skip.format(count=state.skips[state.turn]))
        view.say(wording.question_line(state))
        self.show_progress(state)

    def show_answer(self, state: TreasureState, verdict: str, is_right: bool) -> None:
        view = self._view
        view.show_page(view.question_page, view.next_button)
        view.next_button.relabel(narration.next_label(state))
        view.say(verdict, is_good=is_right)
        view.meter.show_moves(state.moves, _most_moves(state), hops=True)

    def show_cave(self, state: TreasureState, hunt: Hunt) -> None:
        self._view.show_page(self._view.cave, self._view.tip_picture)
        self.show_tip(state)
        self.show_steps_back(state)
        self.show_progress(state, hunt)

    def show_steps_back(self, state: TreasureState) -> None:
        button, label = self._view.back_button, translate("treasure", "Step back ({count} left)")
        self._view.take_focus()
        button.relabel(label.format(count=state.steps_back))
        may_try = state.can_step_back and not state.setup.players[state.turn].computer
        for each in (button, self._view.again_button):
            each.setEnabled(may_try)
        self._label_best_way(ends_tries=may_try)

    def show_tip(self, state: TreasureState) -> None:
        view, player = self._view, state.setup.players[state.turn]
        twist = wording.twist_to_explain(state)
        if twist is Twist.LEAP and state.hunt and not state.hunt.can_leap:  # it has been spent
            twist = Twist.CHAINS if state.hunt.cave.chains else None
        view.tip_picture.show_tip(twist, state.rules.place, player)
        walking = translate("treasure", "Click a gem to walk there.")
        line = wording.twist_line(twist) if twist else walking
        if not (state.hunt and state.hunt.cave is self._ended):  # or else the crown's price stays
            view.say(turn_title(player) if player.computer else line)

    def show_haul(self, state: TreasureState, haul: int, best: int) -> None:
        view = self._view
        self._ended = state.hunt.cave if state.hunt else None
        offers = [view.best_button] * (haul < best)
        if offers and state.can_step_back and not state.setup.players[state.turn].computer:
            offers.append(view.again_button)
        view.show_page(view.cave, view.bars, view.next_button, *offers)
        view.next_button.relabel(narration.next_label(state))
        view.say(narration.haul_line(state, haul, best), is_good=haul == best)
        view.bars.setAccessibleDescription(view.message.text())
        view.bars.show_hauls(haul, best)
        if haul == best:
            view.back_button.setEnabled(False)
            won = (*crowns_of(state, state.turn), True)
            view.crowns.show_crowns(won, state.rules.rounds, is_new=True)

    def show_progress(self, state: TreasureState, shown: Hunt | None = None) -> None:
        """`shown` is the hunt as far as the token has walked it, which the rules are ahead of."""
        view, players, totals = self._view, state.setup.players, list(state.totals)
        if shown:
            totals[state.turn] = total_at(state, shown)
        if shown and shown.cave is self._ended:
            line = translate("treasure", "{haul} so far. Find {best} for the crown!")
            view.say(line.format(haul=shown.haul, best=best_hunt(shown.cave, shown.moves).haul))
        view.crowns.show_crowns(crowns_of(state, state.turn), state.rules.rounds)
        player = view.bars.player = players[state.turn]
        title = turn_title(player) if len(players) > 1 else player.name or TREASURE.title
        view.banner.show_turn(player, title, narration.round_line(state))
        rows = [Standing(each, str(total)) for each, total in zip(players, totals, strict=True)]
        view.standings.show_rows(rows, state.turn)
        view.total_picture.show_art("basket" if totals[state.turn] else "basket-empty")
        view.total.setText(TREASURE.score_text(totals[state.turn]))
        view.meter.show_moves(shown.moves_left if shown else state.moves, _most_moves(state))

    def _label_best_way(self, ends_tries: bool) -> None:
        button = self._view.best_button
        label = translate("treasure", "Best way")
        tip = translate("treasure", "Watch the best way (B)")
        if ends_tries:
            label = translate("treasure", "Best way (no retry)")
            tip += "\n" + translate("treasure", "You give up Try again and your steps back.")
        button.relabel(label)
        button.setToolTip(tip)
        button.setAccessibleDescription(tip)

    def _show_intro(self, state: TreasureState, twist: Twist | None, title: str, line: str) -> None:
        view = self._view
        view.show_page(view.intro_page, view.next_button)
        view.intro_title.setText(title)
        view.intro_picture.show_tip(twist, state.rules.place, state.setup.players[state.turn])
        view.intro_line.setText(line)
        view.next_button.relabel(translate("treasure", "Go!"))
        view.say(state.rules.place.label)
        self.show_progress(state)


def total_at(state: TreasureState, shown: Hunt) -> int:
    """The player's diamonds of the whole game, when the token has walked that far."""
    return state.learner.gathered - (state.hunt.haul - shown.haul if state.hunt else 0)


def _most_moves(state: TreasureState) -> int:
    """Second chances before the last cave can buy more moves than a turn usually has."""
    return max(MOVES_FOR_RIGHT * state.rules.questions, state.moves)
