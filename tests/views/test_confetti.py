import pytest
from PySide6.QtWidgets import QPushButton

from qtgames.views.game.confetti import Confetti
from qtgames.views.kit.motion import Motion


@pytest.fixture
def page(qtbot):
    page = QPushButton()
    qtbot.addWidget(page)
    page.resize(600, 400)
    return page


@pytest.fixture
def confetti(page):
    confetti = Confetti(page)
    page.show()
    return confetti


def test_a_burst_covers_its_parent_and_then_hides_itself(page, confetti):
    assert not confetti.isVisible()
    bare, motion = page.grab().toImage(), confetti.findChild(Motion)
    confetti.burst()
    motion.setCurrentTime(1000)
    assert confetti.geometry() == page.rect()
    assert page.grab().toImage() != bare
    motion.setCurrentTime(3500)
    assert not confetti.isVisible()


def test_the_mouse_reaches_what_is_under_it(page, confetti):
    confetti.burst()
    assert confetti.isVisible()
    assert page.childAt(page.rect().center()) is None


@pytest.mark.parametrize("end", ["stop", "hide the page"])
def test_a_burst_can_be_cut_short_and_does_not_come_back(page, confetti, end):
    confetti.burst()
    confetti.stop() if end == "stop" else page.hide()
    page.show()
    assert not confetti.isVisible()
    assert not confetti.findChild(Motion).is_running


def test_a_burst_waits_for_a_hidden_page(page):
    confetti = Confetti(page)
    confetti.burst()
    assert not confetti.findChild(Motion).is_running
    page.show()
    assert confetti.findChild(Motion).is_running


def test_with_animation_off_there_is_no_confetti(confetti, monkeypatch):
    monkeypatch.setattr(Motion, "speed", 0)
    confetti.burst()
    assert not confetti.isVisible()
