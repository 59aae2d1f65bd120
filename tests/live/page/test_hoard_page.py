"""Earn Diamond at each pupil's own pace, in real Chromium."""

import re
from contextlib import closing

import pytest

from qtgames.controllers.launch import GivenBank
from qtgames.models.live.hoard.cave_views import number_of
from qtgames.rules.treasure.solver import best_hunt
from qtgames.storage.history.database import open_to_read
from tests.driver import Key
from tests.live.browser import FAULTY_WIFI, HANGING_SOCKETS, expect, says
from tests.live.device import wait_until
from tests.live.hoard_pupil import next_message
from tests.live.hoard_window import HoardLesson
from tests.live.page.lessons import OWN, QUESTIONS, join, teacher

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}
SPILLS = """() => {
  const [page, kit, buttons] = ["html", ".kit", ".onwards"].map((s) => document.querySelector(s));
  const overlap = kit.getBoundingClientRect().bottom > buttons.getBoundingClientRect().top;
  return [page.scrollWidth > innerWidth, page.scrollHeight > innerHeight, overlap];
}"""


@pytest.fixture
def teach(launch):
    lessons = []

    def begin(**options):
        user = launch(bank=GivenBank("Given", QUESTIONS))
        lessons.append(HoardLesson(user, ["Ada", "Ben"], **options))
        lessons[0].play()
        return lessons[0]

    yield begin
    lessons[0].close()


def arrived(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.locator(".arriving")).to_have_count(0)


def can_go_on(page, label):
    onward = page.get_by_role("button", name=label)
    expect(onward).to_be_enabled()
    expect(page.locator(".arriving")).to_have_count(0)
    return onward


def cell(page, place):
    return page.locator(".cell").nth(number_of(place))


def into_cave(lesson, page, rounds=0):
    """The app plays the questions, and any earlier rounds, for the one pupil."""
    wait_until(lambda: lesson.game.state.trails)
    for _ in range(rounds):
        lesson.play_round()
    while not lesson.trail().hunt:
        lesson.think()
        lesson.game.handle(lesson.session.seat(0), next_message(lesson.trail()))
    lesson.game.views_changed.emit([0])
    expect(page.locator(".cave")).to_be_visible()
    expect(page.locator(".arriving")).to_have_count(0)
    return lesson.trail().hunt


def test_a_pupil_who_is_stopped_has_a_mark_out_of_all_the_questions(teach, open_page):
    lesson = teach(is_marked=True)
    page = join(open_page, lesson.session.url, "Ada")
    into_cave(lesson, page)
    lesson.game.end_now()
    expect(page.locator(".notice")).to_contain_text("Your mark: 2 of 4Unanswered: 2")


def test_a_small_phone_plays_every_kind_to_a_mark_by_touch(teach, open_page):
    lesson = teach(is_marked=True)
    options = {"size": (320, 568), "has_touch": True, "reduced_motion": "no-preference"}
    page = join(open_page, lesson.session.url, "Ada", script=FAULTY_WIFI, **options)

    def tap(*names):
        for name in names:
            page.get_by_role("button", name=re.compile(f"^(. )?{name}$")).tap()

    def walk():
        arrived(page, re.compile("gem|colour"))
        while not (hunt := lesson.trail().hunt).is_done:
            cell(page, hunt.within_reach()[0]).tap()
            wait_until(lambda hunt=hunt: lesson.trail().hunt is not hunt)
        expect(page.locator(".basket text")).to_have_text(str(hunt.haul))
        return hunt.haul

    arrived(page, "Italy")
    lesson.think()
    tap("Oslo")
    says(page, "Not this time")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    lesson.think()
    can_go_on(page, "Next").tap()
    arrived(page, "prime")
    page.evaluate("wifi.drop()")
    tap("two", "five", "Answer")
    says(page, "Right!")
    expect(page.get_by_role("img", name="Moves: 4")).to_be_visible()
    can_go_on(page, "To the cave").tap()
    hauls = walk()
    page.reload()
    expect(page.locator(".basket text")).to_have_text(str(hauls))
    can_go_on(page, "Next").tap()
    arrived(page, "Australia")
    page.get_by_role("textbox").fill("canberra")
    tap("Answer")
    can_go_on(page, "Next").tap()
    arrived(page, "seven")
    tap("3", "Decimal mark", "5", "Answer")
    can_go_on(page, "To the cave").tap()
    hauls += walk()
    can_go_on(page, "Finish").tap()
    expect(page.locator(".notice")).to_contain_text(f"Your mark: 3 of 4You gathered: {hauls}")
    assert lesson.rows(OWN) == [("Ada", 0), ("Ada", 1), ("Ada", 1), ("Ada", 1)]
    view = lesson.user.view
    assert (view.end.isVisible(), view.count.text()) == (True, str(hauls))


