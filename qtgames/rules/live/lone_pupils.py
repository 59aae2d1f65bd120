"""A team of one shows the class when that pupil is wrong, because its meter does not move."""

from collections.abc import Collection, Sequence

_FEWEST_FOR_TWO_TEAMS = 4


def lone_teams(members: Sequence[Collection[int]]) -> list[int]:
    return [team for team, pupils in enumerate(members) if len(pupils) == 1]


def moves_for_company(members: Sequence[Collection[int]]) -> dict[int, int]:
    """The new team of each pupil who must move for nobody to be alone.

    A team may be emptied, as long as two remain for the race. Three pupils cannot be helped.
    """
    teams, moves = [sorted(pupils) for pupils in members], {}
    while sum(map(len, teams)) >= _FEWEST_FOR_TWO_TEAMS and (lone := lone_teams(teams)):
        others = [team for team, pupils in enumerate(teams) if pupils and team != lone[0]]
        smallest = min(others, key=lambda team: len(teams[team]))
        source, target = (lone[0], smallest) if len(others) > 1 else (smallest, lone[0])
        teams[target].append(pupil := teams[source].pop())
        moves[pupil] = target
    return moves


def team_for_latecomer(sizes: Sequence[int]) -> int:
    """The smallest, but not an empty one if the race has its two teams already."""
    in_use = [size for size in sizes if size]
    has_race = len(in_use) > 1 and sum(in_use) >= _FEWEST_FOR_TWO_TEAMS
    return sizes.index(min(in_use if has_race else sizes))
