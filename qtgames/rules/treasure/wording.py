"""The words that Treasure hunt has both in the window and on a pupil's device."""

from qtgames.messages import translate
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.state import TreasureState


def twist_line(twist: Twist) -> str:
    return {
        Twist.ROCKS: translate("treasure", "Find a short way round."),
        Twist.CHAINS: translate("treasure", "The same colour in a row is worth more."),
        Twist.GOLDEN_GEM: translate("treasure", "The golden gem fades with every move."),
        Twist.BAT: translate("treasure", "The bat moves when you do. Get there first!"),
        Twist.CHEST: translate("treasure", "Fetch the key, and then open the chest."),
        Twist.TUNNEL: translate("treasure", "The tunnel is a short cut. It takes one move."),
        Twist.RAINBOW_GEM: translate("treasure", "The rainbow gem joins two colours in one chain."),
        Twist.LEAP: translate("treasure", "Click your friend, then any gem. You have one leap!"),
    }[twist]


def new_twist(state: TreasureState) -> Twist | None:
    """The one that this round's cave introduces."""
    earlier = state.rules.twists(state.round_number - 1) if state.round_number > 1 else ()
    return state.twists[-1] if state.twists != earlier else None


def twist_to_explain(state: TreasureState) -> Twist | None:
    """The newest. Rocks explain themselves, so how to walk takes their place."""
    return next((each for each in reversed(state.twists) if each is not Twist.ROCKS), None)


def question_line(state: TreasureState) -> str:
    if state.is_second_chance or state.is_mending:
        return translate("treasure", "Have another go!")
    line = translate("diamond", "Question {number} of {count}")
    return line.format(number=state.turn_answers + 1, count=state.rules.questions)


def verdict(state: TreasureState, is_right: bool, moves: int) -> str:
    if is_right:
        words = translate("treasure", "Right!")
    elif state.learner.was_hasty:
        words = translate("treasure", "No hurry! Have a good look.")
    else:
        words = translate("treasure", "Good try!")
    bought = translate("treasure", "+{count} moves", "+{count} move", moves)
    return f"{words} {bought}" if moves else words


def next_label(state: TreasureState) -> str:
    if state.has_questions_left:
        return translate("treasure", "Next")
    if not state.hunt:
        return translate("treasure", "To the cave")
    return translate("treasure", "Finish") if state.is_last_turn else translate("treasure", "Next")


def haul_line(state: TreasureState, haul: int, best: int) -> str:
    player = state.setup.players[state.turn]
    if player.computer:
        line = translate("treasure", "{name} found {haul} of {best}.")
    elif haul == best:
        line = translate("treasure", "Perfect! Nobody could find more than {best}.")
    elif haul:
        line = translate("treasure", "You found {haul}!\nThe best way finds {best}.")
    else:
        line = translate("treasure", "A tricky cave!\nThe best way finds {best}.")
    return line.format(name=player.name, haul=haul, best=best)
