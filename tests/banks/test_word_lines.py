"""What a person sees in a Word document comes through as lines."""

import io

import pytest
from PIL import Image

from qtgames.banks.lines.line import PLAIN, Look, Part, Place, Run
from qtgames.banks.lines.office.numerals import spelled
from qtgames.content.pictures import store
from qtgames.rules.questions.content import Emphasis, Picture
from tests.banks.documents import (
    as_docx,
    cell,
    definition,
    drawing,
    item,
    level,
    lines,
    paragraph,
    picture,
    png,
    run,
    settings,
    shown,
    table,
    use,
    word_parts,
)
from tests.banks.samples import as_zip

BOLD = Look(Emphasis.BOLD)
QUIZ = definition(level(0, "decimal", "%1."), level(1, "lowerLetter", "%2)"))
PROSE = paragraph("Most of the document is in plain black type of the usual size.")


def style(name, inside):
    return f'<w:style w:styleId="{name}">{inside}</w:style>'


def font(name):
    return f'<w:rFonts w:ascii="{name}"/>'


def field(code, result=None, form=""):
    def mark(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    kept = "" if result is None else mark("separate") + run(result)
    return f"{mark('begin', form)}<w:r><w:instrText>{code}</w:instrText></w:r>{kept}{mark('end')}"


def test_letters_start_again_under_each_number():
    body = [item("x", level=at) for at in (0, 1, 1, 0, 1)]
    found = lines(as_docx(*body, numbering=QUIZ))
    assert [(line.label.text, line.depth) for line in found] == [
        ("1.", 1), ("a)", 2), ("b)", 2), ("2.", 1), ("a)", 2),
    ]  # fmt: skip


def test_lists_of_one_definition_go_on_unless_they_are_restarted():
    restart = f'<w:lvlOverride w:ilvl="0">{settings(startOverride=7)}</w:lvlOverride>'
    roman = f'<w:lvlOverride w:ilvl="0">{level(0, "upperRoman", "(%1)")}</w:lvlOverride>'
    numbering = QUIZ + use(2, 1) + use(3, 1, restart) + use(4, 1, roman)
    body = [item("x", number) for number in (1, 2, 3, 3, 4, 0, 99)]
    assert shown(as_docx(*body, numbering=numbering)) == [
        "1. x", "2. x", "7. x", "8. x", "(IX) x", "x", "x",
    ]  # fmt: skip


def test_a_level_may_never_restart_and_may_show_those_above_it():
    never = level(1, "upperLetter", "%1.%2", settings(lvlRestart=0))
    numbering = definition(
        level(0, "upperRoman", "Q%1"), never, level(2, "", "%1.%3", "<w:isLgl/>")
    )
    body = [item("x", level=at) for at in (0, 1, 0, 1, 2)]
    assert shown(as_docx(*body, numbering=numbering)) == [
        "QI x",
        "I.A x",
        "QII x",
        "II.B x",
        "2.1 x",
    ]


def test_a_style_carries_numbering_also_through_a_list_style():
    numbered = f"<w:pPr><w:numPr>{settings(numId=2)}</w:numPr></w:pPr>"
    styles = style("Ask", numbered) + style("Option", settings(basedOn="Ask"))
    styles += style("Outline", numbered.replace('"2"', '"1"'))
    option = level(1, "upperLetter", "%2.", settings(pStyle="Option"))
    numbering = definition(level(0, "decimal", "%1."), option)
    numbering += definition(settings(numStyleLink="Outline"), number=2)
    body = [paragraph("x", pStyle=name) for name in ("Ask", "Option", "Option", "Ask")]
    assert shown(as_docx(*body, numbering=numbering, styles=styles)) == [
        "1. x",
        "A. x",
        "B. x",
        "2. x",
    ]


@pytest.mark.parametrize(
    ("kind", "number", "text"),
    [
        ("lowerLetter", 28, "bb"),
        ("lowerRoman", 14, "xiv"),
        ("russianLower", 4, "г"),
        ("arabicAbjad", 3, "ج"),
        ("arabicAlpha", 3, "ت"),
        ("chineseCounting", 12, "十二"),
        ("chineseCountingThousand", 105, "一百零五"),
        ("japaneseCounting", 20, "二十"),
        ("decimalEnclosedCircle", 3, "③"),
        ("hindiNumbers", 12, "१२"),
        ("decimalZero", 3, "03"),
        ("upperRoman", 999_999_999, "999999999"),
        ("unheard of", 3, "3"),
    ],
)
def test_numbers_are_spelled_in_their_style(kind, number, text):
    assert spelled(number, kind) == text


def test_a_label_has_its_own_look_and_a_number_alone_is_kept():
    mark = f"<w:rPr>{settings(b=1, u='single', color='FF0000')}</w:rPr>"
    first, second = lines(as_docx(item("Some words", more=mark), item(""), numbering=QUIZ))
    assert first.label == Run("1.", Look(Emphasis.BOLD, "#ff0000"))
    assert (first.runs, second.text) == ((Run("Some words"),), "2.")


def test_symbol_fonts_give_their_signs():
    bullets = [("\uf0b7", "Symbol"), ("\uf0fc", "Wingdings"), ("\uf021", "Webdings")]
    numbering = definition(
        *(
            level(at, "bullet", sign, f"<w:rPr>{font(name)}</w:rPr>")
            for at, (sign, name) in enumerate(bullets)
        )
    )
    signs = '<w:r><w:sym w:font="Wingdings 2" w:char="F050"/></w:r>', run("a³p", font("Symbol"))
    body = [item("x", level=at) for at in range(3)]
    assert shown(as_docx(*body, paragraph(*signs), numbering=numbering)) == [
        "• x",
        "✓ x",
        "• x",
        "✓α≥π",
    ]


@pytest.mark.parametrize(
    ("text", "look"),
    [
        (
            run("x", b=1, i="true", u="wave"),
            Look(Emphasis.BOLD | Emphasis.ITALIC | Emphasis.UNDERLINE),
        ),
        (run("x", b=0, u="none", color="auto", highlight="none"), PLAIN),
        (run("x", highlight="yellow", color="00B050"), Look(colour="#00b050", highlight="#ffff00")),
        (run("x", '<w:shd w:val="clear" w:fill="92D050"/>'), Look(highlight="#92d050")),
        (run("x", '<w:shd w:val="clear" w:fill="FFFFFF"/>', color="212529"), PLAIN),
        (run("x", dstrike=1), Look(is_struck=True)),
        (run("x", bCs=1), PLAIN),
        (run("نعم", bCs=1, rtl=1), BOLD),
        (run("نعم", b=1, rtl=1), PLAIN),
        (run("x", rStyle="Right"), BOLD),
        (run("x", rStyle="Right", b=0), PLAIN),
        (run("x", rStyle="Loop"), PLAIN),
        (run("x", "<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>"), PLAIN),
    ],
)
def test_a_run_has_the_look_that_word_shows(text, look):
    styles = style("Strong", "<w:rPr><w:b/></w:rPr>") + style("Right", settings(basedOn="Strong"))
    styles += style("Loop", settings(basedOn="Loop"))
    assert lines(as_docx(paragraph(text), PROSE, styles=styles))[0].runs[0].look == look


def test_bold_in_both_styles_cancels_out():
    body = paragraph("a", run("b", rStyle="Strong"), pStyle="Strong")
    found = lines(as_docx(body, styles=style("Strong", "<w:rPr><w:b/></w:rPr>")))
    assert found[0].runs == (Run("a", BOLD), Run("b"))


def test_the_usual_ink_is_no_colour():
    body = paragraph(run("A long line in navy blue", color="000080"), run("!", color="FF0000"))
    assert [each.look.colour for each in lines(as_docx(body))[0].runs] == ["", "#ff0000"]


def test_headings_go_by_style_or_size():
    styles = style("Kop2", settings(name="heading 2"))
    usual = f"<w:rPrDefault><w:rPr>{settings(sz=22)}</w:rPr></w:rPrDefault>"
    styles += f"<w:docDefaults>{usual}</w:docDefaults>"
    body = paragraph("a", pStyle="Kop2"), paragraph(run("b", sz=36)), paragraph(run("c) d", sz=36))
    found = lines(as_docx(*body, PROSE, styles=styles))
    assert [line.part for line in found] == [Part.HEADING] * 2 + [Part.BODY] * 2
    assert found[0].depth == 2


def test_breaks_tabs_and_gaps():
    broken = (
        "<w:r><w:t>a</w:t><w:br/><w:t>b</w:t><w:tab/><w:t>c</w:t><w:br/><w:br/><w:t>d</w:t></w:r>"
    )
    spaced = paragraph("f", more='<w:spacing w:before="240"/>')
    found = lines(
        as_docx(paragraph(broken), paragraph(" "), paragraph("e"), spaced, paragraph("g"))
    )
    assert [line.text for line in found] == ["a", "b\tc", "d", "e", "f", "g"]
    assert [line.text for line in found if line.follows_gap] == ["d", "e", "f"]


def test_scripts_are_raised_and_lowered_whole():
    up, down = ({"vertAlign": where} for where in ("superscript", "subscript"))
    body = paragraph(
        "10", run("-", **up), run("3 ", b=1, **up), "H", run("2", **down), "O 5", run("o", **up)
    )
    assert shown(as_docx(body)) == ["10⁻³ H₂O 5°"]


def test_code_keeps_its_indentation_unless_all_is_typewritten():
    code = [paragraph(run(text, font("Consolas"))) for text in ("if x:", "  y()", "a) z")]
    found = lines(as_docx(PROSE, *code))[1:]
    assert [line.part for line in found] == [Part.CODE, Part.CODE, Part.BODY]
    assert found[1].text == "  y()"
    assert {(line.part, line.runs[0].look) for line in lines(as_docx(*code))} == {
        (Part.BODY, PLAIN)
    }


def test_cells_have_their_place_and_their_shading():
    wide, tall = cell("a", settings(gridSpan=2)), cell("b", settings(vMerge="restart"))
    shaded = cell("c", '<w:shd w:val="clear" w:fill="FFFF00"/>')
    found = lines(as_docx(table([wide, tall], [shaded, table(["d"]), cell("", "<w:vMerge/>")])))
    assert [line.place for line in found] == [Place(0, 0, 0), (0, 0, 2), (0, 1, 0), (1, 0, 0)]
    assert [line.runs[0].look.highlight for line in found] == ["", "", "#ffff00", ""]


def test_checkboxes_of_both_kinds():
    control = (
        '<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="{}"/></w14:checkbox></w:sdtPr></w:sdt>'
    )
    old = "<w:ffData><w:checkBox>{}</w:checkBox></w:ffData>"
    boxes = [control.format(1), control.format(0)]
    boxes += [
        field("FORMCHECKBOX", form=old.format(each))
        for each in ("<w:checked/>", settings(default=0))
    ]
    found = lines(
        as_docx(*(paragraph(box, " x") for box in boxes), paragraph(boxes[0], "y", boxes[1], "n"))
    )
    assert [line.label and line.label.text for line in found] == [*"☒☐☒☐", None]
    assert [line.text for line in found] == [*"xxxx", "☒y☐n"]


def test_changes_are_accepted():
    gone = "<w:rPr><w:del/></w:rPr>"
    edited = paragraph("a", f"<w:del>{run('b')}</w:del><w:ins>{run('c')}</w:ins>", more=gone)
    deleted = item(f"<w:moveFrom>{run('e')}</w:moveFrom>", more=gone)
    row = table(["f"]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>")
    content = as_docx(edited, item("d"), deleted, item("g"), row, numbering=QUIZ)
    assert shown(content) == ["1. acd", "2. g"]


def test_a_field_shows_its_result_and_never_its_code():
    codes = field("SEQ q", "4"), field(' SYMBOL 112 \\f "Symbol"'), field(r"EQ \f(1,\r(3,x+2))")
    unclosed = field("PAGE").partition("</w:instrText>")[0] + "</w:instrText></w:r>"
    content = as_docx(paragraph(*codes, unclosed), paragraph("next"))
    assert shown(content) == [r"4π\(\frac{1}{\sqrt[3]{x+2}}\)", "next"]


def test_hidden_text_footnotes_and_margins_stay_out_of_the_body():
    note = '<w:r><w:footnoteReference w:id="2"/><w:commentReference w:id="1"/></w:r>'
    content = as_docx(
        paragraph("Why?", run("It is B", vanish=1), note),
        footnotes=f'<w:footnote w:id="2">{paragraph("See page 4")}</w:footnote>',
        header=paragraph("Class 7", picture("crest.png")),
        footer=paragraph("Page ", field("PAGE", "1")),
    )
    found = lines(content)
    assert shown(content) == ["Class 7", "Why?", "Hidden text: It is B", "See page 4", "Page 1"]
    assert [line.text for line in found if line.part is not Part.MARGIN] == ["Why?"]
    assert found[1].warnings == ("The footnote “See page 4” is not shown.",)


def test_a_floating_picture_follows_its_text_and_an_inline_one_stays_put():
    floating, inline = picture("a.png", how="anchor", description="A flag"), picture("a.png")
    (line,) = lines(as_docx(paragraph(floating, "x", inline, "y"), media={"a.png": png()}))
    assert [type(each) for each in line.runs] == [Run, Picture, Run, Picture]
    assert store.is_present(line.runs[3])
    assert line.runs[3].description == "A flag"


def test_what_was_cropped_away_stays_away():
    cropped = picture("a.png", '<a:srcRect l="50000" t="25000"/><a:xfrm rot="5400000"/>')
    (line,) = lines(as_docx(paragraph(cropped), media={"a.png": png()}))
    image = Image.open(io.BytesIO(store.read(line.runs[0]))).convert("RGB")
    assert (image.size, image.getcolors()) == ((15, 20), [(300, (0, 0, 255))])


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (picture("a.emf"), "EMF"),
        (picture("bad.png"), "not a PNG"),
        (picture("absent"), "only linked"),
        (drawing("<c:chart/>"), "chart"),
        (drawing("<wps:wsp/>", "anchor") * 20, "drawn shape"),
        ('<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>', "MathType"),
        (field(r"EQ \o(a,b)"), "equation"),
    ],
)
def test_what_cannot_be_shown_is_a_missing_picture(thing, cause):
    (line,) = lines(as_docx(paragraph("x", thing), media={"a.emf": b"1", "bad.png": b"1"}))
    _, missing = line.runs
    assert not store.is_present(missing)
    assert cause in line.warnings[0]


