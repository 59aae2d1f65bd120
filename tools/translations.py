"""Keeps the translations in step with the source: `python -m tools.translations [CODE]`.

It collects the texts into each language's .ts file, and compiles that into the .qm file which the
app loads. A code with no file yet starts a new language.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

import click
from PySide6.QtCore import QLocale

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def catalogues() -> list[Path]:
    return sorted(FOLDER.glob("qtgames_*.ts"))


def collect(catalogue: Path) -> None:
    """Adds the texts that are new, and drops those that are gone."""
    code = catalogue.stem.removeprefix("qtgames_")
    # With locations, any edit of the source would change the file.
    options = ["-locations", "none", "-no-obsolete", "-extensions", "py,ui", "-silent"]
    languages = ["-source-language", "en", "-target-language", code]
    _run("lupdate", *options, *languages, ROOT / "qtgames", ROOT / "ui", "-ts", catalogue)


def release(catalogue: Path, compiled: Path) -> str:
    """Returns Qt's count of the finished and the missing translations."""
    return _run("lrelease", catalogue, "-qm", compiled)


def _run(tool: str, *arguments: str | Path) -> str:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    done = subprocess.run([program, *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise click.ClickException(f"{tool} failed: {done.stderr}")
    sys.stderr.write(done.stderr)
    return done.stdout


@click.command()
@click.argument("code", required=False)
def main(code: str | None) -> None:
    """Updates the translation for CODE, such as de or pt_BR, or else every translation."""
    if code is not None:
        name = QLocale(code).name()
        if code in ("C", "en") or code not in (name, name.split("_")[0]):
            raise click.BadParameter(f"{code!r} names no language to translate into, as de does.")
    for catalogue in [FOLDER / f"qtgames_{code}.ts"] if code else catalogues():
        collect(catalogue)
        click.echo(release(catalogue, catalogue.with_suffix(".qm")), nl=False)


if __name__ == "__main__":
    main()
