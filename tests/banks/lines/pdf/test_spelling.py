"""Characters and formulas read as they look, or the line says that they may not."""

import pytest

from tests.banks.lines.pdf.pages import column, line, lines, text, texts

ASKED = text(50, 120, "Which of these is the right one?")


def test_ligatures_signs_and_accents():
    page = text(50, 150, "o\ue001ce \ufb01sh", "any") + text(
        50, 164, "\uf0fc\uf0fb\xfc", "wingdings"
    )
    page += text(50, 178, "p", "symbol") + text(50, 192, "x\uf0b3y", "any")
    page += text(50, 206, "caf") + text(66, 206, "´") + text(64.7, 206, "e")
    assert texts(page) == ["office fish", "✓✗✓", "π", "x≥y", "café"]


def test_raised_and_lowered():
    page = text(50, 150, "10") + text(62.3, 146, "-3", size=7) + text(72, 150, "g of H")
    page += text(101.5, 152, "2", size=7) + text(105.5, 150, "O")
    assert texts(page) == ["10⁻³ g of H₂O"]


def fraction(x, top, bottom):
    return text(x + 1, 144, top) + line((x, 147), (x + 8, 147)) + text(x + 1, 158, bottom)


def test_fractions():
    page = (
        text(50, 150, "A)") + fraction(65, "1", "2") + text(77, 150, "+") + fraction(87, "3", "4")
    )
    (found,) = lines(ASKED + page)[1:]
    assert (found.text, found.warnings) == (r"A) \(\frac{1}{2}\) + \(\frac{3}{4}\)", ())


def test_a_root():
    page = text(50, 150, "√", "any") + line((55.5, 140), (68, 140)) + text(56, 150, "16")
    assert texts(ASKED + page)[1:] == [r"\(\sqrt{16}\)"]


@pytest.mark.parametrize("options", [["12", "15"], ["A) 12", "B) 15"]])
def test_an_underlined_number_over_another_is_no_fraction(options):
    left = 50 + 14 * (len(options[0]) > 2)
    assert texts(column(50, 150, options) + line((left, 151.2), (left + 12.5, 151.2))) == options


def test_a_formula_that_cannot_be_put_together_is_doubted():
    stacked = (
        text(50, 150, "Find (") + text(79, 143, "n") + text(79, 157, "k") + text(86, 150, ").")
    )
    assert any("formula" in warning for each in lines(ASKED + stacked) for warning in each.warnings)


def test_characters_with_no_meaning_are_doubted():
    (found,) = lines(ASKED + text(50, 150, "A) 5") + text(75, 150, "Ab", "unmapped"))[1:]
    assert (found.text, len(found.warnings)) == ("A) 5 \ufffd\ufffd", 1)


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("?2020 תנשב (תפרצ) תריב יהמ .12", "12. מהי בירת (צרפת) בשנת 2020?"),
        ("?2020 תנשב )תפרצ( תריב יהמ .12", "12. מהי בירת (צרפת) בשנת 2020?"),
        ("ةغل HTML 5 يه (أ", "أ) هي HTML 5 لغة"),
        ("12.5 .ב", "ב. 12.5"),
        ("م\ue000س (ب", "ب) سلام"),
        ("\ufee1\ufefc\ufeb3 (ب", "ب) سلام"),
        ("What does םולש םלוע mean in English?", "What does עולם שלום mean in English?"),
    ],
)
def test_right_to_left(seen, meant):
    assert texts(text(300, 150, seen, "any")) == [meant]


def test_the_right_column_of_a_hebrew_page_is_first():
    def side(x, number):
        return column(
            x, 150, [f"?הריבה יהמ .{number}", "  הלודג אמור .א", "  הלודג זירפ .ב"], font="any"
        )

    assert texts(side(400, 1) + side(100, 2))[::3] == ["1. מהי הבירה?", "2. מהי הבירה?"]


def test_chinese_that_is_spread_gets_no_spaces():
    assert texts(text(50, 150, "中国哪个", "any", before="3 Tc")) == ["中国哪个"]
