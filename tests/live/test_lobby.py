"""The lobby in the real window, with scripted devices."""

import socket
from contextlib import ExitStack, closing
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from qtgames.controllers.launch import GivenBank
from qtgames.controllers.teach.advice import advice_on
from qtgames.live.networks import Address, Link
from qtgames.models.live.batches import Batches
from qtgames.rules.presets import team
from qtgames.rules.teach.plan import Answering
from qtgames.storage.pin import set_pin
from qtgames.storage.settings import Preferences
from qtgames.views.live.lobby.slots import slots_for
from tests.disks import stalled
from tests.driver import Key
from tests.lessons import add_class, open_teach, quiz
from tests.live.device import HOST, Device, wait_until
from tests.live.lobby_window import Lobby, is_listening, read_qr_code, show_networks
from tests.live.teams_room import answer

NAMES = ("Ada Li", "Ben Li", "Cleo Li", "Dev Li")


@pytest.fixture
def user(launch):
    user = launch(bank=GivenBank("Sums", quiz("Sum", 40)))
    add_class(user, "7A", NAMES)
    return user


@pytest.fixture
def open_lobby(user):
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(Lobby(user, *arguments)))


@pytest.fixture
def room(open_lobby):
    return open_lobby()


def notice(room):
    return room.view.notice_text.text().translate(dict.fromkeys([0x200E, 0x2068, 0x2069]))


def offer(user, game="snakes"):
    user.wait()
    return user.controller_of("home").cards[game]


def test_from_teach_pupils_join_their_planned_teams_and_space_starts_and_asks(user, open_lobby):
    open_teach(user)
    teams = user.controller.model.teams
    ids = {each.name: each.id for each in user.app.classes.pupils(user.controller.model.class_id)}
    teams.move(ids["Dev Li"], None)
    room = open_lobby()
    ada, _ = room.join("Ada", "Cleo")
    assert (room.view.count.text(), notice(room)) == ("Joined: 2 of 3", "Missing: Ben")
    planned = team(teams.teams.team_of(ids["Ada Li"]))
    assert len(room.session.setup.teams) == 3  # without the absent Dev's
    assert room.session.setup.teams[room.session.seat(0).team] == planned
    assert room.view.address.text() == f"http://127.0.0.1:{room.session.port}"
    assert room.view.code.text().replace(" ", "") == room.session.code
    user.press(Key.Key_Space)
    user.wait(4)
    assert answer(ada, room.session.game) == "accepted"
    user.press(Key.Key_Return)
    ada.wait_for(lambda: ada.view.get("solution"))


def test_earn_diamond_has_no_teams_and_can_end_with_a_mark(user, open_lobby):
    user.click(open_teach(user).own_pace_button)
    user.click(user.view.mark_button)
    assert user.view.dial.accessibleName() == "40 questions"
    room = open_lobby(Answering.OWN_PACE)
    (ada,) = room.join("Ada")
    user.click(room.view.go_button)
    assert ada.wait_for_screen("hoard")["me"]["team"] is None
    assert room.session.game.state.rules.quota == 40
    user.press(Key.Key_P)
    user.click(room.choose("Ada").remove_button)
    ada.wait_for_screen("removed")
    user.app.go_home()
    assert offer(user, "diamond").offer.isVisible()


def test_an_independent_decoder_reads_the_qr_code_in_every_theme(user, room):
    for theme, size in (("light", (820, 480)), ("dark", (1024, 600)), ("contrast", (1366, 768))):
        user.window.set_theme(theme)
        user.window.resize(*size)
        user.wait()
        assert read_qr_code(user.window.grab()) == room.session.url


def test_teach_says_that_it_will_move_a_pupil_who_is_alone_and_the_lobby_does(user, open_lobby):
    open_teach(user)
    user.click(user.view.answering_buttons[Answering.TEAMS])
    assert "nobody is alone" in advice_on(user.controller.model).text
    setup = open_lobby().session.setup
    assert (len(setup.teams), sorted(setup.team_of.values())) == (2, [0, 0, 1, 1])


