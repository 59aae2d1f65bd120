from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from qtgames.games.journey import game_at, twists_at
from qtgames.games.treasure import TREASURE
from qtgames.rules.game import Ask, IllegalActionError, Respond, Skip
from qtgames.rules.house import HouseRulesError
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.modes.learner import LOOK_AFTER_HASTE_MS, LOOK_MS
from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import seated
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Marked
from qtgames.rules.setup import GameSetup
from qtgames.rules.treasure.actions import Enter, Leave, SeeBest, StepBack, Walk
from qtgames.rules.treasure.cave import MOST_MOVES, Cave, Chest, Colour, Gem, GoldenGem
from qtgames.rules.treasure.crowns import crowns_of
from qtgames.rules.treasure.generator import LEAST_RICH_GOLD, draw_cave
from qtgames.rules.treasure.house_rules import TreasureRules, Twist
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.layouts import HEDGES, SHAPES
from qtgames.rules.treasure.solver import best_hunt, greedy_hunt, one_click_haul
from qtgames.rules.treasure.state import TreasureState
from qtgames.rules.treasure.variants import cave_variant
from tests.samples import question

PLAIN = TreasureRules(rocks=False, chains=False, golden_gem=False, bat=False)
FIRST = tuple(Twist)[:4]
MIXES = [mix for count in range(5) for mix in combinations(FIRST, count)]
MIXES += [*((each,) for each in tuple(Twist)[4:]), twists_at(STOPS[-2]), tuple(Twist)]


