"""The trial that `run.py package` holds. Its real installations take minutes, and are not here."""

import runpy
import sys

import pytest

import rehearsal
import release
import trial
from contents import ROOT
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.question import Prompt
from qtgames.views.questions.card import QuestionCard
from trial import Installation, Trial, TrialError


def trial_of(code, folder):
    program = [sys.executable, "-c", code]
    return Trial(Installation(program, program), folder, folder, trial.outside_environment())


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import absent", "No module named 'absent'"),
        ("pass", "status 0"),  # it closed before the scene was over
        (f"print({rehearsal.FINISHED!r}); raise SystemExit(3)", "status 3"),
    ],
)
def test_a_scene_that_does_not_end_well_fails_with_its_cause(tmp_path, code, words):
    with pytest.raises(TrialError, match=words):
        trial_of(code, tmp_path).play("journey")


def test_a_lesson_that_never_opens_fails(tmp_path):
    with pytest.raises(TrialError, match="printed no address"):
        trial_of("pass", tmp_path).hold_lesson()


def test_a_scene_runs_away_from_the_checkout_and_the_builders_games(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    code = f"""
import os, sys
assert "PYTHONPATH" not in os.environ and not os.path.exists(os.environ["QTGAMES_HOME"])
open("ran", "w").close()
print({rehearsal.FINISHED!r})
"""
    trial_of(code, tmp_path).play("journey")
    assert (tmp_path / "ran").exists()


@pytest.mark.parametrize(("system", "platform"), [("win32", "windows"), ("linux", "xcb")])
def test_it_uses_a_platform_that_has_fonts(monkeypatch, system, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        settings = runpy.run_path(trial.__file__)
    assert settings["PLATFORM"] == platform


def test_a_folder_that_fails_is_not_zipped(monkeypatch):
    def fail(*_):
        raise TrialError("No formula")

    done = []
    for step in ("build", "install", "archive"):
        monkeypatch.setattr(release.freeze, step, lambda *_, step=step: done.append(step))
    monkeypatch.setattr(release, "try_out", fail)
    monkeypatch.setattr(sys, "argv", ["release.py"])
    with pytest.raises(SystemExit, match="No formula"):
        release.main()
    assert done == ["build", "install"]


def test_a_formula_that_is_only_written_out_does_not_pass_for_drawn(launch):
    card = QuestionCard(launch().window)
    card.resize(700, 500)
    card.show()
    for text, is_drawn in ((rehearsal.FORMULA, True), (rehearsal.FORMULA.strip("$"), False)):
        card.show_prompt(Prompt(Content(text), (Content("Yes"), Content("No"))))
        assert rehearsal.shows_formula(card) is is_drawn


def test_a_drawing_that_is_missing_fails_a_scene(tmp_path):
    code = f"""
from PySide6.QtSvg import QSvgRenderer
QSvgRenderer("absent.svg")
print({rehearsal.FINISHED!r})
"""
    with pytest.raises(TrialError, match=r"(?s)status 0.*Cannot open file"):
        trial_of(code, tmp_path).play("journey")
