from dataclasses import replace

from PySide6.QtCore import Qt

from qtgames.analysis.assumptions import Timing
from qtgames.analysis.odds import headline
from qtgames.models.operation import Operation
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.views.studio.guides import Guides
from tests.controllers.studio.designer import work_out
from tests.driver import Key

FIVE_SNAKES = Board("Wall", 5, 5, snakes=dict.fromkeys(range(11, 16), 2))


def pieces(board):
    return board.ladders, board.snakes, board.questions


def test_the_mouse_adds_moves_and_removes(studio):
    studio.drag(3, 14)
    studio.drag(22, 7)
    studio.tap_cell(9)
    assert pieces(studio.board) == ({3: 14}, {22: 7}, {9})
    studio.drag(3, 4)
    studio.drag(7, 6)
    studio.drag(9, 10)
    assert pieces(studio.board) == ({4: 14}, {22: 6}, {10})
    studio.tap_cell(4)
    studio.tap_cell(6, Qt.MouseButton.RightButton)
    studio.tap_cell(10)
    assert pieces(studio.board) == ({}, {}, set())


def test_a_drag_shows_its_band_and_is_called_off_by_going_back(studio):
    studio.pull(3, 14)
    assert studio.view.canvas.guides == Guides(14, band=(3, 14))
    assert studio.help.startswith("A ladder from 3 up to 14.")
    studio.press(Key.Key_Escape)
    assert studio.view.canvas.guides.band is None
    studio.drag(3, 14, 3)
    assert not studio.controller.draft.is_changed


def test_the_keyboard_does_all_of_it(studio):
    studio.press(Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_Up, Key.Key_Up)
    assert studio.view.canvas.guides == Guides(12, band=(2, 12))
    studio.press(Key.Key_Return, Key.Key_Right, Key.Key_Space, Key.Key_Return, Key.Key_Up)
    studio.press(Key.Key_Return)
    assert pieces(studio.board) == ({2: 12}, {}, {18})
    assert "Space or Delete removes" in studio.help
    studio.press(Key.Key_Space, Key.Key_Down, Key.Key_Left, Key.Key_Delete)
    assert pieces(studio.board) == ({}, {}, set())
    studio.command(Key.Key_Z)
    assert studio.board.ladders == {2: 12}
    studio.click(studio.view.redo_button)
    assert not studio.board.ladders


def test_a_fault_is_refused_with_its_cell_marked(studio):
    studio.drag(14, 2)
    before = studio.board
    studio.drag(3, 14)
    assert (studio.board, studio.view.canvas.guides.problem) == (before, 3)
    assert "Cell 3: the jump ends on 14, where another starts." in studio.help
    studio.tap_cell(9)
    assert studio.view.canvas.guides.problem is None


def test_a_trap_is_refused_whether_a_snake_or_a_rule_would_make_it(start):
    studio = start().open(replace(FIVE_SNAKES, rules=SnakesRules(repeat_bonus=False)))
    studio.drag(16, 3)
    assert (16 in studio.board.snakes, studio.view.canvas.guides.problem) == (False, 11)
    studio.click(studio.view.rules_button)
    bonus = studio.view.rules.form.switches["repeat_bonus"]
    bonus.click()
    studio.drag(16, 3)
    assert 16 in studio.board.snakes
    bonus.click()
    assert bonus.isChecked()
    assert studio.board.usual_rules.repeat_bonus
    assert "wall" in studio.help


def test_shrinking_says_what_is_lost_and_growing_brings_it_back(start):
    studio = start().open()
    classic = studio.board
    for columns in (9, 8):
        studio.view.columns_box.setValue(columns)
    assert "no longer fit" in studio.help
    studio.view.columns_box.setValue(10)
    assert studio.board == replace(classic, name="My board")


def test_figures_come_headline_first_and_old_ones_are_never_current(start):
    studio = start().open()
    studio.analyse()
    view, odds = studio.view, studio.controller.odds
    assert view.tiles.accessibleDescription() == (
        "1.7 min on average, 27.5 rolls, 1.9 questions, 91% within 3 min"
    )
    assert view.odds.verdict.text() == "Clearly: a guesser takes 49% longer."
    studio.tap_cell(2)
    odds._go_on()  # the work on this board is under way when the next edit comes
    studio.tap_cell(3)
    view.odds.accuracy_box.setValue(40)
    view.odds.roll_box.setValue(5)
    assert not odds.findChild(Operation).is_running
    assert (view.tiles.is_stale, view.odds.chart.is_stale) == (True, True)
    assert "guesser" not in view.odds.verdict.text()
    work_out(odds)
    assert odds.headline == headline(studio.board, SnakesRules(), 0.4, Timing(5, 9))
    assert (view.tiles.is_stale, view.odds.chart.is_stale) == (False, True)
    work_out(odds)
    assert not view.odds.chart.is_stale


def test_the_heat_map_is_switched_outlasts_saving_and_tells_a_cells_visits(studio):
    def picture():
        return studio.view.canvas.grab().toImage()

    studio.analyse()
    plain = picture()
    studio.view.odds.heat_box.click()
    hot = picture()
    assert hot != plain
    assert studio.view.odds.heat_key.isVisible()
    studio.click(studio.view.save_button)
    studio.name("Hot")
    assert picture() == hot
    studio.view.odds.heat_box.click()
    assert picture() == plain
    studio.view.odds.heat_box.click()
    studio.press(Key.Key_Up)
    assert studio.help.startswith("Cell 1: 0.17 visits a game.")


def test_a_game_that_never_ends_is_said_and_drawn(start):
    studio = start().open(Board("", 5, 5, rules=SnakesRules(answer_to_roll=True)))
    studio.view.odds.accuracy_box.setValue(0)
    studio.view.odds.heat_box.click()
    studio.analyse()
    studio.window.grab()
    assert studio.view.tiles.accessibleDescription().startswith("endless")
    assert "too long" in studio.view.odds.length_line.text()


def test_the_generator_refuses_in_words_offers_what_works_and_is_undone(studio):
    before, form = studio.board, studio.view.generator
    studio.click(studio.view.generator_button)
    form.minutes_box.setValue(2)
    form.questions_box.setValue(40)
    studio.click(form.make_button)
    assert "does not fit into 2 min" in form.outcome_text.text()
    assert studio.board == before
    studio.click(form.nearby_button)
    studio.analyse()
    wanted = form.questions_box.value()
    assert abs(studio.controller.odds.headline.expected_questions / wanted - 1) <= 0.1
    studio.click(studio.view.undo_button)
    assert studio.board == before


def test_the_generator_can_be_cancelled(studio):
    studio.click(studio.view.generator_button)
    studio.click(studio.view.generator.make_button, wait=False)
    assert studio.app.work.operation.is_running
    studio.press(Key.Key_Escape)
    assert studio.board == Board("Plain", 5, 5)
