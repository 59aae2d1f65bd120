"""`kill -9` at random moments. QTGAMES_KILLS=200 makes it the long run."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from random import Random

from qtgames.storage.history.database import open_to_read
from qtgames.storage.history.games import StoredGame, all_games


def shown_until_killed(game, rng):
    command = [sys.executable, "-m", "tests.endless_player", game, str(rng.random())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        lines = [process.stdout.readline() for _ in range(rng.randint(1, 8))]
        time.sleep(
            rng.random() / 50
        )  # not to wait for anything: to land anywhere in the next action
        process.kill()
        lines += process.stdout.readlines()
    assert lines[0], "The player did not get as far as an action"
    return [json.loads(line) for line in lines if line.endswith("\n")]


def test_every_action_that_was_shown_survives(qapp):
    rng, shown = Random(5), []
    for kill in range(int(os.environ.get("QTGAMES_KILLS", "4"))):
        shown += shown_until_killed(("snakes", "diamond")[kill % 2], rng)
        with closing(open_to_read()) as database:
            assert database.query("PRAGMA integrity_check") == [("ok",)]
            records = {game.id: game for game in all_games(database)}
        assert {type(game) for game in records.values()} == {StoredGame}, "all replay"
        for game_id, number, action in shown:
            assert records[game_id].document["actions"][number] == action
