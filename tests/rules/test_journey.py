"""The stops, and where a traveller goes next."""

from collections import Counter

from qtgames.games.journey import game_at, mode_at, twists_at
from qtgames.rules.journey.stars import ALL_STARS, Stars, right_answers_needed
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.journey.travels import Travels
from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Player
from qtgames.rules.treasure.house_rules import Twist


def test_each_place_has_three_stops_of_each_mode_that_can_be_played():
    counts = Counter()
    for stop in STOPS:
        setup, board = game_at(stop, Player(colour="yellow"))
        assert mode_at(stop).for_new_game(setup, board) == setup
        counts[setup.rules.place, mode_at(stop).name] += 1
    assert counts == {(place, mode): 3 for place in Place for mode in ("treasure", "rivals")}


def test_twists_come_in_one_at_a_time_and_each_is_the_one_that_its_stop_introduces():
    known = []
    for twists in (twists_at(stop) for stop in STOPS if not stop.is_race):
        new = tuple(twist for twist in twists if twist not in known)
        assert new in ((), twists[-1:])
        known += new
    assert sorted(known, key=list(Twist).index) == list(Twist)


def test_seven_right_in_ten_is_answering_well():
    assert [right_answers_needed(answers) for answers in (10, 12, 20)] == [7, 9, 14]


def test_a_replay_that_was_left_is_next_only_until_another_stop_is_played():
    stars, left = dict.fromkeys(STOPS[:4], Stars.FINISHED), {STOPS[1]: 17}
    assert Travels(None, stars, left, latest=STOPS[1]).next_stop == STOPS[1]
    assert Travels(None, stars, left, latest=STOPS[3]).next_stop == STOPS[4]


def test_after_the_last_stop_comes_one_that_lacks_stars():
    stars = dict.fromkeys(STOPS, ALL_STARS) | {STOPS[6]: Stars.FINISHED}
    assert Travels(None, stars).next_stop == STOPS[6]
