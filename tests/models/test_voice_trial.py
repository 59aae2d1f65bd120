import subprocess
import sys

from qtgames.models import voice_trial
from qtgames.models.voice import Voice


def test_an_engine_that_works_passes_and_one_that_is_absent_does_not(monkeypatch):
    monkeypatch.setattr(voice_trial, "PATIENCE_SECONDS", 60)
    assert voice_trial.answers_in_time("mock")
    assert not voice_trial.answers_in_time("absent")


def test_a_speech_server_that_never_answers_means_no_voice(qapp, monkeypatch):
    children = []

    def start_stuck_child(*_, **__):
        children.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]))
        return children[-1]

    monkeypatch.setattr(
        "PySide6.QtTextToSpeech.QTextToSpeech.availableEngines", lambda: ["speechd"]
    )
    monkeypatch.setattr(voice_trial, "start_child", start_stuck_child)
    monkeypatch.setattr(voice_trial, "PATIENCE_SECONDS", 0)
    assert not Voice().is_available
    assert children[0].returncode not in (None, 0)