def cave_of(*rows, **more):
    """@ is the player, # a rock, and r, g and b are gems."""
    signs = {(y, x): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    colours = {colour.value[0]: colour for colour in Colour}
    gems = tuple(Gem(cell, colours[sign]) for cell, sign in signs.items() if sign in colours)
    (start,) = (cell for cell, sign in signs.items() if sign == "@")
    return Cave(start, gems, tuple(cell for cell, sign in signs.items() if sign == "#"), **more)


def walked(cave, *goals, moves=9):
    hunt = Hunt.begin(cave, moves)
    for goal in goals:
        hunt = hunt.along(hunt.route_to(goal))[-1]
    return hunt


def start(players=1, **rules):
    return TreasureState.start(
        GameSetup(tuple(map(seated, range(players))), replace(PLAIN, **rules))
    )


def do(state, kind, *details, after=10_000):
    return state.after(kind(state.at + after, *details))[0]


def ask(state, number, **named):
    return do(state, Ask, Card.deal(Random(0), question(number)), **named)


def answer(state, *numbers, thought_ms=5000):
    """Each is a question's number, which is negative if it is missed."""
    for number in numbers:
        asked = ask(state, abs(number))
        state = do(asked, Respond, state.turn, Marked(number > 0), after=thought_ms)
    return state


def explore(state):
    return do(do(do(state, Enter, cave_of("@r")), Walk, ((0, 1),)), Leave)


def test_a_chain_is_worth_one_two_three_and_another_colour_starts_again():
    assert [*walked(cave_of("@rrrrb", chains=True), (0, 5)).finds().values()] == [1, 2, 3, 3, 1]
    assert walked(cave_of("@rrrrb"), (0, 5)).haul == 5


def test_the_golden_gem_fades_is_taken_once_and_keeps_a_chain():
    cave = cave_of("@r.r", chains=True, golden=GoldenGem((0, 2), 4))
    assert walked(cave, (0, 3), (0, 2)).finds() == {(0, 1): 1, (0, 2): 3, (0, 3): 2}
    assert (0, 2) not in walked(cave, (2, 0), (2, 2), (0, 2)).finds()


def test_the_bat_takes_a_gem_unless_the_player_is_there_as_soon():
    cave = cave_of("@.r", flight=((2, 2), (1, 2), (0, 2)))
    assert walked(cave, (0, 2)).haul == 1
    late = walked(cave, (1, 0))
    assert late.gems
    assert late.is_done
    assert walked(cave, (1, 0), (0, 2)).haul == 0


def test_the_bat_carries_only_what_it_reached_first():
    cave = cave_of("@.rgb", flight=((1, 2), (0, 2), (0, 3), (0, 4)))
    assert [gem.colour for gem in walked(cave, (0, 2)).stolen] == [Colour.RED, Colour.GREEN]
    assert not walked(cave_of("@r", flight=((1, 1), (0, 1))), (0, 1)).stolen


@pytest.mark.parametrize("moves", [5, 7, 9])
def test_a_keen_bat_is_after_gems_that_the_best_way_wants(moves):
    for seed in range(4):
        cave = draw_cave(Random(seed), moves, twists_at(STOPS[6]), has_keen_bat=True)
        prey = {gem.cell for gem in cave.gems if gem.cell in cave.flight}
        assert len(prey) >= moves // 3
        assert prey & best_hunt(cave, moves).finds().keys()


def test_the_leap_takes_one_move_lands_on_a_gem_and_comes_once():
    start = Hunt.begin(cave_of("@r...r", "", "", "b", leap=True, chains=True), 4)
    stepped, leapt = start.along(((0, 1), (0, 5)))
    assert (stepped.can_leap, leapt.can_leap, leapt.haul, leapt.moves_left) == (True, False, 3, 2)
    for hunt, cell in ((start, (2, 2)), (leapt, (3, 0))):
        with pytest.raises(IllegalActionError):
            hunt.along((cell,))


def test_a_cave_waits_for_the_leap_when_nothing_is_within_a_walk():
    hunt = Hunt.begin(cave_of("@....r", leap=True), 1)
    assert not hunt.is_done
    assert hunt.route_to((0, 5)) == ((0, 5),)


def test_rich_gold_pays_well_even_to_the_last_move():
    for moves in (3, 9, MOST_MOVES):
        cave = draw_cave(Random(moves), moves, twists_at(STOPS[10]), has_rich_gold=True)
        cave.check()
        assert cave.golden_worth_after(moves - 1) == LEAST_RICH_GOLD


def test_the_chest_opens_once_and_only_after_its_key():
    cave = cave_of("@..", ".....r", chest=Chest((0, 1), key=(0, 2)))
    assert walked(cave, (0, 2)).haul == 0
    assert walked(cave, (0, 2), (0, 1), (0, 0), (0, 1)).finds() == {(0, 1): 5}
    assert [Hunt.begin(cave, moves).within_reach() for moves in (2, 3)] == [[], [(0, 2)]]


def test_the_tunnel_takes_one_move_either_way():
    cave = cave_of("@.r", tunnel=((0, 1), (5, 5)))
    assert walked(cave, (5, 4), (0, 2)).route == ((0, 1), (5, 5), (5, 4), (5, 5), (0, 1), (0, 2))


def test_the_rainbow_gem_carries_a_chain_into_another_colour_once():
    hunt = walked(cave_of("@r.bg", chains=True, rainbow=(0, 2)), (0, 4), (0, 2))
    assert [*hunt.finds().values()] == [1, 2, 3, 1]


def test_a_click_takes_the_richest_short_route_and_goes_round_rocks():
    assert walked(cave_of("@.", "rb"), (1, 1)).route == ((1, 0), (1, 1))
    hunt = Hunt.begin(cave_of("@#r"), 3)
    assert len(hunt.route_to((0, 2))) == 4
    assert hunt.route_to((0, 1)) == hunt.route_to((-1, 0)) == ()
    assert hunt.is_done


@pytest.mark.parametrize("rows", [("@gb", "..g"), ("@g.", ".bg")])
def test_a_click_does_not_break_a_chain_for_nothing(rows):
    assert walked(cave_of(*rows, chains=True), (0, 1), (1, 2)).chain == 2


@pytest.mark.parametrize("route", [(), ((0, 1),), ((2, 0),), ((-1, 0),), ((1, 0), (0, 0)) * 2])
def test_a_route_that_cannot_be_walked_is_refused(route):
    with pytest.raises(IllegalActionError):
        Hunt.begin(cave_of("@#r"), 3).along(route)


def by_brute_force(hunt):
    cells = hunt.cave.neighbours[hunt.cell] if hunt.moves_left else ()
    cells = {*cells, *hunt.landings()}
    return max((by_brute_force(hunt.step(cell)) for cell in cells), default=hunt.haul)


@pytest.mark.parametrize("twists", MIXES, ids=lambda mix: "+".join(each.value for each in mix))
def test_the_solver_agrees_with_trying_every_route(twists, monkeypatch):
    monkeypatch.setattr("qtgames.rules.treasure.solver._BEAM", 1)  # so the full search must work
    for moves in (3, 5) if Twist.LEAP in twists else (3, 6, 7):
        cave = draw_cave(Random(f"{twists} {moves}"), moves, twists)
        best, start = best_hunt.__wrapped__(cave, moves), Hunt.begin(cave, moves)
        assert start.along(best.route)[-1].haul == by_brute_force(start)
        assert not any(hunt.is_done for hunt in best.steps()[:-1])


@pytest.mark.parametrize("moves", [2, 3, 5, 9, MOST_MOVES])
def test_every_cave_is_legal_and_gives_something_even_to_the_nearest_gem_first(moves):
    for twists in MIXES:
        cave = draw_cave(Random(f"{twists} {moves}"), moves, twists)
        cave.check()
        assert cave.twists == twists
        assert greedy_hunt(cave, moves).haul >= max(1, moves // 3)
        assert best_hunt(cave, moves).is_done
        if cave.flight:
            assert len(set(cave.flight)) == moves + 1
            assert sum(gem.cell in cave.flight for gem in cave.gems) <= 3
        if cave.golden:
            assert walked(cave, cave.golden.cell, moves=moves).finds()[cave.golden.cell] >= 2


@pytest.mark.parametrize("moves", [5, 9])
def test_from_the_second_hunt_on_neither_the_nearest_gem_nor_one_click_finds_the_best(moves):
    for stop in STOPS[2::2]:
        cave = draw_cave(Random(stop.number), moves, twists_at(stop), stop.place)
        start = Hunt.begin(cave, moves)
        routes = [
            route for cell in cave.neighbours if 0 < len(route := start.route_to(cell)) <= moves
        ]
        one_click = max(start.along(route)[-1].haul for route in routes)
        assert one_click == one_click_haul(cave, moves)
        assert max(one_click, greedy_hunt(cave, moves).haul) < best_hunt(cave, moves).haul


def test_in_a_gentle_cave_the_nearest_gem_first_finds_the_best_but_one_click_does_not():
    for seed in range(6):
        cave = draw_cave(Random(seed), 9, (), is_gentle=True)
        assert one_click_haul(cave, 9) < greedy_hunt(cave, 9).haul == best_hunt(cave, 9).haul


def test_hurrying_to_the_golden_gem_is_best_only_in_some_caves():
    pays, hurries = set(), []
    for seed in range(12):
        cave = draw_cave(Random(seed), 9, (Twist.CHAINS, Twist.GOLDEN_GEM))
        pays.add(paid := best_hunt(cave, 9).finds().get(gold := cave.golden.cell, 0))
        hurries.append(paid == walked(cave, gold).finds()[gold])
    assert len(pays) >= 4
    assert 3 <= sum(hurries) <= 9


def test_no_shape_walls_off_a_cell():
    for shape in (*HEDGES, *(shape for place in Place for shape in SHAPES.get(place, ()))):
        cave_of(*shape.replace(".", "@", 1).replace(".", "r", 1).split()).check()


def test_a_variant_has_the_same_best_haul():
    cave = draw_cave(Random(0), 7, tuple(Twist))
    assert best_hunt(cave_variant(cave, 13), 7).haul == best_hunt(cave, 7).haul


@pytest.mark.parametrize(
    ("cave", "cause"),
    [
        (cave_of("@"), "1 to 12 gems"),
        (cave_of("@rrrrr", "rrrrrr", "rr"), "1 to 12 gems"),
        (cave_of("@.....r"), "free cell"),
        (cave_of("@r", golden=GoldenGem((0, 1), 3)), "free cell"),
        (cave_of("@r", golden=GoldenGem((1, 1), 99)), "worth 1 to 18"),
        (cave_of("@r#", tunnel=((0, 2), (5, 5))), "free cell"),
        (cave_of("@r", tunnel=((9, 9), (5, 5))), "free cell"),
        (cave_of("@r", chest=Chest((1, 1), (1, 1))), "free cell"),
        (cave_of("@#r", "#"), "wall off"),
        (cave_of("@r", flight=((3, 3), (5, 5))), "one cell at a time"),
        (cave_of("@r", chains=True), "what the rules ask for"),
    ],
)
def test_a_bad_cave_is_refused_with_its_cause(cave, cause):
    with pytest.raises(IllegalActionError, match=cause):
        do(answer(start(), 1, 2, 3), Enter, cave)


def test_twists_come_one_at_a_time_and_the_last_cave_has_them_all():
    rules = TreasureRules(one_at_a_time=True)
    assert [len(rules.twists(number)) for number in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert [len(replace(rules, rounds=2).twists(number)) for number in (1, 2)] == [3, 4]
    assert replace(rules, rocks=False).twists(1) == (Twist.CHAINS,)
    assert TreasureRules().twists(1) == FIRST


@pytest.mark.parametrize("rule", [{"rounds": 0}, {"questions": 5}, {"skips": -1}])
def test_house_rules_out_of_range_are_refused(rule):
    with pytest.raises(HouseRulesError, match=next(iter(rule))):
        TreasureRules(**rule)


def test_a_right_answer_buys_three_moves_and_a_wrong_one_buys_one():
    assert answer(start(), 1, -2, 3).moves == 7
    assert answer(start(), -1, -2, -3).moves == 3


@pytest.mark.parametrize(("thought_ms", "look_ms"), [(5000, LOOK_MS), (900, LOOK_AFTER_HASTE_MS)])
def test_the_rules_keep_a_missed_solution_showing(thought_ms, look_ms):
    state = answer(start(), -1, thought_ms=thought_ms)
    with pytest.raises(IllegalActionError, match="solution stays"):
        ask(state, 2, after=look_ms - 1)
    assert ask(state, 2, after=look_ms).is_asking


def test_skips_are_limited_and_a_second_chance_cannot_be_skipped():
    spent = do(ask(start(skips=1), 1), Skip)
    for state in (ask(spent, 2), ask(answer(start(), -1), 1)):
        with pytest.raises(IllegalActionError, match="skipped"):
            do(state, Skip)
    with pytest.raises(IllegalActionError, match="is open"):
        ask(ask(spent, 2), 3)


def test_the_last_cave_waits_for_every_second_chance_and_moves_have_a_top():
    state = answer(start(rounds=1, questions=4), 1, 2, -3, -4)
    with pytest.raises(IllegalActionError, match="questions come first"):
        explore(state)
    state = answer(state, 3, 4)
    assert state.moves == MOST_MOVES
    assert explore(state).is_over


def test_a_mended_mistake_never_buys_more_than_right_answers_do():
    setups = [game_at(STOPS[0], seated(0))[0], *(preset.setup for preset in TREASURE.presets)]
    for setup in setups:
        state = TreasureState.start(replace(setup, rules=replace(setup.rules, rounds=1)))
        assert answer(state, 1, 2, -3, 3).moves == answer(state, 1, 2, 3).moves == 9


def test_a_cave_cannot_be_left_with_a_gem_in_reach():
    with pytest.raises(IllegalActionError, match="within reach"):
        do(do(answer(start(), 1, 2, 3), Enter, cave_of("@r")), Leave)


def test_three_walks_can_be_taken_back_and_even_the_one_that_ends_the_cave():
    state = entered = do(answer(start(), 1, 2, 3), Enter, cave_of("@r"))
    for _ in range(3):
        with pytest.raises(IllegalActionError, match="taken back"):
            do(state, StepBack)
        state = do(do(state, Walk, ((0, 1),)), StepBack)
        assert (state.hunt, state.learners) == (entered.hunt, entered.learners)
    state = do(state, Walk, ((0, 1),))
    assert not state.can_step_back
    assert do(answer(do(state, Leave), 4, 5, 6), Enter, cave_of("@r")).steps_back == 3


def test_trying_again_takes_back_every_walk_for_one_step_back():
    entered = do(answer(start(), 1, 2, 3), Enter, cave_of("@rr"))
    state = do(do(do(entered, Walk, ((0, 1),)), Walk, ((0, 2),)), StepBack, True)
    assert state == replace(entered, at=state.at, steps_back=2)


def test_seeing_the_best_way_ends_the_steps_back():
    state = do(answer(start(), 1, 2, 3), Enter, cave_of("@r"))
    with pytest.raises(IllegalActionError, match="within reach"):
        do(state, SeeBest)
    assert not do(do(state, Walk, ((0, 1),)), SeeBest).can_step_back


def test_only_the_best_haul_wins_a_crown():
    state = do(answer(explore(answer(start(), 1, 2, 3)), -4, -5, -6), Enter, cave_of("@..r"))
    assert crowns_of(do(do(state, Walk, ((1, 0),)), Leave)) == (True, False)


def test_players_take_turns_and_the_greatest_haul_wins():
    state = explore(answer(start(2, rounds=1), 1, 2, 3))
    assert (state.turn, state.moves, state.is_over) == (1, 0, False)
    state = do(answer(state, 4, 5, 6), Enter, cave_of("@rb"))
    state = do(do(state, Walk, ((0, 1), (0, 2))), Leave)
    assert (state.totals, state.winners) == ((1, 2), (1,))
