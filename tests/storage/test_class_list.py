import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtgames.rules.players.profile import LONGEST_NAME, tidy_name
from qtgames.storage.class_list import MOST_STORED_PLAYERS, read_class_list


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada\r\n  Ben   Li \r\n", ["Ada", "Ben Li"]),
        ("1. Ada\n2) Ben\n- Cy", ["Ada", "Ben", "Cy"]),
        ("Ada\tKing\nBen\tLi\n\tCy", ["Ada King", "Ben Li", "Cy"]),
        ("1\tAda\t3B\tada@school.test\n2\tBen\t3B\t", ["Ada", "Ben"]),
        ("No\tFirst name\tSurname\tHouse\n1\tAda\tKing\tOak", ["Ada King"]),
        ("Ada, Ben, Cy", ["Ada", "Ben", "Cy"]),
        ("Ada\tBen\tCy\n", ["Ada", "Ben", "Cy"]),
        ("King, Ada\nLi, Ben", ["King, Ada", "Li, Ben"]),
        ("Table 1\nTable 2", ["Table 1", "Table 2"]),
        ("\ufeffليلى\n小明", ["ليلى", "小明"]),
        ("", []),
    ],
)
def test_names_are_found_however_the_list_is_laid_out(text, names):
    assert read_class_list(text).names == names


def test_all_that_is_left_out_or_changed_is_reported():
    text = f"Name\nZoé\n\n---\nZOE\u0301\nben\n{'x' * 50}"
    found = read_class_list(text, ["Ben"])
    assert found.names == ["Zoé", "x" * LONGEST_NAME]
    assert (found.repeats, found.known, found.heading) == (["ZOÉ"], ["ben"], "Name")
    assert (found.blanks, found.shortened) == (2, 1)


def test_a_pasted_book_does_not_become_thousands_of_players():
    found = read_class_list("\n".join(f"Line {n}" for n in range(600)), ["Guest", "Ada"])
    assert (len(found.names), found.too_many) == (MOST_STORED_PLAYERS - 1, 101)


@given(st.text(st.characters() | st.sampled_from("aA\t\n, ")))
def test_any_text_gives_tidy_names_that_differ(text):
    names = read_class_list(text).names
    assert all(name == tidy_name(name) != "" for name in names)
    assert len({name.casefold() for name in names}) == len(names)