def test_a_desktop_that_polls_plays_to_the_end_of_the_clock_by_keys_alone(teach, open_page):
    lesson = teach(minutes=5)
    page = join(open_page, lesson.session.url, "Ben", size=(1280, 720), script=HANGING_SOCKETS)
    press = page.keyboard.press

    def go_on(label, key="Enter"):
        expect(can_go_on(page, label)).to_be_focused()
        press(key)

    def press_right_options():
        for index in lesson.trail().round.card.key.right_options:
            press("abc"[index])

    arrived(page, "Italy")
    press_right_options()
    go_on("Next", "Space")
    arrived(page, "prime")
    expect(page.get_by_role("heading", name="prime")).to_be_focused()
    press_right_options()
    press("Enter")
    go_on("Next")
    arrived(page, "Australia")
    page.keyboard.type("Canberra")
    press("Enter")
    go_on("To the cave")
    arrived(page, "Choose a gem")
    press("Tab")
    expect(page.locator(".cell:focus")).to_have_accessible_name(
        re.compile(r"^\W*(Red|Blue|Green) gem\W*, worth 1. Moves: \d. Row \d, column \d$")
    )
    for place in lesson.trail().best:
        hunt = lesson.trail().hunt
        expect(page.locator(".hunt [role=status]")).to_contain_text(f"Moves: {hunt.moves_left}.")
        press(ARROWS[place[0] - hunt.cell[0], place[1] - hunt.cell[1]])
        wait_until(lambda hunt=hunt: lesson.trail().hunt is not hunt)
    arrived(page, "Perfect!")
    go_on("Next")
    arrived(page, "seven")
    lesson.user.wait(301)
    hoard = lesson.game.state.hoard
    expect(page.locator(".notice")).to_contain_text("Well played!Right answers: 3 of 3")
    expect(page.locator(".notice")).to_contain_text(f"Diamonds for your purse: {hoard}")
    assert lesson.rows("SELECT diamonds FROM takings") == [(hoard,)]
    assert lesson.rows(OWN) == [("Ben", 1)] * 3


def test_pointing_shows_the_route_and_the_best_way_can_be_watched(teach, open_page):
    lesson = teach()
    page = join(open_page, lesson.session.url, "Ada", size=(1280, 720))
    hunt = into_cave(lesson, page, 3)
    expect(page.get_by_role("heading", name="The bat moves when you do")).to_be_visible()
    expect(cell(page, hunt.cave.golden.cell).locator(".worth")).to_have_text(str(hunt.golden_worth))
    far = hunt.within_reach()[-1]
    cell(page, far).hover()
    expect(page.locator(".cost")).to_have_text(str(len(hunt.route_to(far))))
    assert lesson.trail().hunt is hunt
    best = best_hunt(hunt.cave, hunt.moves).haul
    while not (hunt := lesson.trail().hunt).is_done:  # to and fro
        back = (hunt.cave.start, *hunt.route)[-2:-1] or hunt.cave.neighbours[hunt.cell]
        cell(page, back[0]).click()
        wait_until(lambda hunt=hunt: lesson.trail().hunt is not hunt)
    arrived(page, f"The best way finds {best}")
    page.get_by_role("button", name="Best way").click()
    expect(page.locator(".basket text")).to_have_text(str(best))
    page.get_by_role("button", name="My way").click()
    expect(page.locator(".basket text")).to_have_text(str(hunt.haul))
    gathered = lesson.trail().learner.gathered
    expect(page.get_by_role("img", name=f"You gathered: {gathered}")).to_be_visible()


