from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from qtgames.banks.drafts import Draft
from qtgames.models.library.editor import BankEditor
from qtgames.models.library.entries import Entry
from qtgames.models.library.question_table import QuestionTable
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Content
from tests import samples

BANK = samples.drafts(samples.BANK)


def question(number=0):
    return Draft.of(samples.question(number))


def table_of(items):
    table = QuestionTable()
    table.show_entries(map(Entry.checked, items))
    return table


@given(st.lists(st.tuples(st.integers(0, 4), st.sets(st.integers(0, 11), min_size=1)), max_size=8))
def test_any_changes_are_undone_and_redone_exactly(qapp, steps):
    editor = BankEditor()
    editor.open(map(Entry.checked, BANK), is_saved=True)
    table = editor.table
    states = [list(table.entries)]
    for kind, chosen in steps:
        places = sorted(at for at in chosen if at < len(table.entries))
        if not places or kind == 0:
            editor.add(places[0] if places else None)
        elif kind == 1:
            editor.change(places[0], Draft.plain(f"Changed {len(states)}"))
        elif kind == 2:
            editor.file_under(places, Category.EASY, f"Topic {len(states)}")
        else:
            (editor.duplicate if kind == 3 else editor.delete)(places)
        states.append(list(table.entries))
    for back, expected in [(True, states[-2::-1]), (False, states[1:])]:
        for state in expected:
            assert editor.step(back=back)
            assert table.entries == state
            assert table.unfinished == sum(not entry.is_playable for entry in state)
        assert not editor.step(back=back)


def test_the_table_is_a_sound_item_model(qapp, qtmodeltester):
    qtmodeltester.check(table_of(BANK))


def test_search_ignores_case_and_accents_and_sees_every_field(qapp):
    table = table_of(
        [replace(question(1), body=Content("İzmir?")), replace(question(2), topic="Élan")]
    )
    for search, places in {"izmir": [0], "ELAN": [1], "wrong 2.3": [1], "why": [0, 1]}.items():
        table.set_filter(search, False)
        assert table.places(0, 9) == places


def test_a_tool_tip_shows_markup_as_typed(qapp):
    table = table_of([replace(question(), body=Content("<b>a<b</b> &amp;"))])
    tip = table.data(table.index(0, 0), Qt.ItemDataRole.ToolTipRole)
    shown = QTextDocumentFragment.fromHtml(tip).toPlainText()
    assert shown.startswith("<b>a<b</b> &amp;\n– right 0 (right)")
