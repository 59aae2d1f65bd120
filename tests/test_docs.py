"""The docs' examples run, and their links lead somewhere.

A fenced block after "This is `NAME`:" is a file. In a `console` block, a line that begins with
`$ ` is run, and must print the lines that follow it, where `...` stands for anything.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FILE = re.compile(r"This is `([^`]+)`:\s+```\w*\n(.*?)```", re.DOTALL)
CONSOLE = re.compile(r"```console\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"^\$ qtgames (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def text_of(path):
    return path.read_text(encoding="utf-8")


def anchors(path):
    headings = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [name for name, path in PAGES.items() if CONSOLE.search(text_of(path))]
)
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch, run_qtgames):
    text = text_of(PAGES[page])
    monkeypatch.chdir(tmp_path)
    for name, content in FILE.findall(text):
        Path(name).write_text(content, encoding="utf-8")
    examples = COMMAND.findall("".join(CONSOLE.findall(text)))
    assert examples
    for command, expected in examples:
        result = run_qtgames(*shlex.split(command), PYTHONPATH=str(ROOT), PYTHONUTF8="1")
        assert result.returncode == 0, result.stderr
        assert doctest.OutputChecker().check_output(expected, result.stdout, doctest.ELLIPSIS), (
            result.stdout
        )


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    path = PAGES[page]
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(path)):
        target = path.parent / name if name else path
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)", text_of(PAGES["README.md"]))) == PAGES.keys() - {
        "README.md"
    }
