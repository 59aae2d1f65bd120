"""The Teach screen: the class, the questions and the minutes, and Start."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtWidgets import QFrame, QWidget

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.classes.school_class import SchoolClass
from qtgames.rules.teach.plan import LESSON_MINUTES, Answering, LessonPlan
from qtgames.rules.teach.syllabus import Syllabus
from qtgames.views.covers import cover
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button, enable_step, keep_room, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tiles import Tile, TileGrid
from qtgames.views.setup.tile_button import CoverView, TileButton
from qtgames.views.teach.drawings import MinuteDial, class_cover, pile
from qtgames.views.teach.question_sheet import QuestionSheet
from qtgames.views.teach.team_counter import TeamCounter
from qtgames.views.teach.team_sheet import TeamSheet

_MOST_LARGE_TILES = 4
_LONGEST_ONE_LINE = 10  # letters of a class's name


class NoClass(Enum):
    JUST_TEAMS = auto()
    NEW = auto()


class TeachScreen(Page):
    form_name = "teach"

    home_button: Button
    continue_button: Button
    gradebook_button: Button
    full_screen_button: Button
    classes: TileGrid
    counter: TeamCounter
    teams_button: Button
    questions_button: TileButton
    cover: CoverView
    questions_title: FitLabel
    questions_count: FitLabel
    again_button: Button
    in_order_button: Button
    shuffled_button: Button
    ending: QWidget
    clock_button: Button
    mark_button: Button
    dial: MinuteDial
    shorter_button: Button
    longer_button: Button
    play_panel: QFrame
    ways: TileGrid
    projector_button: TileButton
    live_teams_button: TileButton
    own_pace_button: TileButton
    notice: QFrame
    notice_glyph: Glyph
    notice_text: FitLabel
    fit_button: Button
    start_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.team_sheet = TeamSheet(self)
        self.question_sheet = QuestionSheet(self)
        self.answering_buttons = {
            Answering.PROJECTOR: self.projector_button,
            Answering.TEAMS: self.live_teams_button,
            Answering.OWN_PACE: self.own_pace_button,
        }
        keep_room(self.gradebook_button)
        for part in (self.continue_button, self.play_panel):
            part.hide()

    def show_classes(self, classes: Sequence[SchoolClass], plan: LessonPlan) -> None:
        tiles = [_class_tile(each) for each in classes]
        teams, new = self.tr("Just teams"), self.tr("Add a class")
        if plan.is_live:
            teams = self.tr("No class list")
        tiles.append(Tile(NoClass.JUST_TEAMS, teams, cover("snakes-classroom"), teams))
        tiles.append(Tile(NoClass.NEW, new, cover("add"), new))
        self.classes.lay_out(2 if len(tiles) <= _MOST_LARGE_TILES else 3, 2 if classes else 1)
        self.classes.show_tiles(tiles, plan.class_id or NoClass.JUST_TEAMS)

    def show_questions(self, syllabus: Syllabus, title: str, count: str) -> None:
        covers = [cover(each.selection.bank, each.name) for each in syllabus.sources]
        self.cover.show_cover(pile(covers or [cover("add")]))
        self.questions_title.setText(title)
        self.questions_count.setText(count)
        self.questions_button.setAccessibleName(list_text([title, count]))
        self.in_order_button.setChecked(not syllabus.is_shuffled)
        self.shuffled_button.setChecked(syllabus.is_shuffled)

    def show_again(self, count: int, is_chosen: bool, *, is_offered: bool) -> None:
        """It is offered for every class or for none, so that choosing a class moves nothing."""
        label = self.tr("Teach again ({count})") if count else self.tr("Nothing to teach again")
        self.again_button.relabel(label.format(count=count))
        self.again_button.setChecked(is_chosen)
        self.again_button.setEnabled(count > 0)
        self.again_button.setVisible(is_offered)

    def show_answering(self, plan: LessonPlan) -> None:
        for answering, button in self.answering_buttons.items():
            button.setChecked(answering is plan.answering)
        self.counter.setEnabled(plan.has_teams)
        start = self.tr("Let them join") if plan.is_live else self.tr("Start the lesson")
        self.start_button.relabel(start, "wifi" if plan.is_live else "play")

    def show_length(self, plan: LessonPlan, questions: int) -> None:
        self.ending.setVisible(not plan.has_teams)
        self.clock_button.setChecked(not plan.is_marked)
        self.mark_button.setChecked(plan.is_marked)
        if plan.is_marked:
            self.dial.show_questions(questions)
            for button in (self.shorter_button, self.longer_button):
                button.setEnabled(False)
        else:
            self.dial.show_minutes(plan.minutes)
            enable_step(self.shorter_button, self.longer_button, plan.minutes, LESSON_MINUTES)

    def say(self, text: str, *, is_warning: bool, cure: str = "") -> None:
        if self.fit_button.hasFocus() and not cure:
            self.start_button.setFocus()
        self.notice_text.setText(text)
        self.notice_glyph.setVisible(is_warning)
        set_style_property(self.notice, "kind", "notice" if is_warning else "")
        self.fit_button.relabel(cure, "clock")
        self.fit_button.setVisible(bool(cure))


def _class_tile(school_class: SchoolClass) -> Tile:
    name = school_class.label
    size = translate("teach", "{count:,} pupils", "{count:,} pupil", len(school_class.pupils))
    caption = f"{name}\n{size}" if len(name) <= _LONGEST_ONE_LINE else name
    return Tile(school_class.id, list_text([name, size]), class_cover(name), caption)
