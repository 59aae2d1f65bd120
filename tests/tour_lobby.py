"""The tour's leg through the lobby. Its other networks are made up, and nothing listens there."""

from contextlib import closing

import pytest

from qtgames.live.networks import Address, Link
from qtgames.rules.teach.plan import Answering
from tests.driver import Key
from tests.lessons import add_class, open_teach
from tests.live.device import HOST
from tests.live.lobby_window import Lobby, show_networks

NAMES = ("Κωνσταντίνος Λη", "Ζωή Λη", "Αλεξάνδρα Λη", "Άρης Λη", "Παναγιώτης Λη", "Εύα Λη")


def lobby(user):
    chosen = add_class(user, "Δέλτα", NAMES)
    user.app.open_teach(bank=user.bank, class_id=chosen.id)
    user.click(open_teach(user).own_pace_button)
    user.click(user.view.mark_button)
    yield "for_a_mark"
    user.click(user.view.clock_button)
    with closing(Lobby(user)) as room, pytest.MonkeyPatch.context() as patch:
        yield from _waiting(user, room, patch)
        yield from _with_pupils(user, room)
    user.wait()
    yield "to_continue"
    user.click(user.controller.cards["snakes"].dismiss_button)
    user.click(open_teach(user).answering_buttons[Answering.PROJECTOR])
    yield "projector"


def _waiting(user, room, patch):
    yield "empty"
    show_networks(room, patch)
    yield "no_network"
    show_networks(
        room, patch, Address(HOST, link=Link.VIRTUAL), Address("192.0.2.7", link=Link.WIFI)
    )
    user.wait(31)
    yield "help"
    patch.undo()
    room.controller.networks.look_now()


def _with_pupils(user, room):
    view = room.view
    room.join("Ζωή", "Άρης", "Εύα")
    user.click(view.lock_button)
    yield "arrivals"
    user.click(room.choose("Ζωή").free_button)
    yield "freed"
    user.click(room.choose("Άρης").remove_button)
    yield "removed"
    user.click(view.back_button)
    yield "leaving"
    user.press(Key.Key_Escape)
    user.click(view.lock_button)
    room.join("Ζωή", "Αλεξάνδρα", "Κωνσταντίνος", "Παναγιώτης")  # with Εύα, five in three teams
    user.click(view.go_button)
    yield "team_of_one"
    user.click(user.view.dialog.third_button)
    user.click(user.view.sign.pupils_button)
    user.click(room.choose("Εύα").team_buttons[1])
    yield "in_game"
