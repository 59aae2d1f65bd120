"""Random tables, and a random player for the models."""

from hypothesis import strategies as st

from qtgames.models.snakes import SnakesModel
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.game import GameSetup
from qtgames.rules.house import HouseRules, Pace
from qtgames.rules.players.player import COLOURS, TOKENS, Computer, Player
from qtgames.rules.questions.question import Category
from tests.driver import wake_countdowns


@st.composite
def house_rules(draw):
    switches = ("repeat_bonus", "exact_finish", "jumps_after_question", "equal_turns")
    switches += ("answer_to_roll", "teacher_led", "streak_bonus")
    values = {name: draw(st.booleans()) for name in switches}
    return HouseRules(
        game_minutes=draw(st.sampled_from([0, 1, 3, 60])),
        question_seconds=draw(st.sampled_from([0, 5, 10, 180])),
        question_steps=draw(st.sampled_from([0, 1, 6, 20])),
        everyone_answers=values["answer_to_roll"] and draw(st.booleans()),
        pace=draw(st.sampled_from(Pace)),
        question_limit=draw(st.integers(0, 3)),
        rounds=draw(st.integers(1, 3)),
        rocks=draw(st.integers(0, 10)),
        **values,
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
tables = st.builds(GameSetup, st.lists(players, min_size=1, max_size=6).map(tuple), house_rules())


def press_something(model, clock, rng):
    """Due or not, as a child would."""
    clock.seconds += rng.choice([0, 0.25, 0.25, 1, 6])
    if rng.random() < 0.8:  # a timer can be late
        wake_countdowns(model)
    card = model.state.card

    def choice():
        return card.right_choice if card and rng.random() < 0.7 else rng.randrange(3)

    if isinstance(model, SnakesModel):
        presses = [model.roll, model.ask, model.submit, lambda: model.answer(choice())] * 8
        presses += [lambda: model.answer_all([choice() for _ in model.state.cells])] * 8
        presses += [lambda: model.ask(aloud=True), model.end_reading]
        presses += [model.skip, model.undo, model.let_computer_think]
    else:
        presses = [
            lambda: model.ask(rng.choice(list(Category))),
            lambda: model.answer(choice()),
        ] * 3
        presses += [lambda: model.move(rng.choice(list(Direction)))] * 12
        presses += [model.play, model.skip, model.stop, model.play_computers_turn]
    rng.choice(presses)()
