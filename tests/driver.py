"""Plays the real window with real clicks and keys, on a fake clock and with scripted dice."""

from dataclasses import dataclass, field
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, Qt, QTimer
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from qtgames.controllers.app import App
from qtgames.controllers.classes.screen import ClassesController
from qtgames.controllers.home import HomeController
from qtgames.controllers.journey.map import MapController
from qtgames.controllers.launch import GivenBank, Launch
from qtgames.controllers.library.chooser import QuestionChooserController
from qtgames.controllers.library.editor import EditorController
from qtgames.controllers.library.importing import ImportController
from qtgames.controllers.library.screen import LibraryController
from qtgames.controllers.players.new_player import NewPlayerController
from qtgames.controllers.players.screen import PlayersController
from qtgames.controllers.progress.screen import ProgressController
from qtgames.controllers.settings import SettingsController
from qtgames.controllers.setup.screen import SetupController
from qtgames.controllers.studio.screen import StudioController
from qtgames.controllers.teach.screen import TeachController
from qtgames.games.catalogue import GAMES, MODES, mode_of
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.game.countdown import Countdown
from qtgames.models.operation import Operation
from qtgames.rules.chance import Chance
from qtgames.rules.questions.keys import LETTERS, Kind
from qtgames.views.kit.motion import Motion
from tests.instances import Instances
from tests.unpainted import one_repaint

Key = Qt.Key
QDesktopServices.openUrl = lambda _: False  # no test opens a file manager
MOTIONS = Instances(Motion)
RUNNING = QAbstractAnimation.State.Running
REAL_PATIENCE = DiskQueue.patience
SOUND_DISK_SECONDS = 60  # so that a busy machine never looks like a slow disk


SCREENS = {
    "home": HomeController,
    "map": MapController,
    "setup": SetupController,
    "teach": TeachController,
    "settings": SettingsController,
    "players": PlayersController,
    "new player": NewPlayerController,
    "classes": ClassesController,
    "progress": ProgressController,
    "questions": QuestionChooserController,
    "library": LibraryController,
    "import": ImportController,
    "editor": EditorController,
    "studio": StudioController,
}


def game_named(name):
    return next((game for game in (*GAMES, *MODES) if game.name == name), None)


class FakeClock:
    def __init__(self):
        self.seconds = 1000.0

    def __call__(self):
        return self.seconds


class Loaded(Random):
    """Gives one value when asked for a die or a cell."""

    def randint(self, low, high):
        assert low <= self.value <= high
        return self.value

    def choice(self, cells):
        assert self.value in cells
        return self.value


@dataclass(frozen=True)
class ScriptedChance(Chance):
    script: dict = field(default_factory=dict)

    def for_draw(self, kind, count):
        if not self.script.get(kind):
            return super().for_draw(kind, count)
        loaded = Loaded()
        loaded.value = self.script[kind].pop(0)
        return loaded


class SilentSpeaker:
    has_output = True

    """So that no test makes a noise."""

    def __init__(self, heard):
        self._heard = heard

    def play(self, path, volume):
        assert path.exists()
        self._heard.append(path.stem)
        self.volume = volume


def pick(box, text):
    box.setCurrentText(text)
    assert box.currentText() == text
    box.activated.emit(box.currentIndex())


def fire(timer):
    """Ends the wait of a single-shot timer, if it is waiting."""
    if timer.isActive():
        timer.stop()
        timer.timeout.emit()


def wake_countdowns(owner):
    for countdown in owner.findChildren(Countdown):
        timer = countdown.findChild(QTimer)
        if timer.isActive():
            timer.stop()
            timer.timeout.emit()


def _is_on_its_way(motion):
    """Not one that loops for ever."""
    return motion.state() is RUNNING and motion.totalDuration() > 0


def asking(launch, preset, *questions, **options):
    """A game by that preset, on those questions, with its first question open."""
    game = next(each for each in GAMES for one in getattr(each, "presets", ()) if one.key == preset)
    driver = launch(rolls=[6], bank=GivenBank("Given", questions), **options)
    driver.app.play(game, game.preset(preset).setup)
    driver.finish_work()
    driver.wait()
    for _ in range(3):
        if not driver.card:
            driver.press(Key.Key_Space)
    driver.wait()
    return driver


