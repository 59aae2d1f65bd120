"""Seeded random use of the whole window."""

from collections import Counter, deque
from random import Random

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragLeaveEvent, QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from qtgames.controllers.game.quiz import QuizController
from qtgames.storage.themes import theme_names
from qtgames.views.kit.overlay import top_overlay
from tests.controllers.library.teacher import drag_entering
from tests.driver import Key
from tests.unpainted import Unpainted

Modifier = Qt.KeyboardModifier
LEFT = Qt.MouseButton.LeftButton
NO_FOCUS = Qt.FocusPolicy.NoFocus
GAME_KEYS = [Key.Key_Space, Key.Key_Return, Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_P]
ARROWS = [Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right]
KEYS = [*GAME_KEYS * 4, *ARROWS, *[Key.Key_Tab] * 4, Key.Key_Backtab, Key.Key_Escape, Key.Key_F1]
KEYS += [Key.Key_0, Key.Key_6, Key.Key_S, Key.Key_U, Key.Key_L, Key.Key_Q, Key.Key_Question]
KEYS += [Key.Key_T, Key.Key_Plus]
KEYS += [Key.Key_F2, Key.Key_Backspace, Key.Key_Delete, Key.Key_PageDown, Key.Key_Home, Key.Key_End]
CONTROL_KEYS = [
    Key.Key_N,
    Key.Key_Z,
    Key.Key_Y,
    Key.Key_A,
    Key.Key_V,
    Key.Key_S,
    Key.Key_D,
    Key.Key_M,
    Key.Key_E,
]
SIZES = [(820, 480), (1024, 600), (1024, 600), (1024, 768), (1280, 720), (900, 1000)]
TEXTS = [
    "=1+1",
    "<b>a&b</b>",
    "مرحبا",
    "../x",
    "'; DROP TABLE games",
    "x" * 400,
    "Ada\nBo\nAda",
    "",
]
TEXTS += [
    "Question\tA\tB\tAnswer\n2+2?\t4\t5\t4\nNo key\tx\ty\t",
    "cat\tkedi\ndog\tköpek\nfish\tbalık",
]
FILES = {
    "bank.csv": "Soru;A;B;Cevap\nBir?;x;y;a\nİki?;1;2;\n",
    "unclear.csv": "Question,A,B,Answer\nOne and one?,2,1,1\nTwo less one?,2,1,2\n",
    "board.json": '{"format": 1, "name": "M", "columns": 5, "rows": 5, "ladders": {"2": 14}}',
    "class.csv": "Name,Class\nAda Li,7A\nBo Li,7A\nAda Li,7B\n",
    "junk.bin": "\x00\x01junk",
}
PIN = "2468"
WORDS = [PIN, PIN, "1", "0.5", "Ada", "Zoë & <b>", " ", "ا"]
EXITS = ("home_button", "back_button")
EVENTS_A_FRAME = 16
PAINTED_ARRIVALS = 3  # a page is also painted the first times that it comes to the front


