"""A teacher writes one question of each kind and content, and they are played in both games."""

from dataclasses import replace

import pytest

from qtgames.content.pictures.store import pictures_folder
from qtgames.content.pieces import formulas_of
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.selection import Selection
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.games import load_game
from tests.driver import Key, game_named

# What each question's right answer is, as a pupil would give it.
RIGHT = {
    "Which kind": ["Equilateral"],
    "as a decimal": ["0.75"],
    "print": ["0\n1"],
    "is blue": [],
    "compounds": ["H2O", "CO2"],
    "Moon": ["False"],
    "two places": "3,14",
    "Smyrna": "IZMIR  city",
}


def answer_as_a_pupil(teacher, blue):
    card = teacher.view.question_card
    (right,) = (each for words, each in RIGHT.items() if words in card.prompt.body.text)
    if card.prompt.kind.is_typed:
        teacher.type(right)
        teacher.click(card.entry.answer_button)
        return
    for button in card.options[: len(card.prompt.options)]:
        formulas = [each.source for each in formulas_of(button.option)]
        is_named = any(
            text == button.option.text or f"\\ce{{{text}}}" in formulas for text in right
        )
        if is_named or button.option == blue:
            teacher.click(button)
    if card.prompt.kind is Kind.SEVERAL:
        teacher.click(card.confirm_button)


@pytest.mark.parametrize(("name", "preset"), [("snakes", "race"), ("diamond", "rounds")])
def test_one_of_each_is_written_and_played(teacher, tmp_path, name, preset):
    bank = teacher.write_one_of_each(tmp_path)
    written = teacher.app.library.questions(bank)
    blue = written[3].key.options[1]
    teacher.app.library.select(name, Selection(bank))
    rules = game_named(name).preset(preset).rules
    changes = {"game_minutes": 0} if name == "snakes" else {"question_limit": 0}
    teacher.play(name, GameSetup(rules=replace(rules, **changes)))
    teacher.finish_work()
    while len(teacher.state.attempts) < len(written):
        teacher.wait()
        if teacher.state.round and teacher.state.round.is_open:
            answer_as_a_pupil(teacher, blue)
            assert teacher.state.attempts[-1].right, teacher.state.attempts[-1]
        else:
            teacher.press(Key.Key_Space)
    assert {each.card.question for each in teacher.state.attempts} == set(written)

    teacher.app.library.delete(bank)
    stored = teacher.app.history.fetch(lambda database: load_game(database, 1))
    assert list(stored.state.attempts) == list(teacher.state.attempts)
    pictures = [one for each in stored.state.attempts for one in each.card.question.pictures]
    assert len(pictures) == 4
    assert all((pictures_folder() / each.name).is_file() for each in pictures)
