"""Says what happened in a race, what a die would do, and how it ended."""

from qtgames.controllers.game.results import answers_line, shared_result
from qtgames.controllers.rivals import chatter, twists
from qtgames.controllers.snakes import narration as snakes
from qtgames.messages import translate
from qtgames.rules.questions.deck import identity
from qtgames.rules.rivals.actions import Moved
from qtgames.rules.rivals.house_rules import (
    FINISH,
    GEM,
    MENDED,
    RUN_FOR_SHIELD,
    SPARE_SHIELD,
    TAILWIND_STEPS,
    WIN,
)
from qtgames.rules.rivals.moves import Move, step_move
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.pieces import Find
from qtgames.rules.rivals.state import RivalState
from qtgames.views.game.end import Result


def diamonds_text(count: int) -> str:
    return translate("rivals", "{count} diamonds", "{count} diamond", count)


def ends_alike(state: RivalState) -> bool:
    """Both dice lead to one cell and leave the shield the same, so there is nothing to pick."""
    return bool(state.dice) and len({move.after for move in state.choices}) == 1


def invitation(state: RivalState) -> str:
    first, second = state.dice or (0, 1)
    if state.is_finish_certain:
        return translate("rivals", "Either die takes you home!")
    if ends_alike(state):
        return translate("rivals", "Both ways lead to {cell}!").format(cell=state.choices[0].end)
    if state.has_tailwind:
        return translate("rivals", "Tailwind! {steps} more for each die.").format(
            steps=TAILWIND_STEPS
        )
    if first == second:
        return translate("rivals", "A double! Take one die, or both.")
    return translate("rivals", "Pick a die!")


def choice(state: RivalState, move: Move) -> tuple[str, str]:
    """A button's label and its icon. It says where the die leads, and under that what is there."""
    if move.end == state.board.last:
        return translate("rivals", "Finish!"), "flag"
    if move.is_shielded:
        way = translate("rivals", "Snake on {cell}").format(cell=move.end)
        return "\n".join((way, translate("rivals", "Costs shield"))), "shield"
    if move.end > move.landing:
        way, glyph = translate("rivals", "Up to {cell}"), "up"
    elif move.end < move.landing:
        way, glyph = translate("rivals", "Down to {cell}"), "down"
    elif move.bounces:
        way, glyph = translate("rivals", "Bounce to {cell}"), "toadstool"
    else:
        way, glyph = translate("rivals", "On to {cell}"), "next"
    way = way.format(cell=move.end)
    if not (prize := _prize_at(state, move.end)):
        return way, glyph
    return "\n".join((way, prize[0])), prize[1] if glyph == "next" else glyph


def _prize_at(state: RivalState, cell: int) -> tuple[str, str] | None:
    find = state.pieces.find_at(cell, state.racer.bag)
    if diamonds := state.pieces.diamonds_for(find):
        return diamonds_text(diamonds), "chest" if find is Find.CHEST else "feather"
    if find is Find.LAMB:
        return translate("rivals", "A lamb"), "lamb"
    if find is Find.KEY:
        return translate("rivals", "A key"), "key"
    return (diamonds_text(GEM), "diamond") if cell in state.racer.gems else None


def arrival(state: RivalState, moved: Moved) -> str:
    move, board = moved.move, state.board
    bag = state.racers[moved.seat].bag
    if moved.prize:
        line = translate("rivals", "The finish! {diamonds}!")
    elif moved.find:
        line = twists.found(moved.find, bag)
    elif move.is_shielded:
        line = translate("rivals", "Your shield stops the snake!")
    elif move.end > move.landing:
        line = translate("snakes", "A ladder! Up to {cell}.")
    elif move.end < move.landing:
        line = translate("snakes", "A snake! Down to {cell}.")
    elif moved.gem:
        line = translate("rivals", "You found {diamonds}!")
    elif move.bounces:
        line = translate("rivals", "Boing! On to {cell}.")
    elif move.end in state.pieces.toadstools:
        line = translate("rivals", "Only a throw bounces.")
    elif move.end in board.snakes:
        line = translate("rivals", "Shh! The snake is asleep.")
    elif move.end in board.ladders:
        line = translate("rivals", "Only a throw climbs a ladder.")
    elif not moved.dice and move.landing > move.start + 1:
        line = translate("rivals", "The wind blows you to {cell}!")
    else:
        line = translate("snakes", "Forward to {cell}!")
    line = line.format(cell=move.end, diamonds=diamonds_text(moved.diamonds))
    return f"{state.setup.players[moved.seat].name}: {line}" if _people(state) > 1 else line


