from dataclasses import replace
from random import Random

import pytest

from qtgames.games.rivals import RIVALS
from qtgames.rules.rivals.actions import RivalTurn
from qtgames.rules.rivals.cast import RIVALS_BY_KEY
from qtgames.rules.rivals.courses import COURSES
from qtgames.rules.rivals.house_rules import CHEST, FINISH, WIN, RivalRules, Twist
from qtgames.rules.rivals.moves import Position, thrown_move
from qtgames.rules.rivals.pieces import Bag, Pieces, gems_among, lay_out
from qtgames.rules.rivals.play import rival_turn
from qtgames.rules.snakes.board import Board
from qtgames.storage.records import Record, read_record, record_to_document
from tests.rules.test_rivals import ADA, FOX, Race

BARE = Board("", 5, 6)
EVERY_TWIST = {twist.value: True for twist in Twist}


def race_with(*players, **cells):
    race = Race(*players, board=BARE, shields=False)
    race.state = replace(race.state, pieces=Pieces(**{k: frozenset(v) for k, v in cells.items()}))
    return race


def gathered(race):
    return race.state.learners[0].gathered


@pytest.mark.parametrize(("lambs", "paid"), [({2}, 2), ({2, 4}, 4), ({2, 4, 6}, 11)])
def test_lambs_pay_at_the_finish_and_three_earn_a_bonus(lambs, paid):
    race = race_with(lambs=lambs).throw(2, 2, 2)
    assert (race.state.racer.bag.lambs, gathered(race)) == (len(lambs), 0)
    assert gathered(race.put(29).throw(1)) == FINISH + WIN + paid


def test_a_key_opens_one_chest_and_a_locked_one_stays():
    race = race_with(keys={4}, chests={2, 6, 8}).throw(2, 2, 2, 2)
    pieces = race.state.pieces
    assert (gathered(race), pieces.opened, pieces.chests, pieces.keys) == (
        CHEST,
        {6},
        {2, 8},
        set(),
    )


def test_what_a_rival_takes_is_gone():
    race = race_with(FOX, ADA, lambs={3}).do(RivalTurn, (3, 5), 0).throw(3)
    assert [racer.bag for racer in race.state.racers] == [Bag(lambs=1), Bag()]


def test_a_rival_who_looks_gives_up_a_cell_for_a_lamb(monkeypatch):
    monkeypatch.setattr("qtgames.rules.rivals.play.roll_pair", lambda _: (3, 4))
    owl = RIVALS_BY_KEY["owl"].player()
    picks = [rival_turn(race_with(owl, ADA, lambs=lambs).state, Random(1)) for lambs in ({3}, ())]
    assert picks == [((3, 4), 0), ((3, 4), 1)]


@pytest.mark.parametrize(
    ("cell", "steps", "bounces", "end"),
    [(2, 2, (4,), 6), (1, 3, (4, 7), 10), (0, 4, (4,), 1), (22, 6, (28,), 30), (0, 5, (), 5)],
)
def test_a_toadstool_bounces_as_far_again_onto_whatever_is_there(cell, steps, bounces, end):
    move = thrown_move(replace(BARE, snakes={8: 1}), Position(cell), steps, toadstools={4, 7, 28})
    assert (move.bounces, move.end) == (bounces, end)


def test_a_wrong_answer_does_not_bounce():
    assert race_with(toadstools={1}).miss().position.cell == 1


def test_the_parrot_gains_a_diamond_a_round_and_no_wrong_answer_catches_it():
    race, loads = Race(board=BARE, parrot=True, shields=False), []
    for _ in range(9):
        loads.append(race.state.pieces.load)
        race.miss()
    assert (loads, gathered(race)) == ([2, 3, 4, 5, 6, 7, 8, 8, 8], 0)
    race.throw(race.state.pieces.parrot - race.position.cell)
    assert (gathered(race), race.state.pieces.load) == (8, 3)


def test_the_parrot_flies_to_whoever_is_next_and_a_rival_can_catch_it():
    race = Race(ADA, FOX, board=BARE, parrot=True).put(0, 20).miss().do(RivalTurn).miss()
    assert (race.state.pieces.parrot, race.state.pieces.load) == (23, 3)
    race.do(RivalTurn, (2, 6), 0)
    assert (race.state.pieces.parrot, race.state.pieces.load) == (6, 3)
    assert race.state.learners[1].gathered == 0


@pytest.mark.parametrize(
    "board",
    [*(course.board for course in COURSES), Board("", 5, 5, snakes=dict.fromkeys(range(6, 25), 1))],
)
def test_each_piece_has_a_cell_of_its_own(board):
    rules = RivalRules(**EVERY_TWIST)
    pieces = lay_out(board, rules)
    kinds = pieces.toadstools, pieces.lambs, pieces.keys, pieces.chests
    cells = [*gems_among(pieces, board, rules), *(cell for kind in kinds for cell in kind)]
    assert len(cells) == len(set(cells)) > 0
    assert all(0 < cell < board.last and not board.jump_from(cell) for cell in cells)


def test_a_twist_comes_first_alone():
    new = {2 * n + 2: each.twists for n, each in enumerate(COURSES) if each.new_twist}
    assert new == dict(zip((4, 8, 14, 20), zip(Twist), strict=True))
    assert COURSES[0].twists == ()


def test_a_race_with_twists_comes_back_whole_from_its_record():
    race = Race(ADA, FOX, board=BARE, **EVERY_TWIST)
    race.throw(min(race.state.pieces.keys)).do(RivalTurn, (2, 5), 1)
    _, state = read_record(record_to_document(Record(RIVALS, race.start, tuple(race.actions))))
    assert state == race.state
    assert state.racers[0].bag == Bag(keys=1)