class Driver:
    def __init__(self, game=None, *, size=(1024, 600), rolls=(), cells=(), **options):
        DiskQueue.patience = SOUND_DISK_SECONDS
        self.clock = FakeClock()
        self.app = App(
            Launch(game_named(game), **{"seed": 1, "theme": "light", **options}),
            self.clock,
        )
        if rolls or cells:
            script = {"roll": list(rolls), "cell": list(cells)}
            self.app.chance_for = lambda seed: ScriptedChance(seed, script)
        self.heard = []
        self.app.voice._new_engine = lambda: None  # nor does one start the speech server
        self.app.sounds.speaker = SilentSpeaker(self.heard)
        self.window = self.app.window
        self.window.resize(*size)
        self.app.begin()
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.wait()

    @property
    def controller(self):
        return self.app.current

    @property
    def view(self):
        return self.controller.view

    @property
    def state(self):
        return self.controller.model.state

    @property
    def card(self):
        return self.state.round and self.state.round.card

    def controller_of(self, name):
        if game := game_named(name):
            return self.app.controller_of(game)
        return self.app.screen(SCREENS[name])

    def show(self, name):
        self.app.show(controller := self.controller_of(name))
        return controller

    def play(self, name, *arguments, **named):
        self.app.play(game_named(name), *arguments, **named)

    def classic_button(self, name):
        """On the home screen. A game's mode has the first button of its card."""
        card = self.controller_of("home").cards[name]
        return card.second_button if mode_of(game_named(name)) else card.first_button

    def choose_in_menu(self, name):
        """From the home screen: "library", "progress", "classes", "studio" or "settings"."""
        self.click(self.view.menu_button)
        self.click(getattr(self.controller.menu, f"{name}_button"))

    def close(self):
        if self.app.current:
            self.app.current.leave()
        self.finish_work()
        self.app.close()
        self.app.language.use("en")
        Motion.speed = 1
        self.window.hide()
        self.window.deleteLater()
        self.app.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds=0.5):
        """Lets that much time pass, and every animation that it would see out."""
        self.finish_animations()
        self.clock.seconds += seconds
        wake_countdowns(self.app)
        self.finish_animations()

    def finish_work(self):
        """Sees out whatever is running on a worker, and any work that this starts."""
        while running := [each for each in self.app.findChildren(Operation) if each.is_running]:
            running[0].wait()

    def look_after_backups(self):
        """What the app does by itself shortly after it starts."""
        self.app.backups.look_after()
        self.finish_work()
        self.wait()

    def finish_animations(self):
        while running := MOTIONS.inside(self.window, _is_on_its_way):
            running[0].setCurrentTime(running[0].totalDuration())
        for kind in (QEvent.Type.MetaCall, QEvent.Type.LayoutRequest):
            QApplication.sendPostedEvents(None, kind)

    def tap(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        """One press, to whatever has the focus, with no time passing."""
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def press(self, *keys):
        for key in keys:
            with one_repaint(self.window):
                self.tap(key)
                self.wait()

    def write(self, text):
        """Key by key, to whatever has the focus."""
        for letter in text:
            key = ord(letter.upper()[0])
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(self.window.focusWidget(), event)

    def hold(self, key):
        """One of the repeats that a held key sends."""
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(self.window.focusWidget(), event)

    def click(self, widget, *, wait=True):
        """Through the window, so that whatever covers the widget gets the click instead."""
        assert widget.isVisible()
        with one_repaint(self.window):
            self.click_at(widget.mapTo(self.window, widget.rect().center()))
            if wait:
                self.wait()

    def click_at(self, point):
        with one_repaint(self.window):
            QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def double_click(self, widget):
        point = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def point_at(self, widget):
        QTest.mouseMove(
            self.window.windowHandle(), widget.mapTo(self.window, widget.rect().center())
        )

    def choose_file(self, chooser, path):
        assert chooser.isVisible()
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()
        self.finish_work()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def key_for(self, right):
        key = self.card.key
        return Key(Key.Key_1 + (key.right + (not right)) % len(key.options))

    def answer(self, right):
        if self.card.key.kind is Kind.ONE:
            self.press(self.key_for(right))
            return
        answer = self.card.key.guess(Random(0), is_right=right)
        self.write(answer if isinstance(answer, str) else [LETTERS[index] for index in answer])
        self.press(Key.Key_Return)
