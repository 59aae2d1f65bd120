"""Gets the next question's formulas and pictures ready on a worker, so that it shows at once."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer

from qtgames.content.pieces import formulas_of
from qtgames.content.reading import spoken
from qtgames.models.operation import Operation, Report
from qtgames.rules.questions.question import Card
from qtgames.views.questions.pictures import prepare_picture

_DELAY_MS = 200  # the worker would slow the drawing of the question that has just been asked


class LookAhead(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._upcoming: Callable[[], Iterable[Card]] = list
        self._operation = Operation(self)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._start)

    def prepare(self, upcoming: Callable[[], Iterable[Card]]) -> None:
        """`upcoming` is called on the worker too, since drawing from a large bank takes a while."""
        self._upcoming = upcoming
        self._delay.start()

    def stop(self) -> None:
        self._upcoming = list
        self._delay.stop()
        self._operation.cancel()

    def _start(self) -> None:
        upcoming = self._upcoming
        self._operation.start(lambda report: _prepare(upcoming(), report))


def _prepare(cards: Iterable[Card], report: Report) -> None:
    for card in cards:
        contents = card.prompt.body, *card.prompt.options, card.solution.explanation
        for formula in (each for content in contents for each in formulas_of(content)):
            from qtgames.content.formulas.drawing import prepare  # plain questions never need it

            report(0)
            prepare(formula)
        for content in contents:
            spoken(content)
        for picture in card.question.pictures:
            report(0)
            prepare_picture(picture)
