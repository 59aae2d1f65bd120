from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from qtgames.banks.drafts import Draft
from qtgames.banks.results import Problem, Reading
from qtgames.errors import BadInputError
from qtgames.models.library.banks import Library
from qtgames.models.library.entries import Entry, entries_of
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.selection import Selection
from qtgames.storage.settings import Settings
from tests.samples import BANK, question


def store(items, name="Mine", key=None, library=None):
    library = library or Library(Settings())
    key = library.store(key, name, items, lambda _: None)
    library.refresh()
    return key


@pytest.mark.parametrize("name", ["../x", "CON", "a/b", "أسئلة", ".", "x" * 300, "a\\b:*?"])
def test_any_name_is_kept_as_typed_and_stays_in_the_folder(home, name):
    key = store(BANK, name)
    library = Library(Settings())
    assert (library.name_of(key), library.counts(key)) == (name, (12, 0))
    assert library.questions(key) == BANK
    assert {path.parent for path in home.rglob("*.*")} == {home / "banks"}


def test_a_deck_follows_an_edit_even_if_the_chosen_topic_has_gone():
    library = Library(Settings())
    key = store([question(1)], library=library)
    library.select("snakes", Selection(key, ("Topic",)))

    def deck():
        library.accept("snakes", dealt := library.deal(library.selection("snakes"), print))
        return dealt.deck

    assert deck() is deck()
    for edited in (question(2), replace(question(3), topic="New")):
        store([edited], key=key, library=library)
        assert deck().draw(Random(1)).question == edited
    assert library.describe("snakes") == "Mine"


def test_a_bank_with_a_damaged_label_is_still_there(home):
    key = store(BANK)
    next((home / "banks").glob("*.label")).write_text("{")
    library = Library(Settings())
    assert library.name_of(key).startswith("mine")
    assert library.questions(key) == BANK


def test_a_bank_too_large_to_read_again_does_not_replace_the_old(monkeypatch):
    key = store(BANK[:2])
    monkeypatch.setattr("qtgames.banks.limits.MOST_QUESTIONS", 5)
    with pytest.raises(BadInputError, match="over the limit"):
        store(BANK, key=key)
    assert Library(Settings()).questions(key) == BANK[:2]


def test_a_row_left_out_for_a_hidden_fault_is_not_played_after_a_save():
    doubtful = Problem(2, "The row has 9 cells.", Draft.of(question()))
    (entry,) = entries_of(Reading(problems=(doubtful,)))
    key = store([entry.item])
    assert Library(Settings()).counts(key) == (0, 1)


WORDS = st.sampled_from(
    ["a", "b", "1", "2", "=1+1", "x,y", 'say "hi"', "two\nlines", "Why?", "قطة"]
)


@st.composite
def drafts(draw):
    options = tuple(draw(st.lists(WORDS, max_size=8, unique=True)))
    answer = draw(st.sampled_from([None, *range(len(options))]))
    text, topic, explanation = (draw(st.just("") | WORDS) for _ in range(3))
    return Draft.plain(text, options, answer, draw(st.sampled_from(Category)), topic, explanation)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.lists(drafts().filter(lambda draft: not Entry.checked(draft).is_blank), max_size=5))
@example([Draft.plain("", (), None, Category.EASY, "", "a")])
def test_finished_or_not_every_question_comes_back_as_it_was_saved(items):
    key = store(items, key="own:mine")
    entries = entries_of(Library(Settings()).reading(key))
    assert [Draft.of(entry.item) for entry in entries] == items
