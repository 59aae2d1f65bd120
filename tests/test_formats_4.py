"""Version 4 of the history opens, whole: crowns, steps back and the later twists."""

import json
import shutil
from contextlib import closing

from qtgames.rules.journey.stops import STOPS
from qtgames.rules.treasure.crowns import crowns_of
from qtgames.storage import records
from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.games import all_games
from qtgames.storage.history.travels import travels_of
from tests.test_formats import FORMATS

SAMPLES = FORMATS / "4"


def test_a_hunt_with_steps_back_replays_as_it_did():
    state = records.replay_file(SAMPLES / "treasure-record.json")
    assert (state.totals, crowns_of(state)) == ((35,), (True, False, True, False))


def test_a_race_with_every_twist_replays_as_it_did():
    state = records.replay_file(SAMPLES / "rivals-record.json")
    assert (state.cells, state.winners, state.learners[0].diamonds) == ((72, 72, 46), (1,), 42)
    assert [racer.bag.lambs for racer in state.racers] == [2, 3, 1]
    assert state.pieces.opened == {39, 44, 51}


def test_a_hunt_with_leaps_and_no_extra_moves_replays_as_it_did():
    state = records.replay_file(SAMPLES / "treasure-leap-record.json")
    assert state.totals == (26,)
    assert [each.hunt.moves for each in state.finished] == [9, 9, 9, 9]


def test_the_history_has_that_hunt_and_its_crowns(home):
    shutil.copytree(SAMPLES / "home", home, dirs_exist_ok=True)
    with closing(open_to_read()) as database:
        (game,) = all_games(database)
        assert travels_of(database, None, 0).crowns == {STOPS[28]: 2}
    record = json.loads((SAMPLES / "treasure-record.json").read_text())
    assert records.for_export(game.document) == record
