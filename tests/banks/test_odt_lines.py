"""What a person sees in an OpenDocument text comes through as lines."""

from qtgames.banks.lines.line import PLAIN, Look, Part
from qtgames.content.pictures import store
from qtgames.rules.questions.content import Emphasis
from tests.banks.documents import ODT_SPACES, as_odt, lines, png, shown

LEVELS = (
    '<text:list-style style:name="L">'
    '<text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>'
    '<text:list-level-style-number text:level="2" style:num-format="а, б, .., аа, аб, ... (ru)" '
    'style:num-prefix="(" style:num-suffix=")"/>'
    '<text:list-level-style-number text:level="3" style:num-format="i" text:display-levels="3"/>'
    '<text:list-level-style-bullet text:level="4" text:bullet-char="\uf0fc">'
    '<style:text-properties fo:font-family="Wingdings"/></text:list-level-style-bullet>'
    "</text:list-style>"
)


def paragraph(text, style=""):
    return f'<text:p text:style-name="{style}">{text}</text:p>'


def listed(*items, more=""):
    inside = "".join(f"<text:list-item>{each}</text:list-item>" for each in items)
    return f'<text:list text:style-name="L" {more}>{inside}</text:list>'


def span(text, style):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def style(name, properties, family="text", parent="", kind="text"):
    named = f'style:name="{name}" style:family="{family}" style:parent-style-name="{parent}"'
    return f"<style:style {named}><style:{kind}-properties {properties}/></style:style>"


def frame(inside, more=""):
    return f'<draw:frame text:anchor-type="as-char" {more}>{inside}</draw:frame>'


X = paragraph("x")


def test_lists_are_numbered_as_shown():
    deep = listed(X + listed(X + listed(X)), X)
    body = listed(X + X + deep, X, more='xml:id="first"'), listed(X)
    body += (listed(listed(X), X, more='text:continue-list="first"'),)
    restarted = listed(X).replace("<text:list-item>", '<text:list-item text:start-value="9">')
    body += restarted, listed(X, more='text:continue-numbering="true"')
    labels = [line.label and line.label.text for line in lines(as_odt(*body, styles=LEVELS))]
    assert labels == ["1.", None, "(а)", "1.а.i", "✓", "(б)", "2.", "1.", "(а)", "3.", "9.", "10."]


def test_looks_come_through_the_styles():
    styles = style("Strong", 'fo:font-weight="bold"', "paragraph") + style(
        "P", "", "paragraph", "Strong"
    )
    styles += style("Thin", 'fo:font-weight="normal" fo:background-color="transparent"')
    styles += style("Key", 'fo:color="#ff0000" fo:background-color="#ffff00"')
    styles += style("Arabic", 'fo:font-weight="normal" style:font-weight-complex="bold"')
    body = paragraph("a" + span("b" + span("c", "Key"), "Thin"), "P")
    first, second = lines(
        as_odt(body, paragraph(span("x", "Arabic") + span("نعم", "Arabic")), styles=styles)
    )
    bold, marked = Look(Emphasis.BOLD), Look(colour="#ff0000", highlight="#ffff00")
    assert [run.look for run in (*first.runs, *second.runs)] == [bold, PLAIN, marked, PLAIN, bold]


def test_spaces_breaks_and_scripts():
    styles = style("Up", 'style:text-position="super 58%"') + style(
        "Down", 'style:text-position="-33% 58%"'
    )
    text = f'a\n  b<text:s text:c="2"/>c<text:tab/>10{span("2", "Up")}'
    text += f"<text:line-break/>O{span('2', 'Down')}"
    assert shown(as_odt(paragraph(text), styles=styles)) == ["a b  c\t10²", "O₂"]


