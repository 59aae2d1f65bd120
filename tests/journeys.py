"""Plays the Journey's stops through the modes' real models, with or without a window."""

from itertools import cycle
from random import Random

from PySide6.QtCore import Qt

from qtgames.games.journey import game_at, mode_at
from qtgames.models.rivals import RivalsModel
from qtgames.models.treasure import TreasureModel
from qtgames.rules.players.player import Player
from qtgames.rules.rivals.phase import Phase
from qtgames.storage.history.games import Origin
from qtgames.storage.history.journal import Journal
from qtgames.storage.records import Record
from tests.benchmarks.children import Clock, sources

MOST_ACTIONS = 300
LONGEST_LOOK = 7  # seconds, after which any solution may be left


def act(model, answers):
    """The next thing that there is to do. `answers` yields whether each is to be right."""
    state = model.state
    if (asked := state.round) and asked.is_open:
        model.respond(state.turn, asked.card.key.guess(Random(0), is_right=next(answers)))
    elif isinstance(model, RivalsModel):
        if state.phase is Phase.PICKING:
            model.pick(0)
        else:
            steps = {Phase.QUESTION_DUE: model.ask, Phase.RIVAL: model.play_rival}
            steps.get(state.phase, model.go_on)()
    elif state.hunt and not state.hunt.is_done:
        model.walk_to(state.hunt.within_reach()[0])
    else:
        model.go_on()


def stop_played(stop, player=None, answers=(True,), seed=1):
    """A model whose game is over, and a journal for it that has written nothing yet."""
    game, clock, answers = mode_at(stop), Clock(), cycle(answers)
    start = game.start(*game_at(stop, player or Player()))
    model = (RivalsModel if stop.is_race else TreasureModel)(start, sources(seed, clock))
    while not model.state.is_over:
        clock.pass_time(LONGEST_LOOK)
        act(model, answers)
    return model, Journal(Record(game, start), Origin(seed, stop=stop.number))


def store_stop(database, stop, player=None, answers=(True,), now=0.0):
    """Returns the diamonds that it paid."""
    model, journal = stop_played(stop, player, answers)
    journal.write(database, model.actions, model.state, now)
    return model.state.learners[0].diamonds


def play_on(driver, answers=(True,), until=lambda state: state.is_over):
    """In the window. Returns the diamonds so far."""
    answers = cycle(answers)
    for _ in range(MOST_ACTIONS):
        if until(driver.state):
            driver.wait()  # for an end sheet that came after the last move was shown
            return driver.state.learners[0].diamonds
        act(driver.controller.model, answers)
        driver.wait(LONGEST_LOOK)
    raise AssertionError(f"Stuck at {driver.state.summary()}")


def leave_stop(driver):
    """By the end sheet's first button, past any new looks. The map has only just opened."""
    end = driver.controller.end
    driver.click(end.ending.next_button, wait=False)
    while end.prizes.sheet.isVisible():
        driver.tap(Qt.Key.Key_Escape)


def to_the_map(driver):
    leave_stop(driver)
    driver.wait()


def go_on(driver):
    to_the_map(driver)
    driver.click(driver.view.play_button)
