"""The sheet of the answers behind a cell."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtgames.controllers.progress.terms import listed
from qtgames.controllers.shell import Shell
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.gradebook.book import Gradebook
from qtgames.rules.gradebook.grid import By, RowKind
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.questions.content import Content
from qtgames.storage.gradebook.answers import Answer
from qtgames.storage.gradebook.details import Answered, answers_behind, score_of
from qtgames.storage.gradebook.wording import mark_in_full, score_in_full
from qtgames.storage.history.outcomes import Outcome
from qtgames.views.gradebook.tab import AnswersSheet
from qtgames.views.kit.text import apart
from qtgames.views.progress.charts import day_text
from qtgames.views.progress.question_row import Mark, QuestionRow

_PAGE = 30  # questions; more follow when the list is scrolled to its end
_MOST_NAMES = 6  # on a line, unless the sheet is of one question
_MOST_WRONG_ANSWERS = 8  # typed ones can all differ


class AnswersController(QObject):
    def __init__(self, app: Shell, model: Gradebook, screen: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._model, self._screen = app, model, screen
        self._answered: Sequence[Answered] = ()
        self._names: dict[int | None, str] = {}
        self._is_of_one = False  # pupil or team, whose answers are told apart by their days

    @cached_property
    def sheet(self) -> AnswersSheet:
        sheet = AnswersSheet(self._screen)
        sheet.escaped.connect(self.close)
        sheet.close_button.clicked.connect(self.close)
        sheet.questions.end_reached.connect(self._list_more)
        return sheet

    def open(self, place: int, section: int) -> None:
        table, found = self._model.table, self._model.found
        cell = table.cell(row := table.rows[place], section)
        if not found or not cell.has_answers:
            return
        of_team = cell.attendance.team_score
        summary = mark_in_full(cell) if cell.score.answers else score_in_full(of_team)
        if team := cell.attendance.team:
            text = self.tr("{name} was in this team. These answers are not their own mark.")
            summary = listed(summary, text.format(name=apart(row.name)))
            row = next(each for each in table.grid.rows_of(RowKind.TEAM) if each.name == team)
        whose = self.tr("Team {team}").format(team=row.name)
        is_question = table.grid.by is By.QUESTION and table.column_at(section)
        about = "" if is_question else table.heading(section)
        self._names = {each.id: each.label for each in found.pupils}
        self._is_of_one, self._answered = not row.kind.is_total, ()
        self.sheet.title.setText(listed(whose if row.kind is RowKind.TEAM else row.name, about))
        self.sheet.summary.setText(summary)
        self.sheet.questions.show_rows([])
        self.sheet.cover(self.sheet.questions)
        self._app.history.read(
            self._show, answers_behind, found, row, table.columns_behind(section)
        )

    def close(self) -> None:
        if "sheet" in vars(self):
            self.sheet.uncover()

    def _show(self, answered: Sequence[Answered]) -> None:
        self._answered = answered
        self.sheet.questions.show_rows(map(self._row, answered[:_PAGE]))

    def _list_more(self) -> None:
        shown = len(self.sheet.questions.rows)
        self.sheet.questions.add_rows(map(self._row, self._answered[shown : shown + _PAGE]))

    def _row(self, answered: Answered) -> QuestionRow:
        """Those who gave the same answer share a line, the commonest wrong one first."""
        groups: defaultdict[tuple[Outcome, Content], list[Answer]] = defaultdict(list)
        for each in answered.answers:
            groups[each.outcome, each.chosen].append(each)
        right = [each for each in answered.answers if each.outcome is Outcome.RIGHT]
        note = self._givers(right) if right else self.tr("(the key)")
        marks = [Mark(Outcome.RIGHT, answered.question.right, note)]
        missed = [each for key, each in groups.items() if key[0] is not Outcome.RIGHT]
        missed.sort(key=lambda given: (given[0].outcome, -len(given)))
        wrong = [given for given in missed if given[0].outcome is Outcome.WRONG]
        marks += map(self._mark, wrong[:_MOST_WRONG_ANSWERS])
        if others := [each for given in wrong[_MOST_WRONG_ANSWERS:] for each in given]:
            note = self.tr("Other answers") + " " + self._givers(others)
            marks.append(Mark(Outcome.WRONG, note=note))
        marks += map(self._mark, missed[len(wrong) :])
        footnote = listed(answered.answers[-1].topic, score_in_full(score_of(answered.answers)))
        return QuestionRow(answered.question.body, marks, Content(footnote))

    def _mark(self, given: Sequence[Answer]) -> Mark:
        outcome, chosen, givers = given[0].outcome, given[0].chosen, self._givers(given)
        if chosen:
            return Mark(outcome, chosen, givers)
        is_late = outcome is Outcome.TIMED_OUT
        words = self.tr("Timed out") if is_late else self.tr("No answer, or marked wrong")
        return Mark(outcome, Content(words), givers)

    def _givers(self, given: Sequence[Answer]) -> str:
        """How many, and who. For one pupil or team, on which days."""
        if self._is_of_one:
            parts = [day_text(date.fromtimestamp(each.answered)) for each in given]
        else:
            names = (each.team or self._names.get(each.player_id, "") for each in given)
            parts = list(map(apart, sorted(names, key=alphabetical)))
        parts = list(dict.fromkeys(parts))
        if len(self._answered) > 1 and len(parts) > _MOST_NAMES:
            more = translate(
                "gradebook", "and {count} more", "and {count} more", len(parts) - _MOST_NAMES + 1
            )
            parts[_MOST_NAMES - 1 :] = [more]
        times = f"{len(given)}× · " if len(given) > 1 else ""
        return f"({times}{list_text(parts)})"
