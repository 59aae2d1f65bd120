import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import shiboken6
from PySide6.QtCore import QLoggingCategory

from qtgames.models.sound import voice_engine
from qtgames.models.sound.voice import Voice
from qtgames.subprocesses import SubprocessEndedError
from tests.voices import ScriptedEngine, use_qt_engine

LONG_TEXT = "word " * 5000
HANG = "import threading; threading.Event().wait()"
# Each call has its usual limit, but for the one that sticks.
STICKS_WHEN_READING = """
import faulthandler, threading
from PySide6.QtTextToSpeech import QTextToSpeech
limits, limit = [], faulthandler.dump_traceback_later
faulthandler.dump_traceback_later = lambda seconds, **how: limits.append(how)
QTextToSpeech.say = lambda *_: (limit(0.001, **limits[-1]), threading.Event().wait())
"""


@pytest.fixture
def voice(qapp, monkeypatch):
    monkeypatch.setattr(voice_engine, "PATIENCE_SECONDS", 60)
    voice = Voice()
    use_qt_engine(voice)
    yield voice
    if shiboken6.isValid(voice):
        shiboken6.delete(voice)


@pytest.fixture
def signals(voice):
    heard = []
    voice.loaded.connect(lambda: heard.append("loaded"))
    voice.finished.connect(lambda: heard.append("finished"))
    return heard


def state(voice):
    return voice.is_loading, voice.is_available, voice.is_reading


def test_asking_after_the_voice_does_not_load_it(voice):
    assert (state(voice), voice.wait(0), voice._engine) == ((False, False, False), False, None)


def test_a_text_given_while_loading_is_read_once_loaded(voice, signals):
    engine = ScriptedEngine(voice)
    voice.read("Replaced")
    voice.read("Hello")
    assert (state(voice), engine.said, signals) == ((True, False, True), [], [])
    engine.end_loading()
    assert (state(voice), engine.said, signals) == ((False, True, True), ["Hello"], ["loaded"])
    engine.end_reading()
    assert (state(voice), signals) == ((False, True, False), ["loaded", "finished"])
    assert not voice._checks.isActive()


def test_a_text_stopped_while_loading_is_never_read(voice, signals):
    engine = ScriptedEngine(voice)
    voice.read("Hello")
    voice.stop()
    engine.end_loading()
    assert (voice.is_reading, engine.said, signals) == (False, [], ["loaded"])


def test_the_end_of_an_earlier_text_does_not_end_this_one(voice, signals):
    engine = ScriptedEngine(voice)
    engine.end_loading()
    voice.read("First")
    voice.read("Second")
    engine.last_finished = 1
    voice._check()
    assert (voice.is_reading, signals) == (True, ["loaded"])


def test_a_worker_can_wait_for_it_while_the_event_loop_stands_still(voice):
    voice.prepare()
    with ThreadPoolExecutor() as workers:
        assert workers.submit(voice.wait, 60).result()
    assert state(voice) == (False, True, False)


def test_it_reads_in_another_process_and_leaves_the_log_filter_alone(
    voice, signals, qtbot, monkeypatch
):
    rules = []
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    monkeypatch.setattr(QLoggingCategory, "setFilterRules", rules.append)
    with qtbot.waitSignal(voice.loaded, timeout=60_000):
        voice.read(LONG_TEXT)
    with qtbot.waitSignal(voice.finished, timeout=60_000):
        voice.read("Günaydın")
    assert (signals, voice._engine.last_finished, rules) == (["loaded", "finished"], 2, [])


@pytest.mark.parametrize("fault", ["no engine", "no library", "no process", "stuck"])
def test_loading_ends_with_no_voice(voice, signals, qtbot, monkeypatch, sabotage, fault):
    if fault == "no engine":
        use_qt_engine(voice, "absent")
    elif fault == "no library":
        sabotage("import sys; sys.modules['PySide6'] = None")
    elif fault == "no process":
        monkeypatch.setattr(sys, "executable", "absent-python")
    else:
        sabotage(HANG)
        monkeypatch.setattr(voice_engine, "PATIENCE_SECONDS", 0)
    voice.read("Hello")
    qtbot.waitUntil(lambda: "loaded" in signals, timeout=60_000)
    engine = voice._engine
    voice.prepare()
    assert (state(voice), voice.wait(0)) == ((False, False, False), True)
    assert (signals, voice._engine) == (["finished", "loaded"], engine)


def test_a_voice_that_sticks_later_ends_the_reading_and_can_be_loaded_again(voice, qtbot, sabotage):
    sabotage(STICKS_WHEN_READING)
    with qtbot.waitSignal(voice.finished, timeout=60_000):
        voice.read(LONG_TEXT)
    assert (state(voice), voice._engine.is_lost) == ((False, False, False), True)
    with qtbot.waitSignal(voice.loaded, timeout=60_000):
        voice.prepare()
    assert voice.is_available


def test_the_process_ends_with_the_voice_in_the_middle_of_a_text(voice, qtbot):
    with qtbot.waitSignal(voice.loaded, timeout=60_000):
        voice.read(LONG_TEXT)
    child = voice._engine._child
    shiboken6.delete(voice)
    with pytest.raises(SubprocessEndedError) as end:
        child.receive(60)
    assert end.value.status == 0


def test_deleting_a_voice_that_is_stuck_loading_ends_the_wait(voice, sabotage, monkeypatch):
    sabotage(HANG)
    monkeypatch.setattr(voice_engine, "PATIENCE_SECONDS", 600)
    voice.prepare()
    assert (state(voice), voice.wait(0)) == ((True, False, False), False)
    shiboken6.delete(voice)
    assert voice.wait(60)