def test_a_text_box_comes_once_and_a_level_line_is_no_picture():
    inside = f"<w:txbxContent>{paragraph('boxed')}</w:txbxContent>"
    new = f"<w:drawing><wps:wsp>{inside}</wps:wsp></w:drawing>"
    old = f"<w:pict><v:rect>{inside}</v:rect></w:pict>"
    both = f'<mc:Choice Requires="wps">{new}</mc:Choice><mc:Fallback>{old}</mc:Fallback>'
    line = drawing('<wps:wsp><wps:spPr><a:xfrm><a:ext cy="0"/></a:xfrm></wps:spPr></wps:wsp>')
    found = lines(
        as_docx(
            paragraph("x", f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>", line)
        )
    )
    assert [each.runs for each in found] == [(Run("x"),), (Run("boxed"),)]


def test_a_strict_document_reads_like_any_other():
    body = item("\u200fما هذا؟") + paragraph(
        "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", picture("a.png")
    )
    parts = word_parts(body, {"a.png": png()}, numbering=QUIZ)
    usual = lines(as_zip(parts))
    for name in parts.keys() - {"word/media/a.png"}:
        strict = parts[name].replace("schemas.openxmlformats.org", "purl.oclc.org/ooxml")
        parts[name] = strict.replace("/2006", "")
    assert lines(as_zip(parts)) == usual
    assert [line.text for line in usual] == ["ما هذا؟", r"\(x\)"]