@pytest.mark.parametrize(("button", "sizes"), [("second", [1, 3]), ("third", [2, 2])])
def test_the_start_offers_to_regroup_a_team_of_one(user, room, button, sizes):
    room.join("Ada", "Ben", "Cleo", "Dev")
    session = room.session
    session.move(session.members[0][0], 1)
    room.settle()
    assert notice(room) == "A team of one shows everyone when that pupil is wrong."
    user.press(Key.Key_Space)
    assert not session.game.is_started
    user.click(getattr(user.view.dialog, f"{button}_button"))
    assert session.game.is_started
    assert list(map(len, session.members)) == sizes


@pytest.mark.parametrize("count", [1, 3, 30, 200])
def test_every_pupil_has_a_place_of_their_own(count):
    room = QRectF(0, 0, 600, 300)
    slots = slots_for(QSizeF(room.size()), count, 7, 1)
    tokens = [slots.parts_of(slots.cell_at(room, place, count))[0] for place in range(count)]
    assert all(map(room.contains, tokens))
    assert not any(one.intersects(other) for one, other in combinations(tokens, 2))
    assert slots.token >= 25
    assert bool(slots.name) == (count <= 30)


@pytest.mark.parametrize("is_in_game", [False, True])
def test_the_teacher_frees_removes_lets_back_moves_and_locks(user, room, is_in_game):
    ada, ben = room.join("Ada", "Ben")
    if is_in_game:
        user.press(Key.Key_Space, Key.Key_P)
    user.click(room.choose("Ada").free_button)
    ada.wait_for_screen("names")
    other = (room.session.seat(1).team + 1) % 2
    user.click(room.choose("Ben").team_buttons[other])
    ben.wait_for(lambda: ben.view["me"]["team"] == room.session.setup.teams[other].name)
    user.click(room.view.seats.remove_button)
    ben.wait_for_screen("removed")
    user.click(room.view.lock_button)
    user.click(room.view.seats.free_button)
    ben.wait_for_screen("names")
    assert [each["name"] for each in ben.view["names"]] == ["Ada", "Ben"]
    assert not room.choose("Cleo").remove_button.isEnabled()
    user.press(Key.Key_Escape, Key.Key_Space)
    assert user.view.sign.code.text() == "Locked"
    assert not user.view.is_covered


def test_a_click_on_a_token_and_a_search_both_find_the_pupil(user, room):
    room.join("Cleo")
    crowd, seats = room.view.crowd, room.view.seats
    user.click_at(crowd.mapTo(user.window, crowd.cells[2].center().toPoint()))
    user.wait()
    assert (seats.isVisible(), seats.chosen.name) == (True, "Cleo")
    user.click(seats.search_edit)
    user.write("dev l")
    user.press(Key.Key_Return)
    assert (seats.chosen.name, room.session.is_locked) == ("Dev", False)
    assert not room.session.game.is_started


def test_help_comes_after_half_a_minute_and_goes_when_someone_arrives(user, room):
    user.wait(27)
    assert room.view.crowd.isVisible()
    user.wait(3)
    assert "hotspot" in room.view.causes.scroll_area.accessibleName()
    assert room.view.causes.isVisible()
    room.join("Ada")
    assert room.view.crowd.isVisible()


def test_no_network_is_said_plainly_until_there_is_one(user, room, monkeypatch):
    show_networks(room, monkeypatch)
    assert notice(room) == "This computer is on no network."
    assert read_qr_code(user.window.grab()) is None
    show_networks(room, monkeypatch, Address(HOST))
    assert (room.view.qr_code.text, room.view.crowd.isVisible()) == (room.session.url, True)


def test_it_moves_to_a_better_address_only_until_a_device_gets_through(room, monkeypatch):
    hotspot, doubted, moves = Address("192.0.2.7"), Address(HOST, link=Link.VIRTUAL), []
    monkeypatch.setattr(room.session, "listen", moves.append)
    show_networks(room, monkeypatch, hotspot, doubted)
    assert (moves, "may not be a network" in notice(room)) == ([hotspot.host], True)
    room.join("Ada")
    show_networks(room, monkeypatch, Address("192.0.2.8"), doubted)
    assert (moves, "may not be a network" in notice(room)) == ([hotspot.host], False)


