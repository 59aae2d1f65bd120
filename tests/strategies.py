"""Random setups, and a random player for the models."""

from hypothesis import strategies as st

from qtgames.models.snakes import SnakesModel
from qtgames.rules.diamond.house_rules import DiamondRules, Pace
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.players.player import COLOURS, TOKENS, Computer, Player
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.round import Marked
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.house_rules import SnakesRules
from tests.driver import wake_countdowns


@st.composite
def snakes_rules(draw):
    switches = ("repeat_bonus", "exact_finish", "jumps_after_question", "equal_turns")
    values = {name: draw(st.booleans()) for name in (*switches, "answer_to_roll", "teacher_led")}
    return SnakesRules(
        game_minutes=draw(st.sampled_from([0, 1, 3, 60])),
        question_seconds=draw(st.sampled_from([0, 5, 10, 180])),
        question_steps=draw(st.sampled_from([0, 1, 6, 20])),
        everyone_answers=values["answer_to_roll"] and draw(st.booleans()),
        **values,
    )


diamond_rules = st.builds(
    DiamondRules,
    st.sampled_from(Pace),
    st.integers(0, 3),
    st.integers(1, 3),
    st.booleans(),
    st.integers(0, 10),
)
players = st.builds(
    Player,
    st.text(max_size=5),
    st.sampled_from(TOKENS),
    st.sampled_from(COLOURS),
    st.none() | st.sampled_from(Category),
    st.sampled_from([None, 0, 5, 30]),
    st.sampled_from([None, None, None, *Computer]),
)
seats = st.lists(players, min_size=1, max_size=6).map(tuple)
setups = {
    "snakes": st.builds(GameSetup, seats, snakes_rules()),
    "diamond": st.builds(GameSetup, seats, diamond_rules),
}


def press_something(model, clock, rng):
    """Due or not, as a child would."""
    clock.seconds += rng.choice([0, 0.25, 0.25, 1, 6])
    if rng.random() < 0.8:  # a timer can be late
        wake_countdowns(model)
    asked = model.state.round

    def answer(seat=None):
        is_known = asked and asked.card and rng.random() < 0.7
        stray = rng.choice([0, 1, 2, 9, frozenset([0, 1]), "7", "seven"])
        choice = asked.card.key.guess(rng, is_right=True) if is_known else stray
        if asked and asked.is_being_marked:
            choice = Marked(bool(is_known))
        model.respond(model.state.turn if seat is None else seat, choice)

    def answer_for_all():
        if asked and asked.can_be_marked:
            model.reveal()
            return
        for seat in model.state.setup.seats:
            answer(seat)
        model.reveal()

    if isinstance(model, SnakesModel):
        presses = [model.roll, model.ask, model.submit, answer, answer_for_all] * 8
        presses += [lambda: answer(rng.randrange(7)), lambda: model.withdraw(rng.randrange(7))]
        presses += [lambda: model.ask(aloud=True), model.end_reading]
        presses += [model.skip, model.undo, model.let_computer_think]
        if model.state.rules.teacher_led and rng.random() < 0.1:
            presses += [lambda: model.add_time(1), lambda: model.add_time(1), model.end_now]
    else:
        presses = [
            lambda: model.ask(rng.choice(list(Category))),
            answer,
        ] * 3
        presses += [lambda: model.move(rng.choice(list(Direction)))] * 12
        presses += [model.play, model.skip, model.stop, model.play_computers_turn]
    rng.choice(presses)()
