"""The words of Treasure hunt."""

from itertools import groupby, pairwise

from qtgames.controllers.game.results import answers_line, shared_result
from qtgames.conventions import list_text
from qtgames.games.treasure import TREASURE
from qtgames.messages import translate
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.treasure import wording
from qtgames.rules.treasure.cave import Cell
from qtgames.rules.treasure.crowns import crowns_of
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.state import MOVES_FOR_RIGHT, MOVES_FOR_WRONG, TreasureState
from qtgames.views.game.end import Result
from qtgames.views.kit.notes import Note

_GLYPHS = {
    Twist.ROCKS: "rock",
    Twist.CHAINS: "chain",
    Twist.GOLDEN_GEM: "sparkle",
    Twist.BAT: "bat",
    Twist.CHEST: "chest",
    Twist.TUNNEL: "tunnel",
    Twist.RAINBOW_GEM: "rainbow",
    Twist.LEAP: "leap",
}


def how_to_play(state: TreasureState) -> list[Note]:
    buying = translate(
        "treasure",
        "A right answer buys {count} moves, and a wrong one {wrong}. "
        "A question that you miss comes again.",
        "A right answer buys {count} move, and a wrong one {wrong}. "
        "A question that you miss comes again.",
        MOVES_FOR_RIGHT,
    ).format(wrong=MOVES_FOR_WRONG)
    walking = translate(
        "treasure", "Click a cell to walk there. There is no clock, so look for the richest way."
    )
    keys = translate(
        "treasure",
        "A to F or 1 to 6 answer, S skips, Space goes on, the arrows or W, A, S and D walk, "
        "B shows the best way, Esc pauses.",
    )
    keys += " " + translate("treasure", "Backspace steps back.")
    if state.rules.tunnel:
        keys += " " + translate("treasure", "Space goes through the tunnel.")
    if state.rules.leap:
        keys += " " + _leap_keys()
    crown = translate(
        "treasure",
        "Find the most that a hunt allows, and its crown is yours. "
        "Step back takes back a walk, three times in each hunt.",
    )
    twists = state.rules.twists(state.rules.rounds)
    return [
        Note("question", translate("treasure", "Answers buy moves"), buying),
        Note("footprints", translate("treasure", "Moves find gems"), walking),
        *(Note(_GLYPHS[twist], twist_name(twist), wording.twist_line(twist)) for twist in twists),
        Note("crown", translate("treasure", "Crowns"), crown),
        Note("diamond", translate("treasure", "Your purse"), _purse_line()),
        Note("keyboard", translate("diamond", "Keys"), keys),
    ]


def twist_name(twist: Twist) -> str:
    return {
        Twist.ROCKS: translate("treasure", "Something in the way"),
        Twist.CHAINS: translate("treasure", "Colour chains"),
        Twist.GOLDEN_GEM: translate("treasure", "The golden gem"),
        Twist.BAT: translate("treasure", "The gem thief"),
        Twist.CHEST: translate("treasure", "The locked chest"),
        Twist.TUNNEL: translate("treasure", "The tunnel"),
        Twist.RAINBOW_GEM: translate("treasure", "The rainbow gem"),
        Twist.LEAP: translate("treasure", "Leap with your friend"),
    }[twist]


def round_line(state: TreasureState) -> str:
    line = translate("treasure", "Hunt {round} of {count}")
    return line.format(round=state.round_number, count=state.rules.rounds)


def next_label(state: TreasureState) -> str:
    """Most places have no cave."""
    is_setting_out = not (state.has_questions_left or state.hunt)
    return translate("treasure", "To the gems") if is_setting_out else wording.next_label(state)


def haul_line(state: TreasureState, haul: int, best: int) -> str:
    if haul or state.setup.players[state.turn].computer:
        return wording.haul_line(state, haul, best)
    return translate("treasure", "That was tricky!\nThe best way finds {best}.").format(best=best)


def aiming_line() -> str:
    return translate("treasure", "Pick any gem to leap to. It takes one move.")


def landing_line(hunt: Hunt, cell: Cell) -> str:
    line = translate("treasure", "Row {row}, column {column}: +{worth}")
    return line.format(row=cell[0] + 1, column=cell[1] + 1, worth=hunt.step(cell).haul - hunt.haul)


def _leap_keys() -> str:
    return translate("treasure", "L calls your friend, the arrows pick a gem, and Space leaps.")


def directions(hunt: Hunt) -> str:
    """For a player who cannot see the cave: the way to the nearest gem, and what it gives."""
    if hunt.must_leap:
        return f"{aiming_line()} {_leap_keys()}"
    route = hunt.route_to(hunt.within_reach()[0])
    ways = {
        Direction.UP.step: translate("treasure", "up {count}"),
        Direction.DOWN.step: translate("treasure", "down {count}"),
        Direction.LEFT.step: translate("treasure", "left {count}"),
        Direction.RIGHT.step: translate("treasure", "right {count}"),
    }
    steps = ((to[0] - at[0], to[1] - at[1]) for at, to in pairwise((hunt.cell, *route)))
    tunnel = translate("treasure", "through the tunnel")
    legs = list_text(
        ways.get(step, tunnel).format(count=len(list(leg))) for step, leg in groupby(steps)
    )
    line = translate("treasure", "Moves: {moves}. Basket: {haul}. Nearest gem: {legs}.")
    return line.format(moves=hunt.moves_left, haul=hunt.haul, legs=legs)


def result(state: TreasureState) -> Result:
    if len(state.learners) > 1:
        return shared_result(state, list(map(TREASURE.score_text, state.totals)))
    learner, crowns = state.learner, crowns_of(state)
    lines = [answers_line(state)]
    if any(crowns):
        line = translate("treasure", "Crowns: {won} of {count}")
        lines.append(line.format(won=sum(crowns), count=len(crowns)))
    art = "basket" if learner.gathered else "basket-empty"
    text = "\n".join(filter(None, lines))
    return Result(TREASURE.score_text(learner.gathered), text, art, learner.gathered > 0)


def _purse_line() -> str:
    return translate("treasure", "Right answers in a row make room for more in your purse.")
