"""WCAG contrast in the built-in themes. Pairs are read from the rules, so new ones are held too."""

import re
from itertools import product

import pytest
from PySide6.QtGui import QColor

from qtgames import assets
from qtgames.rules.modes.places import Place
from qtgames.rules.snakes.board import START
from qtgames.storage.theme_syntax import parse_theme
from qtgames.storage.themes import BUILT_IN, theme_file
from qtgames.views.kit.vector import WHITE, mix, readable_on
from qtgames.views.players.tokens import token_colour
from qtgames.views.scenery import place_colours
from qtgames.views.snakes.board.colours import LIGHT, BoardColours, Emphasis
from qtgames.views.theme.loading import load_theme
from tests.samples import CLASSIC

LARGE_OR_SIGN = 3
TOKEN_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
HOLDS_NO_TEXT = re.compile(r"::(?!item|section|tab\b)|^(Overlay|Popup)$|QFileDialog QToolButton")
IS_A_SIGN = re.compile("glyph", re.IGNORECASE)
IS_A_PAGE = re.compile(r"MainWindow|\w+Screen|HelpSheet")
# Rules do not show what lies inside what. Other text is taken to be on a panel or the page.
LIES_ON = {"Rewards #names": "Rewards #unlocked"}
# What widgets paint for themselves, which no rule shows.
DRAWN = {
    "@on-accent": "@accent @good @bad",
    "@ink": "@hover @good-wash @bad-wash",
    "@soft": "@raised @hover @good-wash @bad-wash",
    "@accent": "@hover",
    "@good": "@hover @good-wash",
    "@bad": "@hover @bad-wash",
}


def contrast(first, second):
    def luminance(colour):
        parts = colour.getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted([luminance(first), luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


class Style:
    def __init__(self, name):
        self.colours = load_theme(name).colours
        self.least = 7 if name == "contrast" else 4.5
        self.inks, self.grounds = {}, {}
        for path in (assets.THEMES / "base.qss", theme_file(name)):
            for rule in parse_theme(path).rules:
                for selector, setting in product(rule.selector.split(","), rule.settings):
                    self._note(selector.strip(), setting)

    def _note(self, selector, setting):
        stops = re.findall(r"[@#][\w-]+", setting.value)
        if setting.name == "color":
            [self.inks[selector]] = stops
        elif setting.name in ("background", "background-color") and stops:
            self.grounds[selector] = stops

    def __getitem__(self, word):
        return QColor(self.colours[word[1:]] if word[0] == "@" else word)

    def pairs_in_rules(self):
        pages = {
            c for name, stops in self.grounds.items() if IS_A_PAGE.fullmatch(name) for c in stops
        }
        for selector in self.inks.keys() | self.grounds.keys():
            if not HOLDS_NO_TEXT.search(selector) and selector not in LIES_ON.values():
                at_rest = re.sub(r"(?<!:):!?\w+", "", selector)
                ink = self.inks.get(selector) or self.inks.get(at_rest, "@ink")
                for ground in self.grounds.get(LIES_ON.get(selector, selector)) or [
                    "@panel",
                    *pages,
                ]:
                    yield selector, ink, ground

    def too_faint(self, pairs, least=None):
        ratios = ((what, round(contrast(ink, ground), 3)) for what, ink, ground in pairs)
        return [(what, ratio) for what, ratio in ratios if ratio < (least or self.least)]

    @property
    def board(self):
        names = {part: f"@board-{part.replace('_', '-')}" for part in LIGHT}
        names |= {"good": "@good", "bad": "@bad"}
        return BoardColours(**{part: self[name] for part, name in names.items()})


@pytest.fixture(params=BUILT_IN)
def style(request):
    return Style(request.param)


def test_the_measure_agrees_with_known_ratios():
    assert contrast(QColor("black"), WHITE) == pytest.approx(21)
    assert contrast(WHITE, QColor("#767676")) == pytest.approx(4.54, abs=0.005)


def test_text_that_rules_colour(style):
    pairs = [(pair, style[pair[1]], style[pair[2]]) for pair in style.pairs_in_rules()]
    assert ('QPushButton[kind="gold"]:hover', "@on-gold", "@gold-hover") in [p[0] for p in pairs]
    signs = [pair for pair in pairs if IS_A_SIGN.search(pair[0][0])]
    assert not style.too_faint(signs, LARGE_OR_SIGN)
    assert not style.too_faint(pair for pair in pairs if pair not in signs)


def test_text_that_widgets_paint(style):
    names = [(ink, ground) for ink, grounds in DRAWN.items() for ground in grounds.split()]
    assert not style.too_faint((pair, style[pair[0]], style[pair[1]]) for pair in names)


def test_text_on_tinted_panels(style):
    """A player's tile and banner, and the clock as it pulses."""
    tiles = {name: mix(style["@panel"], token_colour(name), 0.22) for name in TOKEN_COLOURS}
    assert not style.too_faint((name, style["@ink"], tile) for name, tile in tiles.items())
    pulse = mix(style["@panel"], style["@bad"], 0.25)
    assert not style.too_faint([("clock", style["@bad"], pulse)], LARGE_OR_SIGN)


def test_the_boards_numbers(style):
    colours, cells = style.board, range(START, CLASSIC.last + 1)
    for emphasis in (Emphasis(), Emphasis(cells, good=True), Emphasis(cells, good=False)):
        grounds = {cell: emphasis.of_cell(CLASSIC, cell, colours) for cell in cells[:-1]}
        assert not style.too_faint((cell, colours.ink, ground) for cell, ground in grounds.items())


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("theme", [name for name in BUILT_IN if name != "contrast"])
def test_the_numbers_and_arrows_of_a_board_in_a_place(theme, place):
    style, cells = Style(theme), range(START, CLASSIC.last)
    colours = style.board.at(place)
    for emphasis in (Emphasis(), Emphasis(cells, good=True), Emphasis(cells, good=False)):
        grounds = {cell: emphasis.of_cell(CLASSIC, cell, colours) for cell in cells}
        assert not style.too_faint((cell, colours.ink, ground) for cell, ground in grounds.items())
    last = colours.of_cell(CLASSIC, CLASSIC.last)
    assert not style.too_faint((c.name(), readable_on(c), c) for c in (last, colours.frame))


def test_the_jump_labels_the_current_cell_and_the_last(style):
    grounds = {part: getattr(style.board, part) for part in ("good", "bad", "current", "accent")}
    assert not style.too_faint((part, readable_on(c), c) for part, c in grounds.items())


def test_the_question_mark_at_rest_and_under_the_pointer(style):
    faces = [style.board.accent, mix(style.board.accent, WHITE, 0.14)]
    tops = [(face.name(), readable_on(face), mix(face, WHITE, 0.2)) for face in faces]
    assert not style.too_faint(tops, LARGE_OR_SIGN)


def test_pips_focus_and_the_clocks_ring(style):
    names = [("@pips", "@die"), ("@focus", "@raised"), ("@focus", "@page"), ("@late", "@panel")]
    assert not style.too_faint(((p, style[p[0]], style[p[1]]) for p in names), LARGE_OR_SIGN)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_question_can_be_read_in_the_bubble_of_every_place(name):
    style = Style(name)
    ink, is_dark = style["@ink"], style["@ink"].lightnessF() > 0.5
    papers = {place: place_colours(place, is_dark=is_dark).tile for place in Place}
    assert style.too_faint((place, ink, paper) for place, paper in papers.items()) == []
