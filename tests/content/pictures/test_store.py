import base64
import os
import subprocess
import sys

import pytest

from qtgames.content.pictures import store
from qtgames.content.pictures.adding import (
    PictureError,
    add_picture,
    missing_picture,
    picture_beside,
)
from qtgames.rules.questions.content import Picture
from tests.pictures import drawing, flat, fresh_picture


def test_a_picture_reaches_the_data_folder_only_when_it_is_kept(home):
    picture = fresh_picture()
    assert store.is_present(picture)
    assert not list(home.iterdir())
    store.keep([picture, picture, missing_picture("gone.png")])
    assert list((home / "pictures").iterdir()) == [store.path_of(picture)]
    file = store.path_of(picture).stat().st_ino
    store.keep([picture])
    assert store.path_of(picture).stat().st_ino == file


def test_a_damaged_file_is_noticed_and_mended_by_adding_it_again():
    data = store.read(picture := fresh_picture())
    staged = store.path_of(picture)
    store.keep([picture])
    staged.unlink()
    store.path_of(picture).write_bytes(data[:-1])
    with pytest.raises(PictureError, match="damaged"):
        store.read(picture)
    store.keep([add_picture(data)])
    assert store.path_of(picture).read_bytes() == data


@pytest.mark.parametrize("name", ["", "../settings.json", "a.png", "\0", "0" * 64 + ".png\n"])
def test_a_name_of_another_form_leads_nowhere(name, home):
    (home / "pictures").mkdir()
    (home / "settings.json").write_text("{}")
    (home / "pictures" / "a.png").write_bytes(flat())
    assert store.path_of(Picture(name)) is None
    with pytest.raises(PictureError, match="missing"):
        store.read(Picture(name))


def test_staged_pictures_go_when_the_program_ends(tmp_path):
    code = (
        "import sys; from qtgames.content.pictures import adding, store;"
        "assert 'PIL' not in sys.modules;"
        "print(store.path_of(adding.add_picture(sys.stdin.buffer.read())))"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], input=flat(), env=environment)
    assert printed.startswith(bytes(tmp_path))
    assert not list(tmp_path.iterdir())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bank" / "Maps").mkdir(parents=True)
    (tmp_path / "bank" / "Maps" / "Küçük ada.PNG").write_bytes(flat("green"))
    (tmp_path / "bank" / "100%25#1.png").write_bytes(flat("green"))
    (tmp_path / "private.png").write_bytes(flat())
    (tmp_path / "bank" / "link.png").symlink_to(tmp_path / "private.png")
    (tmp_path / "bank" / "up").symlink_to(tmp_path)
    return tmp_path / "bank"


@pytest.mark.parametrize(
    "reference",
    [
        "Maps/Küçük ada.PNG",
        " .\\maps\\küçük ADA.png ",
        "Maps/K%C3%BC%C3%A7%C3%BCk%20ada.png?time=5",
        "Maps/Ku\u0308c\u0327u\u0308k ada.png",
        "100%25#1.png",
        "data:image/png;base64," + base64.encodebytes(flat("green")).decode().rstrip("=\n"),
    ],
    ids=lambda reference: reference[:20],
)
def test_a_bank_names_a_picture_as_its_author_would(folder, reference):
    assert picture_beside(folder, reference, "Isle") == add_picture(flat("green"), "Isle")


def test_a_data_address_needs_no_folder_and_no_base64():
    assert picture_beside(None, f"data:image/svg+xml,{drawing().decode()}") == add_picture(
        drawing()
    )
    with pytest.raises(PictureError, match="no folder"):
        picture_beside(None, "a.png")


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("../private.png", "outside"),
        ("Maps\\..\\..\\private.png", "outside"),
        ("%2e%2e%2fprivate.png", "outside"),
        ("{parent}/private.png", "outside"),
        ("file://{parent}/private.png", "outside"),
        ("C:\\private.png", "outside"),
        ("Maps/C:private.png", "outside"),
        ("link.png", "outside"),
        ("UP/private.png", "outside"),
        ("https://pictures.invalid/a.png", "on the web"),
        ("//pictures.invalid/a.png", "on the web"),
        ("Maps", "no such picture"),
        ("", "no such picture"),
        ("a%00.png", "no such picture"),
        ("a" * 999, "no such picture"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bank_can_name_nothing_outside_its_folder(folder, reference, cause):
    with pytest.raises(PictureError, match=cause):
        picture_beside(folder, reference.format(parent=folder.parent))


def test_a_missing_picture_remembers_a_short_source():
    picture = missing_picture("data:" + "A" * 9999, "A map")
    assert (picture.name, picture.description, len(picture.source)) == ("", "A map", 200)
