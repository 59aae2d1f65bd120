"""The settings screen, and what its settings do."""

import sys

import pytest
from PySide6.QtGui import QAccessible

from qtgames.controllers.launch import GivenBank
from qtgames.rules.snakes.state import Phase
from qtgames.storage.records import read_record, record_to_document
from qtgames.storage.settings import Settings
from tests.driver import Key, pick
from tests.samples import make_question
from tests.voices import ScriptedEngine


@pytest.fixture
def settings(launch):
    game = launch(theme=None, rolls=[1])
    game.choose_in_menu("settings")
    return game


def start(game, name):
    game.play(name)
    game.wait()


def test_the_menu_leads_to_the_colours_of_the_dice(launch):
    game = launch()
    game.choose_in_menu("settings")
    assert game.view.face1_box.isVisible()


def test_theme_and_text_size_apply_at_once_and_are_remembered(settings, launch):
    def look(game):
        return game.window.grab().toImage().pixelColor(1, 1).name(), game.view.font().pixelSize()

    before = look(settings)
    pick(settings.view.theme_box, "Dark")
    pick(settings.view.text_box, "Largest")
    settings.wait()
    assert before != look(settings) == look(launch(theme=None)) == ("#17162e", 20)


def test_with_animation_off_a_move_is_shown_at_once(settings):
    pick(settings.view.speed_box, "None")
    start(settings, "snakes")
    settings.tap(Key.Key_Space)
    assert (settings.view.board.cells, settings.view.go_button.isEnabled()) == ((38,), True)


def test_dice_colours_reach_the_terminal_too(settings):
    pick(settings.view.face2_box, "Yellow")
    assert Settings().preferences.dice_colours == (("dred", "white"), ("yellow", "white"))


def test_a_game_has_its_sounds(launch):
    game = launch("snakes", rolls=[6, 1], cells=[16])
    game.press(Key.Key_Space, Key.Key_Space)
    game.wait(7)
    game.answer(right=True)
    game.press(Key.Key_Return, Key.Key_Space)
    assert list(dict.fromkeys(game.heard)) == ["die", "step", "tick", "right", "snake"]


def test_volume_and_mute(settings):
    settings.view.volume.setValue(50)
    assert (settings.heard, settings.app.sounds.speaker.volume) == (
        ["right"],
        0.25,
    )
    start(settings, "dice")
    settings.click(settings.view.bar.pause_button)
    settings.click(settings.view.dialog.second_button)
    settings.press(Key.Key_Return, Key.Key_X)
    assert (settings.heard, settings.view.chart.sums.total()) == (["right"], 1)


def test_with_no_audio_library_the_game_plays_on_in_silence(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    game = launch("snakes", rolls=[6])
    del game.app.sounds.speaker
    game.app.preferences.change(reads_aloud=True)
    game.press(Key.Key_Space, Key.Key_Space)
    game.wait(10)
    assert game.state.phase is Phase.ANSWERED
    game.show("settings")
    assert "No sound output" in game.view.sound_note.text()
    assert "no voice" in game.view.sound_note.text()


@pytest.mark.parametrize(
    ("works", "note"),
    [(True, ""), (False, "This computer has no voice, so nothing is read aloud.")],
)
def test_the_note_about_the_voice_waits_until_it_has_loaded(settings, works, note):
    engine = ScriptedEngine(settings.app.voice)
    settings.view.aloud_box.click()
    assert (settings.app.voice.is_loading, settings.view.sound_note.text()) == (True, "")
    engine.end_loading(works=works)
    assert settings.view.sound_note.text() == note
    assert engine.said == ["Questions will be read aloud."] * works


@pytest.fixture
def being_read(launch):
    game = launch(rolls=[6])
    ScriptedEngine(game.app.voice).end_loading()
    game.app.preferences.change(reads_aloud=True)
    game.click(game.classic_button("snakes"))
    game.finish_work()
    game.wait()
    game.press(Key.Key_Space, Key.Key_Space)
    return game


def end_reading(game):
    game.app.voice._engine.end_reading()


def test_the_question_clock_waits_for_the_reading_and_the_record_says_so(being_read):
    game = being_read
    game.wait(29)
    assert (game.state.phase, game.view.popup.ring.text) == (Phase.ASKING, "10")
    end_reading(game)
    game.wait(10)
    game.answer(right=True)
    record = game.controller.record
    _, ask, read, _ = record_to_document(record)["actions"]
    assert (ask["aloud"], read) == (True, {"at": 30_000, "do": "read"})
    assert read_record(record_to_document(record))[1].attempts[0].right


def test_a_pause_stops_the_reading_and_it_starts_again(being_read):
    being_read.press(Key.Key_Escape)
    assert not being_read.app.voice.is_reading
    being_read.press(Key.Key_Escape)
    end_reading(being_read)
    being_read.wait(10.001)
    assert being_read.state.attempts[0].timed_out


def test_pausing_again_and_again_does_not_hold_the_question_clock_for_ever(being_read):
    for _ in range(12):
        being_read.wait(3)
        being_read.press(Key.Key_Escape, Key.Key_Escape)
    assert being_read.state.phase is Phase.ANSWERED


def test_moves_questions_and_results_are_announced(launch, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    bank = GivenBank(
        "One", [make_question("Both?", ("Yes", "None of the above"), 0, explanation="So.")]
    )
    game = launch("snakes", rolls=[6], cells=[100], bank=bank)
    game.press(Key.Key_Space, Key.Key_Space, Key.Key_1, Key.Key_Return)
    assert said[1:6] == [
        "Rolled 6. On to 6!",
        "Cell 6\nPress the ?",
        "Both?\nA: Yes.\nB: None of the above.",
        "Right!\nNext: a cell from 6 to 100\nThe answer is: Yes.\nSo.",
        "Forward to 100!",
    ]
    assert said[6].startswith("You win!")
