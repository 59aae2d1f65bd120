"""The question in its scenery: the host, the stars, and the room that a long question gets."""

import pytest
from PySide6.QtCore import QPointF

from qtgames.rules.modes.places import Place
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.question import Card, Prompt
from qtgames.views.kit.motion import Motion
from qtgames.views.questions.host import Pose
from qtgames.views.questions.star_flight import FLIGHT_MS, StarFlight
from tests.driver import Key
from tests.pictures import fresh_picture
from tests.school_questions import longest_that_must_fit, school_questions


@pytest.fixture
def game(launch):
    game = launch("treasure")
    game.finish_work()
    game.wait()
    if not game.card:
        game.press(Key.Key_Space)
    return game


def stars_in_the_air(game):
    flight = game.view.findChild(StarFlight)
    if (motion := flight.findChild(Motion)).is_running:
        motion.setCurrentTime(FLIGHT_MS // 2)
    return len(flight.stars)


def test_the_host_is_gladder_at_a_run_and_stars_fly_to_the_moves(game):
    card, seen = game.view.card, []
    for _ in range(3):
        assert card.host.pose is Pose.ASKING
        places = [each.geometry() for each in (card.option_area, *card.options)]
        game.tap(game.key_for(True))
        seen.append((card.host.pose, stars_in_the_air(game)))
        game.wait()
        assert [each.geometry() for each in (card.option_area, *card.options)] == places
        game.press(Key.Key_Space)
    assert seen == [(Pose.GLAD, 3), (Pose.GLAD, 3), (Pose.THRILLED, 6)]
    meter = game.view.meter
    middle = meter.mapTo(game.view, QPointF(meter.rect().center()))
    assert game.view.findChild(StarFlight).end == middle


def test_a_wrong_answer_is_met_kindly_and_without_animation_nothing_flies(game):
    game.tap(game.key_for(False))
    assert (game.view.card.host.pose, stars_in_the_air(game)) == (Pose.KIND, 0)
    game.wait(7)
    game.press(Key.Key_Space)
    Motion.speed = 0
    game.tap(game.key_for(True))
    assert (game.view.card.host.pose, stars_in_the_air(game)) == (Pose.GLAD, 0)


def test_the_bubble_holds_every_question_and_the_host_makes_way_for_a_long_one(game):
    card, body = game.view.card, game.view.card.body
    assert card.host.isVisible()
    assert card.bubble.height() < body.height()
    for question in [*school_questions()[:12], longest_that_must_fit().to_question()]:
        dealt = Card(question, tuple(range(len(question.key.options))))
        card.show_prompt(dealt.prompt)
        card.reveal(dealt.solution)
        game.wait()
        assert body.scroll_area.verticalScrollBar().maximum() == 0
        for part in (body.question_text, body.picture, body.explanation):
            shown = part.rect().translated(part.mapTo(body, part.rect().topLeft()))
            assert part.isHidden() or card.bubble.geometry().contains(shown)
    assert card.host.isHidden()


def test_each_place_has_a_host_of_its_own(game):
    card, pictures = game.view.card, set()
    for place in Place:
        card.set_place(place)
        pictures.add(bytes(card.host.grab().toImage().constBits()))
    assert len(pictures) == len(Place)


def test_options_are_coloured_unless_they_are_pictures(game):
    def colours(options):
        card.show_prompt(Prompt(Content("Which?"), options))
        return {each.palette().button().color().name() for each in card.options[:3]}

    card = game.view.question_card
    assert len(colours(tuple(map(Content, "xyz")))) == 3
    assert len(colours(tuple(Content.of([fresh_picture()]) for _ in range(3)))) == 1
