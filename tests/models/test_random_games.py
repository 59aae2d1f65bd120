"""Random games under random house rules, played to their end."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.models.diamond import DiamondModel
from qtgames.models.game.quiz import Sources
from qtgames.models.snakes import SnakesModel
from qtgames.rules.chance import Chance
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.players.player import Computer, Player
from qtgames.rules.questions.deck import Deck
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.state import SnakesState
from qtgames.storage.records import (
    actions_to_documents,
    for_export,
    read_record,
    setup_to_document,
)
from tests.driver import FakeClock
from tests.rich_strategies import playable_drafts
from tests.samples import BANK, CLASSIC, record_of, setup
from tests.strategies import press_something, setups

pytestmark = pytest.mark.usefixtures("qapp")

GAMES = {
    "snakes": (SnakesModel, lambda chosen: SnakesState.start(CLASSIC, chosen)),
    "diamond": (DiamondModel, DiamondState.start),
}
rich_banks = st.lists(playable_drafts().map(Draft.to_question), min_size=1, max_size=5)


def new_model(game, chosen, seed, clock=None, bank=BANK):
    kind, start = GAMES[game]
    return kind(start(chosen), Sources(Deck(bank), Chance(seed), clock or FakeClock()))


def as_stored(model):
    record = record_of(model.start)
    actions = actions_to_documents(record.game, model.start, model.actions)
    return json.loads(json.dumps({**setup_to_document(record), "actions": actions}))


def play_out(model, clock, rng):
    for _ in range(100_000):
        if model.state.is_over:
            return
        press_something(model, clock, rng)
        assert all(0 <= cell <= 100 for cell in getattr(model.state, "cells", ()))
    pytest.fail("The game did not end")


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=50)
@given(st.data(), st.integers(0, 10**6))
def test_a_game_ends_and_its_replay_equals_it(game, data, seed):
    chosen = data.draw(setups[game])
    bank = data.draw(st.just(BANK) | rich_banks)
    model = new_model(game, chosen, seed, clock := FakeClock(), bank)
    play_out(model, clock, Random(seed))
    record, state = read_record(stored := as_stored(model))
    assert (record.start, state) == (model.start, model.state)
    assert actions_to_documents(record.game, record.start, record.actions) == stored["actions"]
    _, exported = read_record(for_export(stored))
    assert (exported.summary(), exported.attempts) == (state.summary(), state.attempts)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=30)
@given(st.data(), st.integers(0, 10**6), st.integers(0, 150))
def test_a_resumed_game_goes_on_as_it_would_have(game, data, seed, presses):
    chosen = data.draw(setups[game])
    model, rng = new_model(game, chosen, seed, clock := FakeClock()), Random(seed)
    for _ in range(presses):
        press_something(model, clock, rng)
    resumed = new_model(game, chosen, seed, later := FakeClock())
    model.set_paused(True)
    resumed.resume(read_record(as_stored(model))[0].actions, model.elapsed_ms)
    assert (resumed.state, resumed.is_paused) == (model.state, True)
    for each, its_clock in ((model, clock), (resumed, later)):
        each.set_paused(False)
        play_out(each, its_clock, Random(seed))
    assert as_stored(resumed) == as_stored(model)


@pytest.mark.parametrize(("right", "cells"), [(True, range(6, 101)), (False, range(1, 7))])
def test_every_cell_in_a_questions_range_can_be_drawn(right, cells):
    drawn = set()
    for seed in range(5000):
        model = (
            new_model("snakes", setup(), seed)
            if Chance(seed).for_draw("roll", 0).randint(1, 6) == 6
            else None
        )
        if model:
            model.roll()
            model.ask()
            model.respond(0, (model.state.round.card.key.right + (not right)) % 3)
            model.submit()
            drawn.add(model.state.cell)
    assert drawn == set(cells)


@pytest.mark.parametrize("level", Computer)
def test_a_computer_is_right_as_often_as_its_level_says(level):
    rules = setup(question_limit=50, rounds=10).rules
    model = new_model("diamond", GameSetup((Player(computer=level),), rules), 1)
    model.play = lambda: None  # only the answers matter here
    for _ in range(10):
        model.play_computers_turn()
    attempts = model.state.attempts
    assert len(attempts) == 500
    assert sum(each.right for each in attempts) / 500 == pytest.approx(level.accuracy, abs=0.06)
