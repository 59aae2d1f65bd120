from dataclasses import replace

import pytest

from qtgames.errors import BadInputError
from qtgames.games.rivals import RIVALS
from qtgames.rules.game import Ask, IllegalActionError, Respond, replay
from qtgames.rules.modes.learner import LOOK_AFTER_HASTE_MS, LOOK_MS
from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import COLOURS, RIVAL_TOKENS, Computer, Player, seated
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Marked
from qtgames.rules.rivals import house_rules
from qtgames.rules.rivals.actions import GoOn, Pick, RivalTurn, Throw
from qtgames.rules.rivals.cast import CAST, RIVALS_BY_KEY
from qtgames.rules.rivals.courses import COURSES, courses_in
from qtgames.rules.rivals.house_rules import FINISH, GEM, MENDED, TAILWIND_STEPS, WIN, RivalRules
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.state import RivalState
from qtgames.rules.rivals.traps import find_problems
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.board import Board
from qtgames.storage.records import Record, read_record, record_to_document
from tests.analysis.looks import assert_looks_good
from tests.samples import make_question

BOARD = Board("", 5, 6, {3: 14}, {6: 2, 8: 4}, frozenset({5, 14}))
ADA, BO, FOX = seated(0, "Ada"), seated(1, "Bo"), RIVALS_BY_KEY["fox"].player()
THOUGHT_MS = 5000


class Race:
    def __init__(self, *players, board=BOARD, **rules):
        self.start = self.state = RivalState.start(
            board, GameSetup(players or (ADA,), RivalRules(**rules))
        )
        self.actions = []

    def do(self, kind, *details, after=0):
        action = kind(self.state.at + after, *details)
        self.state, _ = self.state.after(action)
        self.actions.append(action)
        return self

    def answer(self, right, question=None, after=THOUGHT_MS):
        self.do(Ask, question and Card(question, (0, 1, 2, 3)))
        response = int(not right) if question else Marked(right)
        return self.do(Respond, self.state.turn, response, after=after)

    def throw(self, *values):
        """A right answer for each, and that die picked."""
        for value in values:
            self.answer(True).do(Throw, value, value).do(Pick, 0)
        return self

    def miss(self, question=None):
        return self.answer(False, question).do(GoOn, after=LOOK_MS)

    def put(self, *cells):
        racers = (
            replace(racer, position=racer.position._replace(cell=cell))
            for racer, cell in zip(self.state.racers, cells, strict=True)
        )
        self.state = replace(self.state, racers=tuple(racers))
        return self

    @property
    def position(self):
        return self.state.racers[0].position

    @property
    def gathered(self):
        return self.state.learners[0].gathered


@pytest.mark.parametrize(
    ("dice", "ends"), [((3, 6), [14, 2]), ((5, 1), [5, 1]), ((2, 2), [2, 4]), ((4, 4), [4, 4])]
)
def test_each_die_offers_a_cell_and_a_double_offers_one_die_or_both(dice, ends):
    for die, end in enumerate(ends):
        race = Race().answer(True).do(Throw, *dice)
        assert [move.end for move in race.state.choices] == ends
        assert race.do(Pick, die).state.cells == (end,)


@pytest.mark.parametrize("cell", [0, 2, 5])
def test_a_wrong_answer_steps_one_cell_where_no_snake_or_ladder_acts(cell):
    assert Race().put(cell).miss().state.cells == (cell + 1,)


@pytest.mark.parametrize(("thought", "look"), [(THOUGHT_MS, LOOK_MS), (900, LOOK_AFTER_HASTE_MS)])
def test_a_missed_solution_must_stay_and_longer_after_haste(thought, look):
    race = Race().answer(False, after=thought)
    with pytest.raises(IllegalActionError, match="stays for"):
        race.do(GoOn, after=look - 1)
    assert race.do(GoOn, after=look).state.cells == (1,)


def test_three_right_in_a_row_earn_a_shield_that_stops_one_snake():
    race = Race().throw(1, 1)
    assert race.position == (2, 2, False)
    assert race.throw(4).position == (6, 0, False)  # earned, and spent at once
    assert race.throw(2).position == (4, 1, False)


def test_a_wrong_answer_begins_the_run_again_but_keeps_the_shield():
    assert Race().put(15).throw(1, 1).miss().throw(1).position == (19, 1, False)
    assert Race().put(15).throw(1, 1, 1, 1).miss().position == (20, 0, True)


def test_a_second_run_gives_diamonds_while_the_shield_is_held():
    race = Race().put(15).throw(1, 1, 1, 1, 1)
    assert race.gathered == 0
    assert race.throw(1).gathered == house_rules.SPARE_SHIELD


def test_shields_and_diamonds_can_be_turned_off():
    race = Race(shields=False, gems=False).throw(1, 4, 1)
    assert (race.position, race.gathered) == ((2, 0, False), 0)


def test_each_person_takes_a_cell_s_diamonds_once_and_a_rival_none():
    race = Race(ADA, FOX, BO).throw(5).do(RivalTurn, (5, 1), 0).throw(3)
    assert [each.gathered for each in race.state.learners] == [GEM, 0, GEM]
    assert [each.gems for each in race.state.racers] == [{14}, set(), {5}]
    assert race.put(4, 5, 14).throw(1).gathered == GEM


