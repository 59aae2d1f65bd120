import pytest

from qtgames.banks.packages.apkg.unpacking import zstd
from qtgames.errors import BadInputError
from tests.banks.packages.building import apkg, collection, keys, png, reasons
from tests.banks.samples import as_zip, read, right

NOTES = [('Cat <img src="a b.png">', "kedi"), ("[$]x^2[/$]", "kare"), ("Dog", "ko&#x308pek")]


def sides(reading):
    return [(each.body.text, each.key.solution.text) for each in reading.questions]


@pytest.mark.parametrize("is_new", [False, True])
def test_a_deck_plays_as_cards(is_new):
    package = apkg(NOTES, media={"x.mp3": b"x", "a b.png": png()}, is_new=is_new)
    assert (read(package).questions, read(package).offers_flashcards) == ((), True)
    reading = read(package, flashcards=True)
    assert sides(reading) == [("Cat", "kedi"), (r"\(x^2\)", "kare"), ("Dog", "köpek")]
    assert (reading.questions[0].topic, reading.questions[0].body.pictures[0].width) == ("Words", 8)


def test_the_templates_tell_front_from_back():
    templates = [
        ("Capital of {{Land}}?{{#Note}}{{hint:Note}}{{/Note}}", "{{Land}}{{City}}{{Note}}"),
        ("{{^Land}}unseen{{/Land}}{{City}} is in?{{type:Land}}", "{{Note}}"),
    ]
    package = apkg(
        [("1", "Paris", "France", "Seine")], (["Id", "City", "Land", "Note"], templates), (0, 1)
    )
    reading = read(package, typed=True)
    assert sides(reading) == [("Capital of France?", "Paris"), ("Paris is in?", "France")]
    assert reading.questions[0].explanation.text == "Seine"


def test_each_cloze_is_a_card():
    note = ("{{c1::Ankara::city}} is in {{c2::central {{c3::Anatolia}}}}", "Since 1923")
    note_type = ["Text", "Extra"], [("{{cloze:Text}}", "{{cloze:Text}}{{Extra}}")]
    reading = read(apkg([note], note_type, (0, 1, 2, 3)), typed=True)
    assert sides(reading) == [
        ("_____ is in central Anatolia", "Ankara"),
        ("Ankara is in _____", "central Anatolia"),
        ("Ankara is in central _____", "Anatolia"),
    ]
    assert len(reasons(reading)) == 1  # a card whose cloze is gone is not answered by its Extra


def test_a_multiple_choice_note_is_a_question():
    note_type = ["Question", "Q_1", "Q_2", "Q_3", "Answers"], [("{{Question}}", "{{Answers}}")]
    notes = [
        ("Even?", "2", "3", "4", "1 0 1"),
        ("Red?", "sky", "rose", "", "2"),
        ("?", "2", "3", "4", "3"),
    ]
    reading = read(apkg(notes, note_type))
    assert keys(reading) == [("SEVERAL", ["2", "4"]), ("ONE", ["rose"])]
    assert reasons(reading) == ["No option is marked as the right one."]  # the third, or "3"?


def test_the_newer_of_two_collections_is_read():
    files = {
        "collection.anki2": collection([("Update", "Anki")]),
        "collection.anki21": collection(NOTES[2:]),
    }
    assert right(read(as_zip(files), typed=True)) == ["köpek"]


ENDLESS = (
    "DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE n(id) AS "
    "(SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, 7 mid, '' flds FROM n WHERE id < 0"
)


@pytest.mark.parametrize(
    "data", [b"", b"x", collection(NOTES)[:5000], collection(NOTES, then=ENDLESS)], ids=len
)
def test_a_bad_database_is_refused(data):
    with pytest.raises(BadInputError, match="damaged"):
        read(as_zip({"collection.anki2": data}))


def test_a_bomb_in_zstandard_is_refused():
    with pytest.raises(BadInputError, match="times its size"):
        read(as_zip({"collection.anki21b": zstd.compress(bytes(2**20)) * 5000}))