def test_what_is_not_the_body_stays_out_of_it():
    changes = f"<text:tracked-changes><text:deletion>{X}</text:deletion></text:tracked-changes>"
    note = "<text:note><text:note-citation>1</text:note-citation>"
    note += f"<text:note-body>{X}</text:note-body></text:note>"
    text = f"Why<office:annotation>{X}</office:annotation>?{span('B', 'Hid')}{note}"
    page = f"<style:master-page><style:header>{paragraph('Top')}</style:header></style:master-page>"
    page = f"<office:master-styles>{page}</office:master-styles>"
    common = f"<office:styles {ODT_SPACES}>{page}</office:styles>"
    content = as_odt(
        changes,
        f"<text:h>{text}</text:h>",
        styles=style("Hid", 'text:display="none"'),
        files={"styles.xml": common},
    )
    assert shown(content) == ["Top", "Why?", "Hidden text: B", "x"]
    assert [line.part for line in lines(content)] == [Part.MARGIN, Part.HEADING, *[Part.MARGIN] * 2]


def test_cells_have_their_place_and_their_shading():
    cells = f"<table:table-cell>{X}</table:table-cell><table:covered-table-cell/>"
    cells += f'<table:table-cell table:style-name="Key">{X}</table:table-cell>'
    row = f"<table:table-row>{cells}</table:table-row>"
    body = (
        f"<table:table><table:table-header-rows>{row}</table:table-header-rows>{row}</table:table>"
    )
    styles = style("Key", 'fo:background-color="#00ff00"', "table-cell", kind="table-cell")
    found = lines(as_odt(body, styles=styles))
    assert [line.place for line in found] == [(0, 0, 0), (0, 0, 2), (0, 1, 0), (0, 1, 2)]
    assert [line.runs[0].look.highlight for line in found] == ["", "#00ff00"] * 2


def test_pictures_formulas_text_boxes_and_charts():
    image = '<draw:image xlink:href="Pictures/a.png"/>'
    body = (
        frame(image + "<svg:desc>A flag</svg:desc>", 'draw:style-name="Cut"'),
        frame('<draw:object xlink:href="./Object 1"/>' + image),
        frame(f"<draw:text-box>{X}</draw:text-box>"),
        frame('<draw:object xlink:href="./Object 2"/>' + image),
        "<draw:ellipse/>",
    )
    half = '<math xmlns="http://www.w3.org/1998/Math/MathML">'
    half += "<mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    files = {
        "Pictures/a.png": png(),
        "Object 1/content.xml": half,
        "Object 2/content.xml": "<chart/>",
    }
    styles = style("Cut", 'fo:clip="rect(0pt, 10pt, 5pt, 0pt)"', "graphic", kind="graphic")
    flag, formula, boxed, *unshown = lines(
        as_odt(*map(paragraph, body), styles=styles, files=files)
    )
    assert (flag.runs[0].description, flag.runs[0].width, flag.runs[0].height) == ("A flag", 30, 15)
    assert (formula.text, boxed.text) == (r"\(\frac{1}{2}\)", "x")
    assert [(store.is_present(line.runs[0]), len(line.warnings)) for line in unshown] == [
        (False, 1)
    ] * 2


def test_checkboxes():
    form = '<form:checkbox form:id="c" form:label="Yes" form:current-state="checked"/>'
    form = f"<office:forms>{form}</office:forms>"
    field = '<field:fieldmark field:type="vnd.oasis.opendocument.field.FORMCHECKBOX"/>No'
    assert shown(as_odt(form, paragraph('<draw:control draw:control="c"/>'), paragraph(field))) == [
        "☒ Yes",
        "☐ No",
    ]


def test_a_number_looks_like_its_mark_and_a_flat_shape_is_no_picture():
    text = f'x<draw:rect svg:height="0.02in"/>{span("", "Key")}'
    (line,) = lines(
        as_odt(listed(paragraph(text)), styles=LEVELS + style("Key", 'fo:font-weight="700"'))
    )
    assert (line.label.look, len(line.runs)) == (Look(Emphasis.BOLD), 1)
