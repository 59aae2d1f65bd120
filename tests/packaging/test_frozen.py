"""The parts of `run.py package`. The build itself takes minutes, and tries its own result."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

import click
import numpy
import PySide6.QtCore
import pytest
from PySide6.QtGui import QImageReader

import contents
import launcher
from app_icon import write_icon
from notices import UnknownLicenceError, notices
from qtgames import assets
from qtgames.games.catalogue import GAMES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It is for the Linux folder")


def test_what_is_imported_by_name_goes_in():
    wanted = {game.controller.split(":")[0] for game in GAMES}
    wanted |= {"qtgames.banks.spreadsheets.cells", "qtgames.cli.checks.probes", "qtgames.cli"}
    wanted.add("qtgames.banks.lines.pdf.process")
    assert wanted <= set(contents.own_modules())


def test_every_folder_that_the_app_reads_goes_in():
    sources = [source for source, _ in contents.own_files()]
    folders = [getattr(assets, name) for name in dir(assets) if name.isupper() and name[0] != "_"]
    assert folders
    assert all(any(map(folder.is_relative_to, sources)) for folder in folders)


@pytest.mark.parametrize(
    ("plugin", "is_used"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("iconengines/qsvgicon.dll", True),
        ("imageformats/libqjpeg.so", True),
        ("texttospeech/qtexttospeech_sapi.dll", True),
        ("texttospeech/libqtexttospeech_mock.so", False),
        ("multimedia/ffmpegmediaplugin.dll", False),
        ("imageformats/libqpdf.so", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("tls/qopensslbackend.dll", False),
    ],
)
def test_only_the_plugins_in_use_go_in(plugin, is_used):
    assert contents.is_used_plugin(PurePath("plugins", plugin)) is is_used


@on_linux
def test_the_desktop_keeps_its_own_libraries_and_gets_those_it_may_lack():
    kept = ["libxcb-cursor.so.0", "PySide6/Qt/lib/libQt6Core.so.6"]
    entries = [(name, "", "BINARY") for name in (*kept, "libstdc++.so.6", "libgtk-3.so.0")]
    entries.append(("libQt6Core.so.6", kept[1], "SYMLINK"))
    assert [place for place, _, _ in contents.portable(entries)] == kept


def test_the_notices_hold_the_licences_of_what_is_bundled_and_of_nothing_else():
    text = notices(Path(module.__file__) for module in (PySide6.QtCore, click, shutil, assets))
    for words in ("GNU LESSER GENERAL PUBLIC", "Copyright 2014 Pallets", "PYTHON SOFTWARE FOUND"):
        assert words in text
    assert "NumPy Developers" not in text
    assert "NumPy Developers" in notices([Path(numpy.__file__)])


def test_the_notices_cover_the_code_inside_pdfium_and_zstd():
    def notice(package):
        libraries = [
            f for f in metadata.files(package) if f.suffix in (".so", ".dll", ".pyd", ".dylib")
        ]
        return notices(Path(library.locate()) for library in libraries)

    assert all(words in notice("pypdfium2") for words in ("PDFium Authors", "FreeType"))
    if sys.version_info < (3, 14):
        assert "Zstandard" in notice("backports.zstd")


def test_a_file_with_no_known_licence_stops_the_build(tmp_path):
    with pytest.raises(UnknownLicenceError, match="libstray"):
        notices([tmp_path / "libstray.so"])


def test_homebrews_libraries_bring_their_own_licences(tmp_path):
    xz, sqlite, stray = (tmp_path / "Cellar" / name / "5.6" for name in ("xz", "sqlite", "stray"))
    for folder in (xz, sqlite, stray):
        folder.mkdir(parents=True)
    (xz / "COPYING").write_text("The terms of xz")
    text = notices([xz / "lib/liblzma.5.dylib", sqlite / "lib/libsqlite3.0.dylib"])
    for words in ("xz 5.6", "liblzma.5.dylib", "The terms of xz", "public domain"):
        assert words in text
    with pytest.raises(UnknownLicenceError, match="Homebrew's stray"):
        notices([stray / "lib/libstray.dylib"])


@pytest.mark.parametrize(
    ("argument", "words", "is_error"),
    [("--nonsense", "No such option", True), ("--version", "qtgames, version", False)],
)
def test_with_no_console_it_speaks_in_a_box(argument, words, is_error):
    code = """