def test_the_purse_takes_only_what_right_answers_have_made_room_for():
    assert [
        race.state.learners[0].diamonds for race in (Race().put(4).miss(), Race().throw(5))
    ] == [0, 1]


def test_the_race_ends_as_soon_as_the_only_person_is_home():
    race = Race(ADA, FOX).put(28, 29).throw(6)
    assert (race.state.is_over, race.state.winners, race.gathered) == (True, (0,), FINISH + WIN)


def test_all_who_get_home_in_the_same_lap_share_the_win():
    race = Race(ADA, BO).put(29, 29).throw(1).miss()
    assert race.state.winners == (0, 1)
    assert [each.gathered for each in race.state.learners] == [FINISH + WIN] * 2


def test_once_the_race_is_won_a_tailwind_blows_the_others_home_over_the_snakes():
    race = Race(ADA, FOX).put(0, 29).throw(1).do(RivalTurn)
    assert (race.state.is_over, race.state.has_tailwind) == (False, True)
    assert race.throw(2).state.cells == (1 + 2 + TAILWIND_STEPS, 30)
    assert race.miss().position.cell == 8 + 1 + TAILWIND_STEPS
    race.throw(6, 6)
    assert (race.state.winners, race.gathered) == ((1,), GEM + FINISH)


def test_with_no_tailwind_the_race_ends_with_its_lap():
    race = Race(FOX, ADA, tailwind=False).put(29, 0).do(RivalTurn)
    assert not race.state.is_over
    assert race.throw(1).state.winners == (0,)


def test_a_missed_question_comes_again_before_the_end_and_only_once():
    first, second = (make_question(text, ("a", "b", "c", "d"), 0) for text in ("One?", "Two?"))
    race = Race().put(28).miss(first).miss(second)
    assert (race.state.is_mending, race.state.phase) == (True, Phase.QUESTION_DUE)
    race.answer(True, first).do(GoOn)
    assert (race.state.is_over, race.gathered) == (False, FINISH + WIN + MENDED)
    assert race.miss(second).state.is_over


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (lambda race: race.do(Throw, 1, 2), "Only a right answer"),
        (lambda race: race.answer(False).do(Throw, 1, 2), "Only a right answer"),
        (lambda race: race.answer(True).do(GoOn), "no solution"),
        (lambda race: race.answer(True).do(Throw, 7, 2), "cannot show 7"),
        (lambda race: race.answer(True).do(Throw, 1, 2).do(Pick, -1), "0 or 1"),
        (lambda race: race.do(Pick, 0), "no die"),
        (lambda race: race.do(RivalTurn), "not a rival"),
        (lambda race: race.throw(1).do(Ask), "No question is due"),
        (lambda race: race.throw(1).do(RivalTurn, (3,)), "two dice"),
        (lambda race: race.put(29, 0).throw(1).do(Ask), "is over"),
    ],
)
def test_an_action_out_of_turn_is_refused_with_the_cause(steps, cause):
    with pytest.raises(IllegalActionError, match=cause):
        steps(Race(ADA, FOX))


def test_a_race_comes_back_whole_from_its_record():
    race = Race(ADA, FOX, place=Place.CAVE).throw(3).do(RivalTurn, (2, 5), 1)
    race.miss(make_question("One?", ("a", "b", "c", "d"), 0)).do(RivalTurn).answer(True)
    record = Record(RIVALS, race.start, tuple(race.do(Throw, 1, 6).actions))
    read, state = read_record(record_to_document(record))
    assert state == race.state == replay(read.start, read.actions)


@pytest.mark.parametrize(
    ("snakes", "shields", "is_trap"),
    [(11, False, False), (12, False, True), (12, True, False), (24, True, True)],
)
def test_a_board_that_right_answers_cannot_finish_is_refused(snakes, shields, is_trap):
    board = Board("", 8, 8, snakes=dict.fromkeys(range(20, 20 + snakes), 19))
    setup = GameSetup(rules=RivalRules(shields=shields))
    if is_trap:
        with pytest.raises(BadInputError, match="Cell 19: no throw gets past the snakes"):
            RIVALS.for_new_game(setup, board)
    else:
        assert RIVALS.for_new_game(setup, board) == setup


def test_computers_give_their_seats_to_different_rivals_in_free_colours():
    players = (replace(ADA, colour="orange"), *[Player(computer=Computer.CLEVER)] * 5)
    seats = RIVALS.for_new_game(GameSetup(players), None).players
    assert (seats[0], seats[1].name) == (players[0], "Rusty")
    assert len({each.token for each in seats}) == 6
    assert {each.colour for each in seats} == set(COLOURS)


def test_only_a_computer_can_be_a_rival():
    assert tuple(rival.key for rival in CAST) == RIVAL_TOKENS
    with pytest.raises(BadInputError, match="no token"):
        GameSetup((Player(token="fox"),))


def test_each_place_has_three_good_courses():
    assert [len(courses_in(place)) for place in Place] == [3] * len(Place)
    for course in COURSES:
        assert find_problems(course.board, course.rules) == []
        assert_looks_good(course.board)
