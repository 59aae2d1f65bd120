"""Importing, deleting and salvaging classes, with no window."""

import json
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from qtgames.cli.checks.history import check_history
from qtgames.cli.main import main
from qtgames.files import FileError
from qtgames.rules.classes.class_list import Listed
from qtgames.rules.classes.enrolment import Enrolment
from qtgames.rules.classes.school_class import MOST_PUPILS
from qtgames.storage.backups import erasing, upkeep
from qtgames.storage.backups.generations import list_backups
from qtgames.storage.classes.enrolling import enrol, save_additions
from qtgames.storage.history.classes import all_classes, class_named, save_classes
from qtgames.storage.history.contents import checked_contents, contents_of
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.history.players import all_players, delete_player, new_id, update_player
from qtgames.storage.history.salvage import set_aside
from tests.classes import add_lesson_rows, files_with, make_classes, pupils_by_class
from tests.disks import TODAY, fill_history, full_disk, on_linux, run_sql, stored_contents
from tests.histories import add_player

LIST = "Class,Surname,First name\n7A,King,Ada\n7A,Kaya,Ali\n7B,Kaya,Ali\n10A,Li,Ben\n"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def import_list(tmp_path):
    def run_import(text, *options, name="list.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return run("class", "import", tmp_path / name, *options)

    return run_import


def listed():
    return json.loads(run("class", "list", "--json").stdout)["classes"]


def test_a_list_makes_classes_and_adds_nobody_the_second_time(import_list, database):
    add_player(database, "Ada King")
    first = import_list(LIST)
    assert first.stdout.splitlines()[0] == "7A (new class): 2 new pupils"
    assert "namesakes: Ada King (7A) · Ali Kaya (7B)" in first.stderr
    assert import_list(LIST.replace("7A", "7 a").upper()).stdout.startswith("7A: 2 in it already")
    assert listed() == [
        {"name": "7A", "pupils": ["Ada King", "Ali Kaya"]},
        {"name": "7B", "pupils": ["Ali Kaya"]},
        {"name": "10A", "pupils": ["Ben Li"]},
    ]
    assert [each.label for each in all_players(database)] == [
        "Ada King",
        "Ada King (7A)",
        "Ali Kaya (7A)",
        "Ali Kaya (7B)",
        "Ben Li",
    ]


def test_the_class_is_named_by_the_option_or_else_by_the_file(import_list):
    import_list("Ada", name="Oak.txt")
    import_list("Class,Name\n7A,Ben", "--name", "Maths")
    assert "not used" in import_list("Class,Name\n1,Cy\n2,Di", "--name", "Art").stderr
    assert [each["name"] for each in listed()] == ["1", "2", "Maths", "Oak"]


def test_a_list_with_no_names_or_too_many_changes_nothing(import_list):
    assert "No names" in import_list("Name\n\n12\n").stderr
    result = import_list("\n".join(f"Pupil {n}" for n in range(MOST_PUPILS + 1)))
    assert (result.exit_code, "room for 2000" in result.stderr, listed()) == (2, True, [])
    assert import_list("\n".join(f"Pupil {n}" for n in range(MOST_PUPILS))).exit_code == 0
    assert stored_contents().members == MOST_PUPILS


def test_two_children_with_one_name_are_found_again_even_when_renamed(import_list, database):
    text = "No,Name\n1,Ali Kaya\n2,Ali Kaya\n"
    import_list(text, "--name", "7A")
    assert pupils_by_class(database) == {"7A": ["Ali Kaya", "Ali Kaya 2"]}
    for each, name in zip(all_players(database), ("Big Ali", "Little Ali"), strict=True):
        update_player(database, each, each.renamed(name))
    import_list(text + "3,Ben Li", "--name", "7A")
    assert pupils_by_class(database) == {"7A": ["Ben Li", "Big Ali", "Little Ali"]}


def test_a_report_takes_a_namesake_by_their_class(import_list, tmp_path):
    import_list(LIST)
    out = tmp_path / "out.csv"
    unclear = run("report", out, "--player", "ali kaya")
    assert (unclear.exit_code, "Ali Kaya (7A), Ali Kaya (7B)." in unclear.stderr) == (2, True)
    assert "Ben Li" not in unclear.stderr
    assert run("report", out, "--player", "Ali Kaya (7B)").exit_code == 0


def test_the_teacher_says_who_is_the_same_pupil_and_who_is_a_second_child(database):
    add_player(database, "Li, Ben")
    rows = [Listed("Ben Li", ("7A",)), Listed("Ada", ("7A",)), Listed("Ada", ("7A",), True)]
    rows += [Listed("Ada", ("Chess",)), Listed("Cy", ("7A", "Chess"))]
    players = all_players(database)
    doubts = Enrolment(rows, players, []).doubts
    assert [(each.row, each.where) for each in doubts] == [(0, ""), (2, ""), (3, "7A")]
    save_additions(database, Enrolment(rows, players, [], doubts).carried_out(new_id))
    expected = {"7A": ["Ada", "Ada 2", "Cy", "Li, Ben"], "Chess": ["Ada", "Cy"]}
    assert (pupils_by_class(database), contents_of(database).players) == (expected, 4)
    assert enrol(database, rows).added == 0


def test_next_years_class_is_not_the_archived_one_of_that_name(database):
    (old,) = make_classes(database, {"7A": ["Ada", "Ben"]})
    save_classes(database, [(old, replace(old, is_archived=True))])
    assert enrol(database, [Listed(name, ("7A",)) for name in ("Ada", "Ben")]).added == 0
    enrol(database, [Listed(name, ("7A",)) for name in ("Ada", "Cy", "Di")])
    assert len(class_named(database, "7a").pupils) == 3
    assert [each.label for each in all_players(database)][:2] == ["Ada (7A)", "Ada (7A, archived)"]


def test_a_class_of_35_all_look_different(database):
    enrol(database, [Listed(f"{name} {n}", (name,)) for name in "AB" for n in range(35)])
    for each in all_classes(database):
        looks = {(one.token, one.colour) for one in all_players(database) if one.id in each.pupils}
        assert len(looks) == 35


@pytest.fixture
def school(database):
    """Benedikt is in both classes, and each class has had a lesson."""
    fill_history()
    gone, kept = make_classes(database, {"Zebras": ["Quirinella", "Benedikt"], "Owls": ["Cy"]})
    both = next(each.id for each in all_players(database) if each.name == "Benedikt")
    save_classes(database, [(kept, kept := replace(kept, pupils=kept.pupils | {both}))])
    add_lesson_rows(database, gone, "Stripes", game_id=2)
    add_lesson_rows(database, kept, "Feathers", game_id=4)
    database.query("UPDATE answers SET player_id = NULL WHERE game_id = 2")
    return gone, kept


def test_a_deleted_class_leaves_no_trace_and_that_is_no_loss(home, database, school):
    gone, kept = school
    upkeep.back_up_daily(TODAY)
    before = contents_of(database)
    assert any(name.endswith(".zip") for name in files_with(home, "Zebras"))
    erasing.begin_erasing_class(database, gone.id, gone.pupils)
    assert upkeep.erase_deleted_players(TODAY) == []
    assert not any(files_with(home, word) for word in ("Zebras", "Quirinella", "Stripes", gone.id))
    assert pupils_by_class(database) == {"Owls": ["Benedikt", "Cy"]}
    left = contents_of(database)
    assert (left.games, left.lessons, left.team_answers) == (before.games - 1, 1, 1)
    assert (left.attendance, list_backups()[0].manifest.history) == (len(kept.pupils), left)
    assert upkeep.check_for_loss(left, after_damage=True) is None


def test_a_pupil_who_stays_keeps_their_own_answers_in_a_deleted_classs_lesson(database, school):
    gone, kept = school
    (both,) = gone.pupils & kept.pupils
    database.query("UPDATE answers SET player_id = ? WHERE game_id = 2", [both])
    answers = contents_of(database).answers
    erasing.begin_erasing_class(database, gone.id, gone.pupils)
    left = contents_of(database)
    assert (left.answers, left.lessons, left.team_answers) == (answers, 1, 1)


def test_the_name_of_a_class_with_no_pupils_leaves_the_backups(home, database):
    empty, _ = make_classes(database, {"Zebras": [], "Owls": []})
    upkeep.back_up_daily(TODAY)
    erasing.begin_erasing_class(database, empty.id, ())
    assert "A deleted class is still in some." in [each.text for each in check_history()]
    upkeep.erase_deleted_players(TODAY)
    assert not files_with(home, "Zebras")
    with zipfile.ZipFile(list_backups()[0].path) as backup:
        assert b"Owls" in backup.read("history.sqlite3")


@on_linux
def test_a_deletion_that_is_killed_once_it_is_noted_is_finished_later(
    home, database, school, monkeypatch
):
    gone, _ = school
    upkeep.back_up_daily(TODAY)

    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(erasing, "remove_class", die)
        with pytest.raises(KeyboardInterrupt):
            erasing.begin_erasing_class(database, gone.id, gone.pupils)
    assert pupils_by_class(database)["Zebras"] == ["Benedikt", "Quirinella"]
    with full_disk(), pytest.raises(FileError):
        upkeep.erase_deleted_players(TODAY)
    upkeep.erase_deleted_players(TODAY)
    assert not files_with(home, "Zebras") | files_with(home, "Quirinella")
    assert pupils_by_class(database) == {"Owls": ["Benedikt", "Cy"]}


def test_a_deleted_player_leaves_their_classes_and_their_registers(database, school):
    gone, kept = school
    delete_player(database, *(gone.pupils & kept.pupils))
    left = contents_of(database)
    assert (left.members, left.attendance, left.lessons, left.team_answers) == (2, 2, 2, 2)


@pytest.mark.parametrize(
    ("lost", "left"),
    [
        ("classes WHERE name = 'Zebras'", {"unreadable": 1}),
        ("players WHERE name = 'Quirinella'", {"players": -1, "members": -1, "attendance": -1}),
        ("lessons WHERE title = 'Stripes'", {"lessons": -1, "lesson_games": -1, "attendance": -2}),
        ("games WHERE id = 4", {"games": -1, "lesson_games": -1, "team_answers": -1}),
    ],
)
def test_a_lost_row_costs_only_itself(database, school, lost, left):
    before = checked_contents(database)
    database.close()
    run_sql(f"DELETE FROM {lost}")
    set_aside(database_path())
    with closing(Database.open(database_path())) as saved:
        assert saved.query("PRAGMA foreign_key_check") == []
        after = checked_contents(saved)
    changes = {key: count - vars(before)[key] for key, count in vars(after).items()}
    assert {key: each for key, each in changes.items() if each and key != "answers"} == left
    assert after.lacks_any_of(before)


@pytest.mark.parametrize("name", ["CAST(x'ff41' AS TEXT)", "x'ff'", "''"])
def test_a_damaged_name_keeps_its_pupils_and_the_doctor_tells_of_it(database, school, name):
    run_sql(f"UPDATE classes SET name = {name}, is_archived = 'x' WHERE name = 'Zebras'")
    damaged = all_classes(database)[-1]
    assert (damaged.pupils, damaged.is_archived) == (school[0].pupils, False)
    assert damaged.label.endswith("(damaged name)")
    assert "names 1" in next(check_history()).text


def test_a_word_processors_apostrophe_or_dash_makes_no_second_pupil(import_list):
    import_list("Seán O'Brien\nAnne-Marie Li", "--name", "7A")
    again = import_list("Seán O’Brien\nAnne\N{NON-BREAKING HYPHEN}Marie Li", "--name", "7A")
    assert again.stdout == "7A: 2 in it already\n"
    assert listed() == [{"name": "7A", "pupils": ["Anne-Marie Li", "Seán O'Brien"]}]