import sys, launcher
from qtgames import windows
from qtgames.cli.main import main
windows.show_message = lambda text, is_error: print(is_error, text, file=sys.__stdout__)
with launcher.output_in_a_box():
    main()
"""
    paths = {"PYTHONPATH": os.pathsep.join([str(contents.ROOT), str(contents.ROOT / "packaging")])}
    command = [sys.executable, "-c", code, argument]
    done = subprocess.run(command, env=os.environ | paths, capture_output=True, text=True)
    assert (done.stdout.split()[0], done.stderr) == (str(is_error), "")
    assert (words in done.stdout, bool(done.returncode)) == (True, is_error)


@pytest.mark.qt_log_ignore("Table of contents")  # Qt distrusts that of an icns, and reads on
@pytest.mark.parametrize(("name", "sides"), [("a.ico", {16, 32, 256}), ("a.icns", {128, 1024})])
def test_an_icon_holds_the_drawing_at_each_size(qapp, tmp_path, name, sides):
    reader, images = QImageReader(str(write_icon(tmp_path / name))), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        images.append(reader.read())
    assert sides <= {image.width() for image in images}
    for image in images:
        assert image.pixelColor(0, 0).alpha() < 50 < image.pixelColor(image.rect().center()).alpha()


def test_other_programs_get_the_users_own_libraries(monkeypatch):
    environment = {"LD_LIBRARY_PATH": "ours:theirs", "LD_LIBRARY_PATH_ORIG": "theirs"}
    monkeypatch.setattr(os, "environ", environment | {"QT_PLUGIN_PATH": "ours"})
    launcher.restore_environment()
    assert (os.environ["LD_LIBRARY_PATH"], os.environ.get("QT_PLUGIN_PATH")) == ("theirs", None)


def test_the_launcher_runs_a_child_or_else_the_command():
    def launch(*arguments):
        command = [sys.executable, launcher.__file__, *arguments]
        environment = os.environ | {"PYTHONPATH": str(contents.ROOT)}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert '"window"' in launch("-P", "-m", "qtgames.cli.checks.probes", "packages").stdout
    assert launch("-P", "-m", "qtgames.absent").returncode == 1
    assert launch("--version").stdout.startswith("qtgames, version")


@on_linux
def test_the_menu_entry_starts_the_program_from_any_folder(tmp_path):
    folder = tmp_path / 'Ünal\'s "games" 100% $HOME `x` \\ &'
    shutil.copytree(contents.ROOT / "packaging" / "linux", folder)
    (folder / "qtgames").write_text('#!/bin/sh\nprintf %s "$0"')
    (folder / "qtgames").chmod(0o755)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
    entry = tmp_path / "applications" / "qtgames.desktop"
    # GLib's gio stands in for the menu.
    assert subprocess.check_output(["gio", "launch", entry], text=True) == str(folder / "qtgames")


def test_the_files_that_draw_formulas_go_in_with_their_licences():
    files = contents.formula_files() + contents.version_files()
    places = {PurePath(place, Path(source).name).as_posix() for source, place in files}
    assert {"ziamath/fonts/STIXTwoMath-Regular.ttf", "latex2mathml/unimathsymbols.txt"} <= places
    assert any(PurePath(place).match("latex2mathml-*/METADATA") for place in places)
    text = notices(Path(source) for source, _ in files)
    for words in ("SIL OPEN FONT", "Bitstream Vera", "Günter Milde", "2016 Ronie Martinez"):
        assert words in text


@pytest.mark.parametrize(
    ("module", "words"),
    [
        ("segno", "Lars Heuer"),
        ("websockets", "Aymeric Augustin"),
        ("PIL", "Secret Labs"),
        ("markdown_it", "ExecutableBookProject"),
        ("ziafont", "Delker"),
    ],
)
def test_a_librarys_own_licence_is_found(module, words):
    assert words in notices([Path(find_spec(module).origin)])


def test_a_live_lesson_needs_none_of_the_modules_that_are_left_out():
    code = f"""
import sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
from qtgames.cli.checks.installation import check_live
from qtgames.live import codes, site
from qtgames.rules.questions.content import Picture
from websockets.utils import accept_key
site.Site().publish(Picture("a")), codes.hashed(codes.new_token()), accept_key("a")
print(*check_live())
"""
    said = subprocess.check_output([sys.executable, "-c", code], cwd=contents.ROOT, text=True)
    assert "are installed" in said