def test_picking_an_address_asks_first_and_one_that_is_refused_changes_nothing(
    user, room, monkeypatch
):
    (ada,) = room.join("Ada")
    assert room.view.address_box.isHidden()
    show_networks(room, monkeypatch, Address("192.0.2.7", link=Link.WIFI), Address(HOST))
    room.view.address_box.setCurrentIndex(0)
    room.view.address_box.activated.emit(0)
    user.wait()
    user.click(user.view.dialog.second_button)
    assert "allows only the address 127.0.0.1" in user.view.dialog.body.text()
    assert (room.view.address_box.currentData(), ada.ask("ping")) == (HOST, "accepted")


def test_a_stuck_disk_is_shown_until_it_catches_up(user, open_lobby, monkeypatch):
    monkeypatch.setattr(Batches, "stuck_ms", 10)
    room = open_lobby()
    room.devices.append(ada := Device(room.session.port))
    ada.hello(room.session.code)
    with stalled(user.app.history.queue):
        ada.send("join", pupil=0)
        wait_until(lambda: "Waiting for the disk" in notice(room))
    ada.wait_for_screen("lobby")
    wait_until(lambda: "Missing" in notice(room))


def test_going_back_asks_and_then_ends_it_for_good(user, room):
    (ada,) = room.join("Ada")
    port = room.session.port
    user.press(Key.Key_Escape, Key.Key_Escape)
    assert ada.ask("ping") == "accepted"
    user.click(room.view.back_button)
    user.click(user.view.dialog.second_button)
    ada.wait_for_screen("ended")
    wait_until(lambda: not is_listening(port))
    assert user.controller is user.controller_of("teach")
    user.app.go_home()
    assert offer(user).offer.isHidden()


@pytest.mark.parametrize("is_in_game", [False, True])
def test_quitting_asks_and_then_stops_listening(user, room, is_in_game):
    room.join("Ada")
    port = room.session.port
    if is_in_game:
        user.press(Key.Key_Space)
    assert (user.window.close(), is_listening(port)) == (False, True)
    user.wait()
    user.click(user.view.dialog.second_button)
    assert (user.window.isVisible(), is_listening(port)) == (False, False)


@pytest.mark.parametrize("is_in_game", [False, True])
@pytest.mark.parametrize("change", ["language", "restore"])
def test_rebuilding_the_screens_leaves_no_server(user, room, change, is_in_game):
    room.join("Ada")
    port = room.session.port
    user.press(*[Key.Key_Space, Key.Key_P] * is_in_game)
    if change == "language":
        user.app.settings.set("preferences", Preferences("tr"))
        user.app.preferences.reload()
    else:
        user.app.reload()
    user.wait()
    assert not is_listening(port)


def test_continue_and_its_dismissal_are_behind_the_pin(user, room):
    (ada,) = room.join("Ada")
    port = room.session.port
    set_pin(user.app.settings, "2468")
    user.app.go_home()
    assert offer(user).continue_button.text() == "Continue: 7A"
    user.click(offer(user).continue_button)
    assert not is_listening(port)
    user.write("2468")
    user.press(Key.Key_Return)
    room.take_up()
    room.devices.append(again := Device(port, ada.token))
    assert (again.hello(), again.view["me"]["name"]) == ("accepted", "Ada")
    user.app.go_home()
    user.click(offer(user).dismiss_button)
    assert offer(user).offer.isVisible()
    user.write("2468")
    user.press(Key.Key_Return)
    user.app.go_home()
    assert offer(user).offer.isHidden()


def test_the_pin_is_needed_again_once_the_lesson_has_started(user, room):
    user.app.latch.set_pin("2468")
    assert user.app.latch.is_open
    user.press(Key.Key_Space)
    assert not user.app.latch.is_open


def test_a_lesson_whose_port_is_taken_can_move_and_shows_its_new_address(user, room):
    room.join("Ada")
    port = room.session.port
    user.press(Key.Key_Space)
    with_teach = open_teach(user)
    with socket.create_server((HOST, port)):
        user.click(with_teach.continue_button)
        user.finish_work()
        user.wait()
        assert f"Port {port} is in use" in user.app.dialog.body.text()
        user.click(user.app.dialog.third_button)
        room.take_up()
    assert read_qr_code(user.window.grab()) == room.session.url
    assert room.join("Ada")[0].screen == "teams"


def test_a_second_window_cannot_continue_a_lesson_that_is_open(room, launch):
    room.join("Ada")
    other = launch()
    other.click(offer(other).continue_button)
    assert other.app.dialog.title.text() == "This lesson is open in another window"
