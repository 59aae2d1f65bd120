"""A teacher who plans a lesson and leads it, with real clicks and keys."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.driver import Key
from tests.samples import make_question

FIRST = ("Maximiliana", "Bo", "Oluwaseun", "Zeynep Nur", "Christopher", "Ana", "Abdurrahman")
LAST = ("Featherstonehaugh-Brown", "Li", "Karaosmanoğlu", "García de la Fuente", "Okafor")
NAMES = [f"{first} {last}" for first, last in product(FIRST, LAST)]


def quiz(name, count, topics=("Adding", "Doubling")):
    """The first option of each is the right one."""
    return [
        make_question(
            f"{name} {number}?", ("yes", "no", "maybe"), 0, topic=topics[number % len(topics)]
        )
        for number in range(1, count + 1)
    ]


def add_class(user, name, names):
    return user.app.classes.add(name, [each.id for each in user.app.roster.add(names)])


def open_teach(user):
    user.app.go_home()
    user.wait()
    user.click(user.view.teach_button)
    return user.view


def start(user):
    """Up to the point where the first question is due."""
    user.click(user.view.start_button)
    user.finish_work()
    user.wait()
    if user.view.is_covered:
        user.click(user.controller.lesson.sheet.done_button)


def choose(user, *options):
    """Enters each team's option, by its place in the bank. None is for no answer."""
    order = user.card.order
    user.press(
        *(Key.Key_0 if each is None else Key(Key.Key_A + order.index(each)) for each in options)
    )


def play_round(user, *options):
    """Asks, enters, reveals and rolls."""
    user.press(Key.Key_Space)
    choose(user, *options)
    user.press(Key.Key_Return, Key.Key_Return)


def end_now(user):
    user.click(user.view.bar.end_button)
    user.click(user.view.dialog.second_button)


def check_the_bars_keys(user, lesson):
    """In a live lesson of 20 minutes."""
    user.press(Key.Key_Plus)
    assert user.state.game_ms == 25 * 60_000
    user.tap(Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    assert user.view.dialog.title.text() == "End the lesson now?"
    user.wait()
    user.click(user.view.dialog.second_button)
    lesson.settle()
    assert user.state.is_over
    user.tap(Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    assert not user.view.dialog.isVisible()


def place_of(user, items, row):
    point = items.visualItemRect(items.item(row)).center()
    return items.viewport().mapTo(user.window, point)


def click_row(user, items, row):
    items.scrollToItem(items.item(row))
    user.click_at(place_of(user, items, row))
    user.wait()


def drag(user, start, end, *, lets_go=True):
    window, left = user.window.windowHandle(), Qt.MouseButton.LeftButton
    QTest.mousePress(window, left, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(window, point)
    if lets_go:
        QTest.mouseRelease(window, left, pos=end)
    user.wait()
