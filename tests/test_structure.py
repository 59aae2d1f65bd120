"""The rules of docs/architecture.md that import-linter cannot say."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path
from pkgutil import resolve_name

import grimp
import pytest

from qtgames.controllers.game.controller import GameController
from qtgames.games.catalogue import GAMES

PACKAGE = Path(__file__).parent.parent / "qtgames"
# An escape, a set, a group's start, or its end with any possessive repeat
REGEX_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]|\((?:\?>)?|\)(?:(?:[*+?]|\{[\d,]+\})\+)?")


@pytest.fixture(scope="module")
def nodes():
    """Of each module's syntax tree, by its path."""
    return {
        path.relative_to(PACKAGE).as_posix(): list(ast.walk(ast.parse(path.read_bytes())))
        for path in PACKAGE.rglob("*.py")
    }


def modules_with(nodes, is_wanted):
    return [name for name, own in nodes.items() if any(map(is_wanted, own))]


def test_no_import_goes_in_a_circle_not_even_for_types():
    graph = grimp.build_graph("qtgames", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(list(PACKAGE.rglob("*.py")))


def test_only_the_questions_package_and_the_banks_make_a_key(nodes):
    keys = {"OneRightOption", "SeveralRightOptions", "TypedText", "TypedNumber"}
    makers = modules_with(nodes, lambda node: isinstance(node, ast.Name) and node.id in keys)
    assert makers
    assert [name for name in makers if not name.startswith(("rules/questions/", "banks/"))] == []


def test_nothing_compares_a_games_name(nodes):
    names = {game.name for game in GAMES}

    def compares(node):
        parts = ast.walk(node) if isinstance(node, ast.Compare) else ()
        return any(isinstance(part, ast.Constant) and part.value in names for part in parts)

    assert modules_with(nodes, compares) == []


def test_views_has_at_most_ten_loose_modules():
    assert len(list((PACKAGE / "views").glob("[!_]*.py"))) <= 10


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_description_names_a_controller(game):
    assert issubclass(resolve_name(game.controller), GameController)


def test_a_group_that_repeats_possessively_is_atomic(nodes):
    """Before 3.11.5, as in Debian 12, Python keeps what the failed last try of `(?:…)*+` took."""

    def has_loose_group(node):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if not (is_text and "+" in node.value):
            return False
        opened = []
        for piece in REGEX_PIECE.findall(node.value):
            if piece.startswith("("):
                opened.append(piece)
            elif piece.startswith(")") and opened and opened.pop() != "(?>" and piece != ")":
                return True
        return False

    assert has_loose_group(ast.Constant(r"a(?:b[)](c))*+"))
    assert modules_with(nodes, has_loose_group) == []
