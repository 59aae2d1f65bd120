from hypothesis import given
from hypothesis import strategies as st

from qtgames.rules.players.player import COLOURS, Player
from qtgames.rules.players.profile import Profile, newcomer
from qtgames.rules.players.seating import with_seat_given
from qtgames.rules.presets import team

newcomers = st.builds(
    Player,
    token=st.sampled_from(["pawn", "star", "flower", "cat"]),
    colour=st.sampled_from(COLOURS),
    profile=st.integers(1, 7),
)


@given(st.integers(1, 6), st.lists(st.tuples(st.integers(0, 5), newcomers), min_size=1))
def test_no_two_seats_ever_share_a_colour_a_shape_or_a_profile(count, arrivals):
    seats = tuple(map(team, range(count)))
    for seat, player in arrivals:
        seats = with_seat_given(seats, seat % count, player)
        assert seats[seat % count].profile == player.profile
        profiles = [each.profile for each in seats if each.profile]
        assert len(set(profiles)) == len(profiles)
        assert len({each.colour for each in seats}) == len({each.token for each in seats}) == count


def test_a_team_gives_way_and_takes_its_new_colours_name_but_a_stored_player_does_not():
    ada, ben = (Player(name, "star", "blue", profile=n) for n, name in enumerate("AB", 1))
    seats = with_seat_given((team(0), team(1), team(2)), 0, ada)
    assert seats[:2] == (ada, team(0))
    seats = with_seat_given(seats, 2, ben)
    assert (seats[0], seats[2]) == (ada, Player("B", "rocket", "green", profile=2))


def test_a_class_of_35_and_the_guest_all_look_different():
    everyone = [Profile()]
    for number in range(35):
        everyone.append(newcomer(str(number), everyone))
    assert len({(each.token, each.colour) for each in everyone}) == 36
    first = everyone[:6]
    assert len({each.token for each in first}) == len({each.colour for each in first}) == 6
