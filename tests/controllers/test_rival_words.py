from dataclasses import replace
from itertools import combinations_with_replacement

from qtgames.controllers.rivals import chatter, narration
from qtgames.controllers.rivals.banter import banter_of
from qtgames.rules.dice import FACES
from qtgames.rules.players.player import Player
from qtgames.rules.rivals.cast import CAST
from qtgames.rules.rivals.courses import COURSES
from qtgames.rules.rivals.moves import Position
from qtgames.rules.rivals.state import RivalState
from qtgames.views.players.rival_faces import Mood


def standing(course, *cells, has_shield=False):
    start = RivalState.start(course.board, course.setup(Player()))
    racers = (
        replace(racer, position=Position(cell, 0, has_shield))
        for racer, cell in zip(start.racers, cells, strict=False)
    )
    return replace(start, racers=tuple(racers))


def test_moves_that_end_differently_never_have_the_same_label():
    course = COURSES[-1]
    for cell in range(course.board.last):
        state = standing(course, cell, has_shield=cell % 2 == 0)
        throws = combinations_with_replacement(FACES, 2)
        moves = {move for dice in throws for move in state.moves_for(dice)}
        ends = {}
        for move in moves:
            assert ends.setdefault(narration.choice(state, move)[0], move.end) == move.end


def test_each_rival_has_its_own_words_for_how_the_race_stands():
    said = set()
    for rival in CAST:
        course, banter = replace(COURSES[0], rival=rival), banter_of(rival)
        for cell, lines in ((30, banter.ahead), (21, banter.level), (10, banter.behind)):
            said.add(words := chatter.about_question(standing(course, 20, cell), 1).words)
            assert words in lines
    assert len(said) == 3 * len(CAST)


def test_the_nearest_rival_speaks():
    course = next(each for each in COURSES if len(each.setup(Player()).players) == 3)
    assert chatter.nearest_rival(standing(course, 30, 1, 32), 0) == 2
    assert chatter.nearest_rival(standing(course, 30, 29, 32), 0) == 1


def test_no_line_comes_again_while_another_is_unused():
    memory = chatter.Memory()
    said = [
        memory.choose(chatter.Remark(Mood.HAPPY, f"Cell {moment}", ("a", "b")), moment)
        for moment in (1, 2, 2, 3, 4, 5)
    ]
    assert said == ["Cell 1", "a", "a", "b", "Cell 4", "a"]
