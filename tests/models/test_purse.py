"""Buying from the purse: at once on the screen, once on the disk, and never on credit."""

from qtgames.rules.players.prizes import PRIZES
from tests.disks import run_sql, stalled

CHEAP, DEAR = (next(each for each in PRIZES if each.cost > cost) for cost in (0, 60))


def pay(app, diamonds, player_id=None):
    owner = player_id or "NULL"
    run_sql(f"INSERT INTO takings VALUES (NULL, {owner}, NULL, 0, {diamonds}, NULL, 0, 0)")
    app.purse.refresh()


def test_a_look_is_paid_for_once_and_kept(launch):
    app = launch().app
    pay(app, CHEAP.cost + 7)
    guest = app.roster.guest
    assert [app.purse.buy(guest, each) for each in (DEAR, CHEAP, CHEAP)] == [False, True, True]
    later = launch().app.purse
    assert (later.balance(None), later.bought(None)) == (7, {CHEAP})


def test_of_two_windows_only_one_can_spend_the_same_diamonds(launch, qtbot):
    first, second = launch().app, launch().app
    pay(first, DEAR.cost)
    second.purse.refresh()
    with qtbot.waitSignal(second.purse.refused), stalled(second.history.queue):
        assert second.purse.buy(second.roster.guest, CHEAP)
        assert second.purse.balance(None) == DEAR.cost - CHEAP.cost
        first.history.queue.patience = 60
        assert first.purse.buy(first.roster.guest, DEAR)
    assert (second.purse.balance(None), second.purse.bought(None)) == (0, {DEAR})


def test_a_new_player_takes_over_the_guests_purse_once_and_it_goes_with_them(launch):
    app = launch().app
    pay(app, CHEAP.cost + 7)
    app.purse.buy(app.roster.guest, CHEAP)
    (ada,) = app.roster.add(["Ada"])
    for _ in range(2):
        app.roster.give_guest_prizes(ada.id)
    assert (app.purse.balance(ada.id), app.purse.bought(ada.id)) == (7, {CHEAP})
    app.roster.delete(ada.id)
    assert (app.purse.balance(ada.id), app.purse.bought(ada.id)) == (0, set())
    assert (app.purse.balance(None), app.purse.bought(None)) == (7, {CHEAP})
