"""How to play Rival race, under the rules in force."""

from collections.abc import Iterator

from qtgames.controllers.rivals import twists
from qtgames.controllers.rivals.narration import diamonds_text
from qtgames.messages import translate
from qtgames.rules.rivals.house_rules import FINISH, GEM, SPARE_SHIELD, TAILWIND_STEPS, WIN
from qtgames.rules.rivals.state import RivalState
from qtgames.views.kit.notes import Note


def how_to_play(state: RivalState) -> Iterator[Note]:
    rules = state.rules
    goal = translate("snakes", "The first there wins.")
    wind = translate("rivals", "Then a tailwind adds {steps} to each move, until you are home.")
    wind = wind.format(steps=TAILWIND_STEPS)
    yield Note(
        "flag",
        translate("snakes", "Reach {last}").format(last=state.board.last),
        f"{goal} {wind}" if rules.tailwind else goal,
    )
    yield Note(
        "dice",
        translate("rivals", "Answer, throw and pick"),
        translate(
            "rivals",
            "A right answer throws two dice: click the cell or the die that you want. A wrong "
            "one takes one step, on which no snake or ladder acts, and its question comes again.",
        ),
    )
    yield from map(twists.note, rules.twists)
    if rules.shields:
        text = translate(
            "rivals",
            "Three right answers in a row earn a shield, which stops one snake. If you still "
            "have yours, they earn {diamonds}.",
        )
        yield Note(
            "shield",
            translate("rivals", "The shield"),
            text.format(diamonds=diamonds_text(SPARE_SHIELD)),
        )
    on_cells = translate("rivals", "Stop on diamonds to take them: {gem} a cell.")
    text = translate(
        "rivals",
        "The finish gives {finish}, and {win} more to the first there. Right answers make room "
        "for them in your purse.",
    )
    text = f"{on_cells} {text}" if rules.gems and state.board.questions else text
    text = text.format(gem=GEM, finish=FINISH, win=WIN)
    yield Note("diamond", translate("rivals", "Diamonds"), text)
    yield Note(
        "keyboard",
        translate("snakes", "Keys"),
        translate(
            "rivals",
            "An option’s letter answers, Space goes on, the left or right arrow picks a die, and "
            "Esc pauses.",
        ),
    )