class Monkey:
    def __init__(self, driver, seed, folder):
        self.game, self.rng, self.folder = driver, Random(seed), folder
        self.trail = deque(maxlen=25)  # for the report of a failure
        self.screens, self._clicks, self._arrivals = Counter(), Counter(), Counter()
        self._unpainted, self._page = Unpainted(driver.window), None
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")
        self._weights = {
            self._click_a_control: 30,
            self._press_a_key: 34,
            self._wait: 22,
            self._click_anywhere: 3,
            self._double_click: 2,
            self._drag: 3,
            self._hold_a_key: 1,
            self._press_with_control: 2,
            self._paste: 1,
            self._type_a_word: 1.5,
            self._turn_the_wheel: 1,
            self._carry_a_file: 0.3,
            self._jump_the_clock: 0.6,
            self._pause: 0.5,
            self._resize: 0.25,
            self._change_theme: 0.15,
        }

    def act(self):
        if not self._answer_other_window():
            (deed,) = self.rng.choices(list(self._weights), list(self._weights.values()))
            screen = type(self.game.controller).__name__
            self.screens[screen] += 1
            self.trail.append((screen, deed.__name__, deed()))
        self._settle()
        before, self._page = self._page, type(self._front())
        self._arrivals[self._page] += (is_new := self._page is not before)
        is_novel = is_new and self._arrivals[self._page] <= PAINTED_ARRIVALS
        if is_novel or self.screens.total() % EVENTS_A_FRAME == 0:
            self._paint()

    def prove_not_stuck(self):
        """A live game can be played on, and from anywhere there is a way home."""
        self._calm_down()
        if isinstance(self.game.controller, QuizController) and not self._overlay():
            self._prove_game_goes_on(self.game.controller.model)
        for _ in range(12):
            self._calm_down()
            if self.game.controller is self.game.controller_of("home") and not self._overlay():
                return
            self._step_back()
        raise AssertionError("There is no way home")

    def _paint(self):
        self._unpainted.paint()

    def _settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _prove_game_goes_on(self, model):
        before = len(model.actions)
        for key in [*GAME_KEYS, *ARROWS[:1], *[Key.Key_1] * 6, Key.Key_Return]:
            if len(model.actions) > before or self._overlay():
                return
            self.game.view.take_focus()
            self.game.wait(3)
            self._put_an_answer_together()
            self.game.press(key)
        raise AssertionError("The game does not go on")

    def _put_an_answer_together(self):
        """Random keys make no number, and may untick what they have ticked."""
        card = self.game.view.question_card
        if card.entry.is_open:
            self.game.tap(Key.Key_A, Modifier.ControlModifier)
            self.game.write("1")
        elif card.confirm_button.isVisible() and not card.ticked:
            self.game.tap(Key.Key_A)

    def _step_back(self):
        homeward = [each for each in self._buttons() if each.objectName() in EXITS]
        if homeward:
            self.game.click(homeward[0])
            if self._overlay():  # it asks first: the last choice is to leave, and ESC is to stay
                self.game.click(self._buttons()[-1])
        else:
            covering = self.game.app.covering
            is_importing = covering and self._overlay() is covering.view
            self.game.press(Key.Key_Escape)
            if is_importing and self._overlay() is self.game.app.dialog:
                self.game.click(self._buttons()[-1])

    def _calm_down(self):
        while self._answer_other_window():
            QApplication.processEvents()
        self._wait()

    def _answer_other_window(self):
        """A file dialog is only ever given the monkey's own folder."""
        if popup := QApplication.activePopupWidget():
            target = popup.focusWidget() or popup
            QTest.keyClick(
                target, self.rng.choice([Key.Key_Down, Key.Key_Up, Key.Key_Return, Key.Key_Escape])
            )
        elif isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.reject()
            is_saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            name = (
                f"saved.{dialog.defaultSuffix() or 'csv'}"
                if is_saving
                else self.rng.choice(list(FILES))
            )
            dialog.fileSelected.emit(str(self.folder / name))
            self.game.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.game.window)
        else:
            return False
        return True

    def _overlay(self):
        return top_overlay(self.game.window)

    def _front(self):
        return self._overlay() or self.game.view

    def _controls(self):
        return [
            widget
            for widget in self._front().findChildren(QWidget)
            if widget.isVisible()
            and (isinstance(widget, QAbstractButton) or widget.focusPolicy() is not NO_FOCUS)
            and widget.isEnabled()
            and not widget.isWindow()
        ]

    def _buttons(self):
        return [each for each in self._controls() if isinstance(each, QAbstractButton)]

    def _point_in(self, widget):
        inside = QPoint(
            *(self.rng.randint(1, max(1, side - 1)) for side in widget.size().toTuple())
        )
        point, window = widget.mapTo(self.game.window, inside), self.game.window
        return point if window.rect().contains(point) else window.rect().center()

    def _some_control(self):
        """It is curious: left to chance, it would leave a screen before it had been through it."""
        page, controls = type(self._front()), self._controls() or [self.game.window]
        names = [each.objectName() for each in controls]
        weights = [(0.1 if name in EXITS else 1) / (1 + self._clicks[page, name]) for name in names]
        return self.rng.choices(controls, weights)[0]

    def _click_a_control(self):
        control = self._some_control()
        name = control.objectName()
        self._clicks[type(self._front()), name] += 1
        self.game.click_at(self._point_in(control))
        return name

    def _click_anywhere(self):
        self.game.click_at(self._point_in(self.game.window))

    def _double_click(self):
        point = self._point_in(self._some_control())
        QTest.mouseDClick(self.game.window.windowHandle(), LEFT, pos=point)

    def _drag(self):
        control, window = self._some_control(), self.game.window.windowHandle()
        start, end = self._point_in(control), self._point_in(control)
        QTest.mousePress(window, LEFT, pos=start)
        QTest.mouseMove(window, end)
        QTest.mouseRelease(window, LEFT, pos=end)

    def _press_a_key(self):
        self.game.tap(key := self.rng.choice(KEYS))
        return key.name

    def _hold_a_key(self):
        if self.game.window.focusWidget():
            self.game.hold(self.rng.choice(KEYS))

    def _press_with_control(self):
        self.game.tap(key := self.rng.choice(CONTROL_KEYS), Modifier.ControlModifier)
        return key.name

    def _paste(self):
        QApplication.clipboard().setText(self.rng.choice(TEXTS))
        self.game.tap(Key.Key_V, Modifier.ControlModifier)

    def _type_a_word(self):
        word = self.rng.choice(WORDS)
        for letter in word:
            if self.game.window.focusWidget():
                self.game.write(letter)
        return word

    def _turn_the_wheel(self):
        point = QPointF(self._point_in(self._some_control()))
        turn = QPoint(0, self.rng.choice([-1200, -120, 120]))
        held = Qt.MouseButton.NoButton, Modifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        self._send(QWheelEvent(point, self.game.window.mapToGlobal(point), QPoint(), turn, *held))

    def _carry_a_file(self):
        """Over the window, and then it may let go."""
        data, name = QMimeData(), self.rng.choice(list(FILES))
        data.setUrls([QUrl.fromLocalFile(self.folder / name)])
        how = QPointF(self._point_in(self.game.window)), Qt.DropAction.CopyAction, data
        self._send(drag_entering(*how, LEFT, Modifier.NoModifier))
        self._settle()
        self._paint()
        drop = QDropEvent(*how, LEFT, Modifier.NoModifier)
        self._send(self.rng.choice([drop, QDragLeaveEvent()]))
        return name

    def _send(self, event):
        QApplication.sendEvent(self.game.window.windowHandle(), event)

    def _wait(self):
        self.game.wait(self.rng.choice([0.5, 0.5, 1, 3]))
        self.game.finish_work()

    def _jump_the_clock(self):
        self.game.clock.seconds += self.rng.choice([10, 60, 180, 4000])

    def _pause(self):
        self.game.app.pause()

    def _resize(self):
        self.game.window.resize(*self.rng.choice(SIZES))

    def _change_theme(self):
        self.game.window.set_theme(self.rng.choice(theme_names()))
