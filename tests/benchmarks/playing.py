"""Frames, key presses and 500 games, in the real window: `python -m tests.benchmarks.playing`.

A frame is all the work from moving an animation on by 16 ms to the X server having the picture.
Run it again with QT_XCB_GL_INTEGRATION=none for the QPainter dice.
"""

import gc
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.state import Phase
from qtgames.rules.treasure.house_rules import TreasureRules
from qtgames.views.dice.drawing import opengl
from qtgames.views.kit.motion import Motion
from qtgames.views.questions.star_flight import FLIGHT_MS
from tests.benchmarks.start_up import megabytes
from tests.driver import Driver, Key
from tests.treasure_player import point_of

FRAME_MS = 16
GAMES = 500


def milliseconds_for(deed, *arguments):
    start = time.perf_counter()
    deed(*arguments)
    QApplication.processEvents()
    QApplication.sync()
    return (time.perf_counter() - start) * 1000


def time_frames(game, owners, frames):
    """Steps through the animations of these widgets, one after another."""
    motions = {
        owner.findChildren(Motion, options=Qt.FindChildOption.FindDirectChildrenOnly)[0]: name
        for name, owner in owners.items()
    }
    while motion := next((each for each in motions if each.is_running), None):
        motion.pause()
        for elapsed in range(motion.currentTime() + FRAME_MS, motion.duration(), FRAME_MS):
            frames[motions[motion]].append(milliseconds_for(motion.setCurrentTime, elapsed))
        motion.resume()
        motion.finish()
    game.wait(1)
    QTest.qWait(20)


def time_questions(game, mode, keys, frames):
    """The first question of three games, and every animation of its right answer at once."""
    for _ in range(3):
        game.play(mode)
        game.finish_work()
        QTest.qWait(350)
        time_frames(game, {}, frames)
        if not game.card:
            keys[f"{mode} ask"].append(milliseconds_for(game.tap, Key.Key_Space))
            time_frames(game, {}, frames)
        keys[f"{mode} answer"].append(milliseconds_for(game.tap, game.key_for(True)))
        motions = [each for each in game.view.findChildren(Motion) if each.is_running]
        for motion in motions:
            motion.pause()
        for _ in range(FLIGHT_MS // FRAME_MS):
            frames[f"{mode} cheer"].append(milliseconds_for(advance, motions))
        game.app.go_home()


def advance(motions):
    for motion in motions:
        motion.setCurrentTime(min(motion.currentTime() + FRAME_MS, motion.duration() - 1))


def time_cave(game, keys):
    """Into two caves of Treasure hunt, with the pause that a child makes after each answer."""
    game.play("treasure", GameSetup(rules=TreasureRules()))
    for _ in range(2):
        while not game.view.cave.isVisible():
            if game.state.is_asking:
                game.answer(right=True)
            time_frames(game, {}, {})
            QTest.qWait(500)
            taken = milliseconds_for(game.tap, Key.Key_Space)
        keys["cave"].append(taken)
        while not (hunt := game.state.hunt).is_done:
            time_frames(game, {}, {})
            point = point_of(game, hunt.within_reach()[0])
            keys["walk"].append(milliseconds_for(game.click_at, point))
        time_frames(game, {}, {})
        game.press(Key.Key_Space)


def measure(size):
    frames, keys = defaultdict(list), defaultdict(list)
    rolls = [6, 2, 1, 4, 3, 5, 2, 6, 1, 4]
    game = Driver("snakes", size=size, rolls=rolls, cells=[20, 30, 30, 30])
    owners = {"one die": game.view.tray, "token": game.view.board}
    presses = {
        Phase.ROLL: ("roll", Key.Key_Space),
        Phase.QUESTION_DUE: ("ask", Key.Key_Space),
        Phase.ASKING: ("answer", None),
        Phase.ANSWERED: ("submit", Key.Key_Return),
    }
    QTest.qWait(300)
    while game.state.rolls < len(rolls) and not game.state.is_over:
        name, key = presses[game.state.phase]
        keys[name].append(milliseconds_for(game.tap, key or game.key_for(True)))
        time_frames(game, owners, frames)
    game.play("dice")
    for _ in range(6):
        time_frames(game, {}, frames)
        keys["two dice"].append(milliseconds_for(game.tap, Key.Key_X))
        time_frames(game, {"two dice": game.view.tray}, frames)
    game.play("diamond")
    for name, key in [("category", Key.Key_2), ("answer", None), ("play", Key.Key_P)]:
        time_frames(game, {}, frames)
        keys[name].append(milliseconds_for(game.tap, key or game.key_for(True)))
    for key in [Key.Key_Up, Key.Key_Left, Key.Key_Down, Key.Key_Right] * 3:
        time_frames(game, {}, frames)
        keys["wand"].append(milliseconds_for(game.tap, key))
    for mode in ("treasure", "rivals"):
        time_questions(game, mode, keys, frames)
    time_cave(game, keys)
    game.close()
    print(f"{size[0]}×{size[1]}")
    for name, times in frames.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"  {name} frames: median {median:.1f} ms, 95% within {slow:.1f} ms")
    print(
        "  slowest key to frame:",
        ", ".join(f"{name} {max(ms):.0f} ms" for name, ms in keys.items()),
    )


def play_one(game, name):
    game.play(name)
    game.wait()
    keys = {"snakes": [Key.Key_Space, Key.Key_1], "diamond": [Key.Key_2, Key.Key_1, Key.Key_Return]}
    game.press(*keys.get(name, [Key.Key_X]) * 3, Key.Key_P, Key.Key_Up, Key.Key_Left)
    if name == "dice":
        game.click(game.view.finish_button)
    elif game.view.dialog.isVisible():  # with no points, Earn Diamond offers to end the turn
        game.click(game.view.dialog.second_button)
    game.wait(1000)
    assert game.view.end.isVisible()
    QApplication.processEvents()
    game.app.go_home()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def count_growth():
    game = Driver(size=(1280, 720))
    for number in range(1, GAMES + 1):
        play_one(game, ("snakes", "diamond", "dice")[number % 3])
        if number in (50, GAMES):
            gc.collect()
            timers = len(game.app.findChildren(QTimer) + game.window.findChildren(QTimer))
            widgets, memory = len(QApplication.allWidgets()), megabytes(os.getpid())
            print(f"After {number} games: {widgets} widgets, {timers} timers, {memory:.0f} MB")
    game.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["QTGAMES_HOME"]:
        qt = QApplication([])
        qt.setStyle("Fusion")
        print(opengl.renderer_name() or "QPainter")
        measure((1280, 720))
        measure((1920, 1080))
        if "--frames-only" not in sys.argv:
            count_growth()
