"""Every stop of the tour, in the smallest window that screens are laid out for."""

import re
import shutil
from string import ascii_letters
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QAbstractButton, QWidget

from qtgames import assets
from qtgames.games.snakes import SNAKES
from qtgames.storage.settings import TEXT_PERCENTS, Preferences, Settings
from qtgames.views.kit.art import PictureButton
from qtgames.views.kit.dialog import Choice
from tests import proofreading as proof
from tests.forms import SeenForms, all_forms
from tests.repeatable import remember_boards
from tests.steadiness import WatchfulDriver
from tests.tour import TourDriver, tour
from tools import translations

PSEUDO = "en_GB"
ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉḞĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ")
PLACEHOLDER = r"(\{\w+(?::[^}]*)?\})"
SAME_IN_ANY_LANGUAGE = (
    r"qtgames|(British )?[Ee]nglish|Türkçe|Genel kültür|sqlite3"
    r"|[Ee]spañol|Cultura general|معلومات عامة|العربية"
    r"|http://[\d.:]+"
    r"|Excel / ODS|Aiken|fonts-noto-cjk|Noto Sans CJK"
    r"|\b(CSV|UTF|Jun|7A|[A-H])\b"  # formats, a month, a class, and the columns of a sheet
    r"|\((cp|gb|big|mac|iso|koi|euc)[\w-]+\)|</?p[^>]*>"  # encodings, and a tool tip's markup
)
# A widget, and two of its buttons from left to right: arrows, dice and keypads.
NEVER_MIRRORED = (
    ("playing_page", "left_button", "right_button"),
    ("below_dice", "first_button", "second_button"),
    ("keypad", "key_1", "key_2"),
)


def pseudo(text):
    """Every letter is accented, and every word is longer, by 40% in all."""
    if re.fullmatch(r"(d MMM( yyyy(, HH:mm)?)?|HH:mm|MMM yyyy)", text):
        return text
    letters, added = 0, 0

    def longer(word):
        nonlocal letters, added
        letters += len(word[0]) + 1
        extra = round(0.4 * letters) - added
        added += extra
        return (word[0] + (word[0].lower() * 2)[:extra]).translate(ACCENTED)

    parts = re.split(PLACEHOLDER, text)
    parts[::2] = (re.sub("[A-Za-z]+", longer, part) for part in parts[::2])
    return "".join(parts)


@pytest.fixture(scope="module")
def with_pseudo(tmp_path_factory):
    """Made from a real catalogue, so that a text which Qt does not collect stays in English."""
    folder = tmp_path_factory.mktemp("translations")
    shutil.copytree(assets.TRANSLATIONS, folder, dirs_exist_ok=True)
    catalogue = folder / f"qtgames_{PSEUDO}.ts"
    tree = ElementTree.parse(folder / "qtgames_es.ts")  # which has English's two plural forms
    tree.getroot().set("language", PSEUDO)
    for message in tree.iter("message"):
        english = [message.findtext("comment"), message.findtext("source")]
        for form, text in zip(message.iter("numerusform"), english, strict=False):
            form.text = pseudo(text)
        if not message.get("numerus"):
            message.find("translation").text = pseudo(english[1])
    tree.write(catalogue, encoding="utf-8")
    translations.release(catalogue, catalogue.with_suffix(".qm"))
    return folder


@pytest.fixture
def arrive(qapp, tmp_path, monkeypatch, with_pseudo):
    monkeypatch.setattr(assets, "TRANSLATIONS", with_pseudo)
    remember_boards(monkeypatch)
    users = []

    def open_window(language, text_percent=100, driver=TourDriver):
        Settings().set("preferences", Preferences(language, text_percent))
        users.append(driver(tmp_path))
        return users[-1]

    yield open_window
    for user in users:
        user.close()


def english_among(texts):
    for text in texts:
        if re.search("[A-Za-z]", re.sub(SAME_IN_ANY_LANGUAGE, "", text)):
            yield f"untranslated: {text}"


def assert_no_stop_has(find_faults, user):
    """Gives the last stop."""
    first_seen = {}
    for stop in tour(user):
        for fault in find_faults(proof.front(user.window)):
            first_seen.setdefault(fault, stop)
    assert not first_seen, "\n".join(f"{stop}: {fault}" for fault, stop in first_seen.items())
    return stop


def test_a_longer_language_leaves_nothing_untranslated_or_cut_off(arrive):
    def faults(page):
        painting = proof.Painting(page)
        held = [text for widget in proof.showing(page) for text in proof.words_of(widget)]
        return [*english_among(painting.words + held), *painting.faults, *proof.cut_off(page)]

    assert_no_stop_has(faults, arrive(PSEUDO))


@pytest.mark.parametrize(
    ("language", "text_percent"),
    [("tr", 100), *((code, max(TEXT_PERCENTS)) for code in ("en", "tr", "es"))],
)
def test_nothing_is_cut_off(arrive, language, text_percent):
    def faults(page):
        return [*proof.Painting(page).faults, *proof.cut_off(page)]

    assert_no_stop_has(faults, arrive(language, text_percent))


def test_nothing_is_cut_off_or_wrongly_mirrored_in_arabic(arrive):
    def faults(page):
        for left, right in proof.side_by_side(page, NEVER_MIRRORED):
            seen.add(left.objectName())
            if left.x() > right.x():
                yield f"mirrored: {proof.name_of(left)}"
        if not page.window().screens.currentWidget().isRightToLeft():
            yield f"not mirrored: {proof.name_of(page)}"
        yield from (*proof.Painting(page).faults, *proof.cut_off(page))

    seen = set()
    assert_no_stop_has(faults, arrive("ar", max(TEXT_PERCENTS)))
    assert seen == {left for _, left, _ in NEVER_MIRRORED}


def out_of_reach(page, user):
    def is_as_good(reached, control):
        if isinstance(control, PictureButton):  # it does what the button under it does
            return reached is control.parent().first_button
        group = isinstance(control, QAbstractButton) and control.group()  # arrows go round one
        return reached is control or bool(group and reached in group.buttons())

    reached = proof.reached_by_tab(user)
    for control in proof.controls(page):
        if not proof.is_named(control, page):
            yield f"no name: {proof.name_of(control)}"
        if control.isEnabled() and not any(is_as_good(each, control) for each in reached):
            yield f"not reached: {proof.name_of(control)}"


def left_in_english(user):
    """After a change of language, in a window that has built every screen."""
    user.pick(user.view.language_box, PSEUDO)
    user.wait()
    user.app.dialog.ask("", "", *[Choice("")] * 3)
    user.app.drops.hint.appear()
    user.go("setup")
    user.controller.open(SNAKES)
    held = [text for widget in user.window.findChildren(QWidget) for text in proof.words_of(widget)]
    return list(english_among(held))


def test_every_form_is_shown_whole_and_steady_and_within_the_keyboards_reach(arrive, monkeypatch):
    """One walk serves all the checks that need no other language, as a walk is slow."""

    def faults(page):
        forms.look()
        yield from (*proof.Painting(page).faults, *proof.cut_off(page), *out_of_reach(page, user))
        user.click_beside_sheet()
        yield from user.faults

    forms = SeenForms(monkeypatch)
    user = arrive("en", driver=WatchfulDriver)
    assert assert_no_stop_has(faults, user) == "settings-lost-history"
    assert left_in_english(user) == []
    assert all_forms() - forms.names == set(), "These need a stop in the tour"