def test_the_cave_fits_every_screen_with_cells_that_a_finger_can_hit(teach, open_page):
    lesson = teach()
    page = join(open_page, lesson.session.url, "Ada")
    into_cave(lesson, page, 3)
    for width, height in ((320, 568), (390, 844), (360, 700), (820, 1180), (844, 390), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => !({SPILLS})().includes(true)")
        assert page.locator(".cell").first.bounding_box()["width"] >= (44 if height > 500 else 34)


def test_a_pause_hides_the_game_and_loses_nothing(teach, open_page):
    lesson = teach()
    page = join(open_page, lesson.session.url, "Ada")
    arrived(page, "Italy")
    page.get_by_role("button", name="Skip").dblclick()
    arrived(page, "prime")
    page.get_by_role("button", name="Skip").click()
    arrived(page, "Australia")
    page.get_by_role("textbox").fill("Canb")
    lesson.user.press(Key.Key_Escape)
    arrived(page, "Paused")
    expect(page.get_by_role("textbox")).to_be_hidden()
    lesson.user.press(Key.Key_Escape)
    expect(page.get_by_role("textbox")).to_have_value("Canb")
    expect(page.get_by_role("button", name="Skip")).to_be_hidden()


def test_next_needs_one_tap_even_if_the_lessons_clock_stood_still(teach, open_page):
    lesson = teach()
    page = join(open_page, lesson.session.url, "Ada", script=FAULTY_WIFI)
    arrived(page, "Italy")
    lesson.think()
    page.get_by_role("button", name="Oslo").click()
    can_go_on(page, "Next").click()
    page.wait_for_function("() => wifi.sent.filter((each) => each.do === 'next').length > 1")
    lesson.think()
    arrived(page, "prime")


def test_after_a_kill_the_pages_come_back_to_their_cave_and_their_question(open_page):
    def answer_right(page):
        expect(page.locator(".verdict")).to_have_attribute("data-state", "open")
        page.get_by_role("button", name=re.compile("right")).click()

    with teacher("hoard") as (url, _):
        ada, ben = (join(open_page, url, name) for name in ("Ada", "Ben"))
        for label in ("Next", "Next", "To the cave"):
            answer_right(ada)
            can_go_on(ada, label).click()
        ada.get_by_role("button", name=re.compile(r"gem.*Moves: [1-3]")).first.click()
        expect(ada.locator(".prints .spent")).not_to_have_count(0)
        status = ada.locator(".hunt [role=status]")
        expect(status).not_to_contain_text("Moves: 9")
        before = status.text_content()
    answer_right(ben)
    says(ben, "Not counted yet")
    expect(ada.locator("#connection")).to_contain_text("Connecting")
    ada.locator('.cell[tabindex="0"]').first.click()  # which must not be kept for later
    with closing(open_to_read()) as database:
        assert database.query(OWN) == [("Ada", 1)] * 3
    with teacher("hoard"):
        says(ben, "Right!")
        arrived(ada, "Choose a gem")
        expect(status).to_have_text(before)
        ada.locator('.cell[tabindex="0"]').first.click()
        expect(status).not_to_have_text(before)
    with closing(open_to_read()) as database:
        assert database.query(OWN) == [("Ada", 1)] * 3 + [("Ben", 1)]


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 844)])
def test_a_short_question_is_large_on_a_phone(teach, open_page, size):
    page = join(open_page, teach().session.url, "Ada", size=size)
    arrived(page, "The capital of Italy?")
    assert float(page.locator(".question").evaluate("e => e.style.getPropertyValue('--zoom')")) > 1
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_latecomer_can_say_not_me_until_their_first_answer(teach, open_page):
    page = join(open_page, teach().session.url, "Ada")
    page.get_by_role("button", name="Not me").click()
    page.get_by_role("button", name="Ben").click()
    page.get_by_role("button", name="Rome").click()
    expect(page.get_by_role("button", name="Not me")).to_have_count(0)
    expect(page.locator(".me b")).to_have_text("Ben")


def test_the_end_says_why_the_purse_gets_less_than_was_gathered(teach, open_page):
    lesson = teach()
    page = join(open_page, lesson.session.url, "Ada", size=(360, 640))
    arrived(page, "The capital of Italy?")
    lesson.play_round(rights=[False] * 3)
    lesson.game.end_now()
    expect(page.locator(".takings")).to_have_text(re.compile(r"purse: \W?0"))
    expect(page.get_by_text("Right answers make room in your purse")).to_be_visible()
