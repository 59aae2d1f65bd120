"""Writes the studio's board as a PDF, with cards from a bank."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject

from qtgames.controllers.saving import Saver
from qtgames.controllers.shell import Shell
from qtgames.errors import BadInputError
from qtgames.files import write_atomically
from qtgames.games.snakes import SNAKES
from qtgames.models.library.conditions import condition_label
from qtgames.models.operation import Report
from qtgames.models.studio.draft import BoardDraft
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.selection import Selection
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.paper import MOST_CARDS, USUAL_CARDS, deal_cards
from qtgames.views.paper.document import PAPERS, usual_paper
from qtgames.views.paper.game import game_pdf
from qtgames.views.studio.screen import StudioScreen


class Printing(QObject):
    def __init__(self, app: Shell, view: StudioScreen, draft: BoardDraft) -> None:
        super().__init__(view)
        self._app, self._view, self._sheet, self._draft = app, view, view.print_sheet, draft
        self._sheet.paper_box.setCurrentIndex(list(PAPERS).index(usual_paper()))
        self._sheet.cards_box.setMaximum(MOST_CARDS)
        self._sheet.cards_box.setValue(USUAL_CARDS)
        view.print_button.clicked.connect(self._ask)
        self._sheet.save_button.clicked.connect(self._deal)

    @cached_property
    def saver(self) -> Saver:
        return Saver(self._app, self._view, {self.tr("PDF to print (*.pdf)"): "pdf"})

    def _ask(self) -> None:
        """The game's own bank is offered with the topics that were chosen for it."""
        self._view.take_typed_numbers()
        library, box = self._app.library, self._sheet.bank_box
        chosen = library.selection(SNAKES.name).bank
        box.clear()
        for bank in library.banks():
            condition = condition_label(library.condition(bank.key))
            title = f"{bank.name} · {condition}" if condition else bank.name
            box.addItem(library.describe(SNAKES.name) if bank.key == chosen else title, bank.key)
        box.setCurrentIndex(box.findData(chosen))
        self._sheet.cover(self._sheet.save_button)

    def _deal(self) -> None:
        def work(report: Report) -> list[Card]:
            if not count:
                return []
            if not (questions := selection.among(library.reading(key, report).questions)):
                raise BadInputError(no_questions)
            return deal_cards(board, questions, count, Random(seed))

        self._view.take_typed_numbers()
        library, seed, board = self._app.library, self._app.launch.seed, self._draft.board
        key, count = self._sheet.bank_box.currentData(), self._sheet.cards_box.value()
        chosen = library.selection(SNAKES.name)
        selection = chosen if chosen.bank == key else Selection(key)
        no_questions = self.tr("It has no finished questions.")
        title, failure = self.tr("Reading the questions…"), self.tr("This bank cannot be printed")
        self._app.work.run(title, work, self._ask_where, failure)

    def _ask_where(self, cards: Sequence[Card]) -> None:
        self._sheet.uncover()
        hint = self.tr("Open it in a PDF viewer, and print it on one side of the paper.")
        board, paper = self._draft.board, list(PAPERS)[self._sheet.paper_box.currentIndex()]
        write = partial(_write, board, cards, paper)
        self.saver.ask(self.tr("Save the PDF"), board.name, write, hint)


def _write(board: Board, cards: Sequence[Card], paper: str, path: Path) -> None:
    write_atomically(path, game_pdf(board, cards, paper))
