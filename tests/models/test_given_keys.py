"""A picked key follows its question from one reading to the next, and never goes to another."""

from dataclasses import replace

import pytest

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.models.library.entries import entries_of
from qtgames.models.library.given_keys import GivenKeys, lacks_only_key

COLD = Draft.plain("Which is cold?", ("Tea", "Buz", "Çay"))


def read(keys, *drafts, encoding="utf-8", warnings=()):
    """All on one line, as in a JSON file. It gives the keys that were carried over."""
    found = Collector(NO_CHOICES)
    for draft in drafts:
        found.add(1, draft, warnings=warnings)
    reading = replace(found.reading(), encoding=encoding)
    changed = keys.carry_over(reading, entries_of(reading))
    return {place: entry.item.answers for place, entry in changed.items()}


def test_each_of_two_alike_questions_keeps_its_own_key():
    keys = GivenKeys()
    read(keys, COLD, COLD, COLD)
    keys.pick(1, 2)
    keys.pick(2, 0)
    assert read(keys, COLD, COLD, COLD) == {1: (2,), 2: (0,)}


@pytest.mark.parametrize(
    ("text", "options", "encoding", "carried"),
    [
        ("Which is cold?", ("Çay", "Tea"), "utf-8", {0: (0,)}),
        ("Which is cold?", ("Tea", "Buz", "Ã‡ay"), "cp1252", {0: (2,)}),
        ("Which is cold?", ("Tea", "Buz", "Süt"), "utf-8", {}),
        ("Which is cold?", ("Ã‡ay", "Buz", "Tea"), "cp1252", {}),
        ("Which is hot?", ("Tea", "Buz", "Çay"), "utf-8", {}),
    ],
)
def test_a_key_is_carried_only_to_the_same_option(text, options, encoding, carried):
    keys = GivenKeys()
    read(keys, COLD)
    keys.pick(0, 2)
    assert read(keys, Draft.plain(text, options), encoding=encoding) == carried
    assert keys.set_aside == (not carried)
    assert read(keys, COLD) == {0: (2,)}


def test_a_key_neither_hides_a_warning_nor_mends_another_fault():
    keys = GivenKeys()
    read(keys, COLD, Draft.plain("", ("x", "y")), warnings=["A chart is left out."])
    assert list(map(lacks_only_key, keys.as_read)) == [True, False]
    warned, faulty = keys.pick(0, 1), keys.pick(1, 1)
    assert (warned.is_playable, warned.problem) == (True, "A chart is left out.")
    assert (faulty.is_playable, faulty.problem) == (False, "The question has no text.")
