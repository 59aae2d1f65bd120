"""Where nobody has chosen a bank, a child gets the one for their age."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale

from qtgames.banks.builtin import builtin_banks
from qtgames.models.library import by_age
from qtgames.models.library.by_age import FOR_AGE
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.profile import Profile
from qtgames.rules.questions.selection import Selection
from qtgames.rules.setup import GameSetup
from tests.controllers.library.teacher import Teacher
from tests.people import answer_in_diamond

FOUR, SEVEN, NINE, TWELVE = AgeBand


def join(game, name, age):
    child = game.app.roster.add_profile(Profile(name=name).aged(age))
    game.app.roster.choose(child)
    return child


def is_asked_from(game, bank, setup=None):
    (question,) = answer_in_diamond(game, [True], setup)
    return question in game.app.library.questions(bank)


@pytest.mark.parametrize("age", AgeBand)
def test_each_age_plays_its_own_bank_and_the_set_up_says_so(launch, age):
    game = launch()
    join(game, "Ada", age)
    name = builtin_banks()[age.value].name
    game.click(game.controller.cards["diamond"].setup_button)
    assert game.view.questions_button.text() == name
    assert is_asked_from(game, age.value)
    game.app.roster.choose(game.app.roster.guest)
    assert is_asked_from(game, "general")


def test_children_who_play_together_get_the_youngest_ones(launch):
    game = launch()
    young, old = join(game, "Ada", SEVEN), join(game, "Ben", TWELVE)
    setup = GameSetup((old.player, replace(young.player, token="star", colour="blue")))
    assert is_asked_from(game, SEVEN.value, setup)
    assert game.app.library.choice("diamond").bank == FOR_AGE


@pytest.mark.parametrize("bank", ["general", "fractions"])
def test_a_teachers_choice_wins(launch, bank):
    launch().app.library.select("diamond", Selection(bank))
    game = launch()
    join(game, "Ada", SEVEN)
    assert is_asked_from(game, bank)


def test_the_general_bank_stands_in_for_one_that_is_missing(qapp, monkeypatch):
    monkeypatch.setattr(by_age, "builtin_banks", dict)
    assert by_age.selection_for(NINE) == Selection("general")


@pytest.mark.parametrize(("language", "bank"), [("tr", "genel"), ("es", "cultura")])
def test_a_child_of_another_language_gets_no_english_questions(launch, language, bank):
    game = launch()
    game.app.language.use(language)
    banks = [by_age.selection_for(age).bank for age in (*AgeBand, None)]
    assert banks == [FOUR.value, "sums", bank, bank, bank]


@pytest.mark.parametrize("country", ["ar_EG", "ar_MA", "ar_SA"])
def test_every_arab_country_starts_on_the_arabic_bank(qapp, monkeypatch, country):
    monkeypatch.setattr(by_age, "QLocale", lambda: QLocale(country))
    banks = [by_age.selection_for(age).bank for age in (*AgeBand, None)]
    assert banks == [FOUR.value, "sums", "maalumat", "maalumat", "maalumat"]


def test_a_topic_chosen_for_one_age_is_kept_and_does_not_stop_another(launch):
    game = launch()
    library, older = game.app.library, join(game, "Ben", TWELVE)
    library.select("diamond", Selection(FOR_AGE, ("History",)))
    join(game, "Ada", FOUR)
    assert is_asked_from(game, FOUR.value)
    game.app.roster.choose(older)
    assert library.selection("diamond") == Selection(TWELVE.value, ("History",))


def test_the_bank_for_their_age_stands_in_for_a_chosen_one_with_no_questions(qapp):
    game = Teacher()
    join(game, "Ada", SEVEN)
    game.app.library.select("diamond", Selection(game.keep("Empty", [])))
    game.play("diamond")
    game.finish_work()
    game.wait()
    assert f"uses “{builtin_banks()[SEVEN.value].name}”" in game.app.dialog.body.text()
    assert game.app.library.choice("diamond").bank == FOR_AGE
    game.close()
