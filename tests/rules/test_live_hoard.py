"""The rules of a live lesson of Earn Diamond, its caves and its dealer."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.rules.chance import Chance
from qtgames.rules.game import Ask, IllegalActionError, Wait, replay
from qtgames.rules.live.hoard import caves
from qtgames.rules.live.hoard.actions import Deal, Dig, Drop, Explore, Finish, Go, Join, Reply
from qtgames.rules.live.hoard.dealer import Dealer
from qtgames.rules.live.hoard.goal import Goal
from qtgames.rules.live.hoard.house_rules import HoardRules
from qtgames.rules.live.hoard.results import first_attempts, top_pupils
from qtgames.rules.live.hoard.state import Ending
from qtgames.rules.questions.category import Category
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import AddTime, EndNow
from qtgames.rules.treasure.cave import Cave, Colour, Gem
from qtgames.rules.treasure.generator import draw_cave
from qtgames.rules.treasure.house_rules import Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.solver import best_hunt
from qtgames.rules.treasure.variants import VARIANTS, cave_variant, route_variant
from tests.samples import BANK, card, question

ORDER, RIGHT, WRONG = card().order, 1, 0
CAVE = Cave((0, 0), (Gem((0, 1), Colour.RED), Gem((0, 2), Colour.RED)), ((5, 5),))
BEST = ((0, 1), (0, 2))
MINUTE = 60_000


def lesson(pupils=1, **rules):
    start = LIVE_HOARD.start(GameSetup(rules=HoardRules(**rules)), None)
    lists = [*(Ask(0, card(number)) for number in range(3)), Dig(0, CAVE, 9, BEST)]
    return replay(start, [*lists, *(Join(0, pupil) for pupil in range(pupils))])


def three_right(pupil=0):
    return [
        each for n in range(3) for each in (Deal(0, pupil, n, ORDER), Reply(0, pupil, choice=1))
    ]


def a_round(pupil=0):
    return [*three_right(pupil), Explore(0, pupil, 0, 0), Go(0, pupil, BEST)]


def test_each_pupil_has_a_game_of_their_own_and_all_fill_one_hoard():
    state = replay(lesson(3), [*a_round(0), *three_right(1), *a_round(2), Deal(0, 2, 0, ORDER)])
    trails = [state.trails[pupil] for pupil in range(3)]
    assert [(each.round_number, each.moves, each.number) for each in trails] == [
        (1, 9, 4),
        (1, 9, 3),
        (2, 0, 5),
    ]
    assert (state.hoard, state.totals, top_pupils(state, 5)) == (4, (4,), [(0, 2), (2, 2)])
    assert [vote.pupil for vote in state.attempts] == [0, 0, 0, 1, 1, 1, 2, 2, 2]


def test_a_removed_pupils_diamonds_stay_and_they_come_back_where_they_were():
    playing = replay(lesson(2), a_round())
    state = replay(playing, [Drop(0, 0)])
    assert (state.hoard, top_pupils(state, 5)) == (2, [])
    state = replay(state, [Join(0, 0)])
    assert (state.trails, state.goal.diamonds) == (playing.trails, playing.goal.diamonds)


@pytest.mark.parametrize(
    "actions",
    [
        [Join(0, 0)],
        [Join(0, -1)],
        [Drop(0, 7)],
        [Ask(0)],
        [Deal(0, 7, 0, ORDER)],
        [Deal(0, 0, -1, ORDER)],
        [Deal(0, 0, 3, ORDER)],
        [Deal(0, 0, 0, (1, 2))],
        [Deal(0, 0, 0, ORDER)] * 4,  # which would be a third skip
        [Reply(0, 0, choice=0)],
        [Deal(0, 0, 0, ORDER), Reply(0, 0)],
        [Deal(0, 0, 0, ORDER), Reply(0, 0, typed="right 0")],
        [Deal(0, 0, 0, ORDER), Reply(0, 0, choice=WRONG), Deal(1000, 0, 1, ORDER)],
        [Explore(0, 0, 0, 0)],
        [*three_right(), Explore(0, 0, 1, 0)],
        [*three_right(), Explore(0, 0, 0, 48)],
        [*three_right(), Dig(0, CAVE, 7, BEST), Explore(0, 0, 1, 0)],
        [*three_right(), Explore(0, 0, 0, 0), Deal(0, 0, 0, ORDER)],
        [*three_right(), Explore(0, 0, 0, 0), Go(0, 0, ((3, 3),))],
        [*a_round(), Finish(0, 0)],
        [Dig(0, CAVE, 9, ())],
        [Dig(0, CAVE, 10**9, BEST)],
        [Dig(0, Cave((0, 0), CAVE.gems, ((1, 0), (0, 1))), 9, BEST)],
        [EndNow(0), Join(0, 1)],
        [EndNow(0), AddTime(0, 5)],
    ],
)
def test_what_cannot_be_done(actions):
    state = replay(lesson(), actions[:-1])
    with pytest.raises(IllegalActionError):
        state.after(actions[-1])


def test_the_clock_ends_it_before_a_late_move_and_more_time_takes_it_up():
    asked = replay(lesson(game_minutes=5), [Deal(0, 0, 0, ORDER), Wait(5 * MINUTE)])
    state = replay(asked, [Reply(5 * MINUTE + 1, 0, choice=RIGHT)])
    assert (asked.is_over, state.ending, len(state.attempts)) == (False, Ending.TIME_UP, 0)
    state = replay(state, [AddTime(5 * MINUTE + 1, 5), Reply(10 * MINUTE, 0, choice=RIGHT)])
    assert (state.is_over, len(state.attempts), state.goal) == (False, 1, asked.goal)


def test_a_marked_lesson_has_no_clock_and_ends_when_the_last_pupil_has_finished():
    state = replay(lesson(3, quota=3), [*a_round(0), Finish(0, 0), *a_round(1), Finish(10**9, 1)])
    assert (state.is_over, state.finished, state.can_add_time) == (False, 2, False)
    assert replay(state, [Drop(10**9, 2)]).ending is Ending.ALL_ANSWERED
    assert not replay(lesson(quota=3), [Drop(0, 0)]).is_over


def test_only_first_attempts_say_what_to_teach_again():
    again = [Deal(9000, 0, 0, ORDER), Reply(9000, 0, choice=RIGHT)]
    state = replay(
        lesson(2), [*three_right(1)[:2], Deal(0, 0, 0, ORDER), Reply(0, 0, choice=WRONG)]
    )
    attempts = first_attempts(replay(state, again))
    assert [(each.seat, each.right) for each in attempts] == [(1, True), (0, False)]


def test_the_goal_grows_with_the_class_and_a_latecomer_adds_only_their_share():
    goals = [lesson(pupils).goal.diamonds for pupils in (1, 30, 200)]
    assert goals == [105, 3100, 20_500]
    late = replay(lesson(), [Join(10 * MINUTE, 1), Join(19 * MINUTE, 2)])
    assert late.goal.diamonds == 145


def test_a_goal_is_only_ever_lowered_and_a_reached_one_leads_to_the_next():
    assert [Goal(1000).checked(likely).diamonds for likely in (5000, 500, 1)] == [1000, 450, 300]
    goal = Goal(1000).after(999).after(1002)
    assert (goal.reached, goal.diamonds, goal.plus(500)) == ((1000,), 1250, goal)
    assert Goal(2).after(2).after(3).reached == (2,)


@pytest.mark.parametrize("seed", range(3))
def test_every_variant_of_a_cave_has_the_same_best_haul(seed):
    best = best_hunt(draw_cave(Random(seed), 5, tuple(Twist)[:4]), 5)
    variants = [cave_variant(best.cave, variant) for variant in VARIANTS]
    assert (variants[0], len(set(variants))) == (best.cave, 48)
    for variant, cave in enumerate(variants):
        cave.check()
        walked = Hunt.begin(cave, 5).along(route_variant(best.route, variant))[-1]
        assert walked.haul == best.haul
    assert {best_hunt(cave, 5).haul for cave in variants[::7]} == {best.haul}


@pytest.mark.parametrize("quota", [0, 1, 2, 4, 5, 13, 14])
def test_a_filled_stock_has_every_cave_that_a_pupil_can_need(quota, monkeypatch):
    monkeypatch.setattr(caves, "_LAYOUTS", {9: 2})
    stock, rng = caves.CaveStock(Chance(1)), Random(quota)
    stock.fill(quota, bool)
    monkeypatch.delattr(caves, "draw_cave")
    for pupil in range(12):
        state = lesson(quota=quota)
        while not state.is_over and (trail := state.trails[0]).round_number < 7:
            at = state.at + 6000
            if trail.is_asking:
                actions = [Reply(at, 0, choice=rng.choice([RIGHT, WRONG]))]
            elif trail.hunt and not trail.hunt.is_done:
                actions = [Go(at, 0, trail.hunt.route_to(trail.hunt.within_reach()[0]))]
            elif trail.hunt or trail.has_questions_left:
                actions = [Finish(at, 0) if trail.is_last_round else Deal(at, 0, 0, ORDER)]
            else:
                best, variant = stock.next_for(pupil, trail)
                actions = [Dig(at, best.cave, best.moves, best.route)]
                actions += [Explore(at, 0, len(state.caves), variant)]
            state = replay(state, actions)
        assert len(state.attempts) == (quota or 18)


def dealt(dealer, count, level, ranks=(), **options):
    asked = []
    for turn in range(count):
        asked.append(dealer.choose(Random(turn), level, asked, dict(ranks), **options))
    return asked


def test_the_dealer_keeps_to_a_level_and_takes_the_next_before_it_repeats():
    asked = dealt(Dealer(BANK), 16, Category.EASY)
    assert [BANK[place].category for place in asked] == [1] * 4 + [2] * 4 + [1] * 4 + [3] * 4
    assert (sorted(asked[:8]), len(set(asked))) == (list(range(8)), 12)


def test_practice_puts_missed_questions_first_and_known_ones_last():
    asked = dealt(Dealer(BANK), 4, Category.MODERATE, {4: 1.9, 5: -1.2, 7: -3.5, 0: -4})
    assert asked == [7, 5, 6, 4]


@pytest.mark.parametrize("level", Category)
def test_once_means_every_question_once(level):
    assert sorted(dealt(Dealer(BANK), 12, level, is_once=True)) == list(range(12))


def test_an_ordered_bank_goes_round_in_its_order():
    assert dealt(Dealer(BANK[3:6], is_ordered=True), 7, Category.DIFFICULT) == [0, 1, 2] * 2 + [0]


@pytest.mark.parametrize("levels", [(1, 1), (1, 3), (1, 2, 2)])
def test_in_a_tiny_bank_no_question_comes_twice_running(levels):
    bank = [question(number, Category(level)) for number, level in enumerate(levels)]
    asked = dealt(Dealer(bank), 20, Category.EASY)
    assert all(one != other for one, other in pairwise(asked))
    assert min(Counter(asked).values()) >= 5
