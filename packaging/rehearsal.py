"""Starts an installed qtgames as its command does, and plays one scene in the real window.

    rehearsal SCENE PICTURES [qtgames arguments]

It runs inside the installation, so it imports nothing of the checkout. qtgames' own modules are
imported only once the window is open, so that the start is the same as a user's.
"""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, NoReturn, TypeVar

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

if TYPE_CHECKING:
    from qtgames.views.questions.card import QuestionCard

# Nothing else in a question is magenta. A formula that cannot be drawn is plain text in dark ink.
FORMULA = r"$\textcolor{magenta}{\frac{\pi}{2} + \sqrt{x^2}}$"
PDF_QUESTION = "Which is in Italy?"
FINISHED = "The scene has been played."

_MAGENTA_HUE = 300
_LEAST_FORMULA_PIXELS = 100
_PATIENCE_SECONDS = 90
_PAUSE_MS = 700  # a press that comes sooner after the last is taken for a slip

Widget = TypeVar("Widget", bound=QWidget)
Act = Callable[[], None] | None


def give_up(reason: str) -> NoReturn:
    print(reason, file=sys.stderr, flush=True)
    os._exit(1)  # no exception can pass through Qt


def pause() -> None:
    loop = QEventLoop()
    QTimer.singleShot(_PAUSE_MS, loop.quit)
    loop.exec()


class Rehearsal:
    def __init__(self, pictures: Path) -> None:
        from qtgames.views.window import MainWindow

        self._pictures = pictures
        [self.window] = (
            top for top in QApplication.topLevelWidgets() if isinstance(top, MainWindow)
        )

    def journey(self) -> None:
        """From a first start to the answer of the first stop's first question."""
        from qtgames.rules.players.ages import AgeBand
        from qtgames.views.home import HomeScreen
        from qtgames.views.players.new_player import NewPlayerScreen

        welcome = self._wait_for(NewPlayerScreen)
        welcome.ages.picked.emit(AgeBand.NINE_TO_ELEVEN)
        welcome.done_button.click()
        home = self._wait_for(HomeScreen)
        self._photograph("home")
        home.banner.play_button.click()
        self._answer(self._question(), "journey")
        _import_everything()

    def formula(self) -> None:
        card = self._question()
        self._until("the drawn formula", partial(shows_formula, card))
        self._answer(card, "formula")

    def pdf(self) -> None:
        card = self._question()
        if card.prompt.body.text != PDF_QUESTION:
            self._fail(f"It asked “{card.prompt.body.text}”, which is not in the PDF.")
        self._answer(card, "pdf")

    def lesson(self) -> None:
        """A line of input says that the pupil has joined, and the next that they have answered."""
        self._wait_for_line("a pupil")
        self._photograph("lobby")
        card = self._question()
        self._until("the drawn formula", partial(shows_formula, card))
        self._wait_for_line("the pupil's answer")
        reveal = partial(self._press, Qt.Key.Key_Return)
        self._until("the solution", lambda: _is_revealed(card), reveal)
        self._photograph("lesson")

    def _question(self) -> QuestionCard:
        from qtgames.views.questions.card import QuestionCard

        return self._wait_for(QuestionCard, partial(self._press, Qt.Key.Key_Space))

    def _answer(self, card: QuestionCard, name: str) -> None:
        def answer() -> None:
            if card.prompt.kind.is_typed:
                card.entry.field.setText("1")
                card.entry.answer_button.click()
            else:
                card.options[0].click()
                card.confirm()  # where several may be right

        self._photograph(name)
        self._until("the solution", lambda: _is_revealed(card), answer)

    def _wait_for(self, kind: type[Widget], act: Act = None) -> Widget:
        def shown() -> list[Widget]:
            return [each for each in self.window.findChildren(kind) if each.isVisible()]

        self._until(kind.__name__, shown, act)
        pause()
        return shown()[0]

    def _wait_for_line(self, what: str) -> None:
        reader = Thread(target=sys.stdin.readline, daemon=True)
        reader.start()
        self._until(what, lambda: not reader.is_alive())

    def _until(self, what: str, is_so: Callable[[], object], act: Act = None) -> None:
        """It acts again and again, as a screen takes no input while it is arriving."""
        deadline = monotonic() + _PATIENCE_SECONDS
        while not is_so():
            if monotonic() > deadline:
                self._fail(f"It waited {_PATIENCE_SECONDS} seconds for {what}.")
            pause()
            if act and not is_so():
                act()

    def _press(self, key: Qt.Key) -> None:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self.window.focusWidget() or self.window, event)

    def _photograph(self, name: str) -> None:
        self.window.grab().save(str(self._pictures / f"{name}.png"))

    def _fail(self, reason: str) -> NoReturn:
        self._photograph("failure")
        give_up(f"{reason} See {self._pictures / 'failure.png'}")


def shows_formula(card: QuestionCard) -> bool:
    image = card.body.question_text.grab().toImage()
    colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    inked = (each.hue() == _MAGENTA_HUE and each.saturation() > 200 for each in colours)
    return sum(inked) >= _LEAST_FORMULA_PIXELS


def _is_revealed(card: QuestionCard) -> bool:
    from qtgames.views.questions.option_button import Mark

    if card.prompt.kind.is_typed:
        return not card.entry.field.isEnabled()
    return any(each.mark in (Mark.RIGHT, Mark.LEFT_OUT) for each in card.options)


def _import_everything() -> None:
    """Most modules are imported on first use, by screens that no scene visits."""
    import qtgames

    for module in walk_packages(qtgames.__path__, "qtgames."):
        if not module.name.endswith("__main__"):
            import_module(module.name)


def main() -> None:
    scene, pictures, *sys.argv[1:] = sys.argv[1:]

    def play() -> int:
        sys.excepthook = lambda _, error, __: give_up("".join(traceback.format_exception(error)))
        getattr(Rehearsal(Path(pictures)), scene)()
        print(FINISHED, flush=True)
        return 0

    QApplication.exec = staticmethod(play)  # type: ignore[method-assign]
    from qtgames.cli.start import main as start

    start()


if __name__ == "__main__":
    main()