def heading(state: RivalState) -> str:
    """Beside the question. A second line is set smaller."""
    racer, is_asking = state.racer, state.phase is Phase.ASKING
    if is_asking:
        name = state.setup.players[state.turn].name
        whose = translate("snakes", "For {name}").format(name=name)
        first = whose if _people(state) > 1 else translate("snakes", "Your question")
        if state.is_mending and _people(state) == 1 and racer.home_in is not None:
            has_won = racer.home_in == state.won_in
            made_it = translate("rivals", "You made it!")
            first = translate("snakes", "You win!") if has_won else made_it
        return f"{first}\n{_stake(state)}"
    if not state.is_right:
        hasty = translate("rivals", "No hurry. Look at the answer for a moment.")
        kind = "" if state.is_mending else _coming_step(state)
        first = translate("snakes", "Not this time.")
        return f"{first}\n{hasty if racer.learner.was_hasty else kind}"
    return translate("snakes", "Right!")


def run_reward(diamonds: int) -> tuple[str, str]:
    """A heading, and the line under it."""
    if diamonds:
        return f"+{diamonds_text(diamonds)}", translate("rivals", "Three right in a row")
    return translate("rivals", "A shield!"), translate("rivals", "It stops one snake.")


def way_on(state: RivalState) -> tuple[str, str]:
    """The label and the icon of the button under the question."""
    if state.is_mending:
        return translate("snakes", "Go on"), "next"
    if state.phase is Phase.ASKING or state.is_right:
        return translate("rivals", "Throw the dice"), "dice"
    return translate("rivals", "Take a step"), "next"


def result(state: RivalState) -> Result:
    """Whoever gets home is celebrated, first or not."""
    players, racers = state.setup.players, state.racers
    people = [seat for seat in state.setup.seats if not players[seat].computer]
    texts = [
        translate("rivals", "Finish")
        if cell == state.board.last
        else snakes.position(state.board, cell)[0]
        for cell in state.cells
    ]
    # On the podium, an earlier lap comes before a later one, and any before a cell on the way.
    laps = [0 if racer.home_in is None else state.lap + 1 - racer.home_in for racer in racers]
    scores = [cell + ahead for cell, ahead in zip(state.cells, laps, strict=True)]
    title, lines = shared_result(state, texts).title, [answers_line(state)]
    is_anyone_home = any(racers[seat].home_in is not None for seat in people)
    if len(people) == 1 and is_anyone_home:
        if state.winners == tuple(people):
            title = translate("snakes", "You win!")
            prize = translate("rivals", "First home: {diamonds}")
            lines.insert(0, prize.format(diamonds=diamonds_text(FINISH + WIN)))
        elif people[0] not in state.winners:
            title = translate("rivals", "You made it!")
            first = translate("rivals", "{name} got there first, and cheered you home.")
            lines.insert(0, first.format(name=players[state.winners[0]].name))
        if (bag := racers[people[0]].bag).lambs:
            flock = translate("rivals", "Lambs brought home: {count}, for {diamonds}")
            lines.insert(
                -1, flock.format(count=bag.lambs, diamonds=diamonds_text(bag.worth_at_home))
            )
    text = "\n".join(filter(None, lines))
    remark = chatter.on_podium(state)
    return Result(title, text, "trophy", is_anyone_home, players, scores, texts, remark)


def _people(state: RivalState) -> int:
    return sum(not player.computer for player in state.setup.players)


def _coming_step(state: RivalState) -> str:
    if step_move(state.board, state.racer.position, state.has_tailwind).end in state.board.ladders:
        return translate("rivals", "You take a step, but only a throw climbs the ladder.")
    return translate("rivals", "You still take a step.")


def _stake(state: RivalState) -> str:
    card = state.round and state.round.card
    if state.is_mending:
        line = translate("rivals", "Get it right to win {diamonds}!")
        return line.format(diamonds=diamonds_text(MENDED))
    if card and identity(card.question) in state.racer.learner.missed:
        return translate("rivals", "A second chance!")
    position, learner = state.racer.position, state.racer.learner
    if position.run == RUN_FOR_SHIELD - 1:
        if not position.has_shield:
            return translate("rivals", "One more right answer wins a shield!")
        line = translate("rivals", "One more right answer wins {diamonds}!")
        return line.format(diamonds=diamonds_text(SPARE_SHIELD))
    if learner.gathered > learner.diamonds:
        return translate("rivals", "Right answers let you keep all your diamonds.")
    return translate("rivals", "Get it right to throw the dice.")
