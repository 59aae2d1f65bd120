"""A lesson in teams with no window, in a `Classroom`."""

from random import Random

from qtgames.games.live_teams import LIVE_TEAMS
from qtgames.live.prompts import answer_json
from qtgames.models.game.quiz import Sources
from qtgames.models.live.session import LiveSession
from qtgames.models.live.teams.game import TeamsGame
from qtgames.rules.chance import Chance
from qtgames.rules.live.teams.house_rules import TeamRules
from qtgames.rules.snakes.board import Board
from qtgames.rules.teach.deck import OrderedDeck
from qtgames.storage.history.games import Origin
from qtgames.storage.history.live import unfinished_lesson
from qtgames.storage.history.live_records import game_of_lesson
from qtgames.storage.history.live_teams import TeamsJournal
from qtgames.storage.records import Record
from tests.samples import BANK
from tests.team_lessons import start_of

BOARD = Board("", 10, 9, {8: 12}, {15: 7})


def new_game(clock, now, questions=BANK, teams=2):
    """The lesson's setup needs `game.state.setup.players` as its teams."""
    start = start_of(BOARD, TeamRules(), teams)
    journal = TeamsJournal(Record(LIVE_TEAMS, start), Origin(1, bank="Given", has_teams=True))
    return TeamsGame(start, Sources(OrderedDeck(questions), Chance(1), clock), journal, now)


def reopen(room, questions=BANK):
    live = room.read(unfinished_lesson)
    stored = game_of_lesson(room.read, live.id)
    sources = Sources(OrderedDeck(questions), Chance(1), room._clock)
    journal = TeamsJournal.continuing(stored)
    room.game = TeamsGame(stored.record.start, sources, journal, room.history.now)
    room.game.resume(stored)
    room.session = room.keep(LiveSession(live, room.game, room.history, None, room._clock))
    room.session.listen(live.host, live.port)
    return room.game


def answer(device, game, is_right=True):
    """Gives the receipt, once the open question has reached the device."""
    poll = game.state.poll
    device.wait_for(lambda: (device.view.get("question") or {}).get("number") == poll.number)
    response = answer_json(poll.key.guess(Random(0), is_right=is_right))
    return device.ask("answer", question=poll.number, response=response)
