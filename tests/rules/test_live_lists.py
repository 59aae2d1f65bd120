"""What keeps a long live lesson small and quick, and who is moved so that nobody is alone."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import pytest

from qtgames.rules.frozen import replace
from qtgames.rules.growing_list import ListSoFar
from qtgames.rules.live.hoard.actions import Go
from qtgames.rules.live.lone_pupils import lone_teams, moves_for_company, team_for_latecomer
from qtgames.rules.packed_list import PackedList
from qtgames.rules.questions.round import Round


def test_a_packed_list_reads_like_a_list_and_lets_go_of_its_old_items():
    actions = [Go(at, at % 7, ((at % 6, 1),)) for at in range(1500)]
    packed = PackedList(actions)
    so_far = ListSoFar(packed)
    packed.append(actions[0])
    assert list(so_far) == actions
    for index in (0, 128, -1, slice(100, 300), slice(1490, None), slice(None, None, -7)):
        assert so_far[index] == actions[index]
    assert so_far[1500:] == []
    assert packed[0] is not actions[0]
    assert packed[1499] is actions[1499]


def test_the_quick_replace_checks_as_the_real_one_does():
    @dataclass(frozen=True)
    class Square:
        side: int

        @cached_property
        def area(self):
            return self.side**2

    asked, square = Round(None, (0,)), Square(2)
    assert (replace(asked, seats=(1,)), asked.seats) == (Round(None, (1,)), (0,))
    assert (square.area, replace(square, side=3).area) == (4, 9)
    assert replace(Go(1, 2, ()), at=5) == Go(5, 2, ())
    with pytest.raises(ValueError, match="seats"):
        replace(asked, seats=())
    with pytest.raises(TypeError):
        replace(asked, seat=1)


def test_nobody_is_left_alone_in_a_team_unless_there_are_too_few_for_two():
    for sizes in product(range(4), repeat=4):
        members = [range(10 * team, 10 * team + size) for team, size in enumerate(sizes)]
        moves = moves_for_company(members)
        teams = [moves.get(pupil, pupil // 10) for team in members for pupil in team]
        if sum(sizes) < 4 or not lone_teams(members):
            assert not moves
        else:
            assert len(set(teams)) >= 2
            assert min(map(teams.count, teams)) >= 2
            assert len(moves) <= sizes.count(1)


@pytest.mark.parametrize(("sizes", "team"), [((3, 0, 2), 2), ((4, 0, 0), 1), ((1, 1, 0), 2)])
def test_a_latecomer_does_not_open_a_team_that_the_race_can_do_without(sizes, team):
    assert team_for_latecomer(sizes) == team
