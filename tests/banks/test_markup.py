"""HTML and Markdown as content."""

import base64

import pytest

from qtgames.banks.markup import content_from_html, content_from_markdown, picture_finder
from qtgames.content.pictures.store import is_present
from qtgames.rules.questions.content import Code, Content, Emphasis, Picture, Words
from tests.pictures import flat

BOLD, ITALIC, UNDERLINE, CODE = Emphasis.BOLD, Emphasis.ITALIC, Emphasis.UNDERLINE, Emphasis.CODE
HALF = (
    "<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac>"
    r'<annotation encoding="application/x-tex">\frac{1}{2}</annotation></semantics></math>'
)


def named(reference, description):
    return Picture(reference, description)


def from_html(source):
    return content_from_html(source, named, [])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("x<sup>2</sup> + 10<sup>-3</sup>, CO<sub>2</sub>", "x² + 10⁻³, CO₂"),
        ("e<sup>q/2</sup> on the 4<sup>th</sup>", "e^(q/2) on the 4th"),
        ('m<span style="vertical-align: super">3</span>', "m³"),
        ("H<sub>2 </sub>and O", "H₂ and O"),
        ("<p>One\n two</p><p>three<br/>four&nbsp;&lt;b&gt;</p>", "One two\nthree\nfour <b>"),
        ("<ul><li>a</li><li>b</li></ul><style>p {}</style>", "• a\n• b"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a | b\nc"),
        ("<table><tr><td></td><td><p>b</p></td>\n<td><p>c</p><tr><td>d</table>e", "| b | c\nd\ne"),
        (r"\(\)Is \(x\) odd?", r"Is \(x\) odd?"),
        (r"<div>\(\) Yes</div>", "Yes"),
        ('<p dir="ltr" style="text-align: left;"><span lang="en">a  b</span><br></p>\n', "a b"),
        ('<p style="color: red; display: none">a</p>', ""),
        ("if x<y and y>z, R&D&notes", "if x<y and y>z, R&D&notes"),
        ("<p>a<b and c>d, List<String></p>", "a<b and c>d, List<String>"),
        (r"<p>\(x<a\) or \(a<b\) and \(c>d\)</p>", r"\(x<a\) or \(a<b\) and \(c>d\)"),
        (r"<p>$$a_1 &lt; b_1$$ \(x<i>y</i>\)</p>", r"$$a_1 < b_1$$ \(xy\)"),
        ('<ol type="I" start="3"><li>a<li><p>b</p><li value="9">c</ol>', "III. a\nIV. b\nIX. c"),
        (
            '<ol><li>a<ol style="list-style-type: lower-alpha"><li>b</li></ol></li><li>c</li></ol>',
            "1. a\n    a. b\n2. c",
        ),
        ("a<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><o:p></o:p>", "a"),
        ("<![if !supportLists]>1.<![endif]> a<span hidden>b</span><script>1<2</script>", "1. a"),
        ("<section><ruby>山<rp>(</rp><rt>やま</rt></ruby><wbr></section>", "山(やま)"),
        (f"Is {HALF} small?", r"Is \(\frac{1}{2}\) small?"),
        (HALF.translate(str.maketrans('<>"', "«»¨")), r"\(\frac{1}{2}\)"),
        (
            '<img class="texrender" alt="x^2" src="https://a.example/filter/tex/pix.php">',
            r"\(x^2\)",
        ),
        ('<span class="MathJax">x2</span><script type="math/tex">x^2</script>', r"\(x^2\)"),
        ("<p>if a:</p><p>&nbsp; &nbsp; b()</p><p>&nbsp;</p>", "if a:\n    b()"),
    ],
)
def test_html_becomes_readable_text(source, text):
    assert from_html(source) == Content(text)


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("<b>a <i>b</i></b> c", [Words("a ", BOLD), Words("b", BOLD | ITALIC), Words(" c")]),
        ("<u>a</u><code>b</code>", [Words("a", UNDERLINE), Words("b", CODE)]),
        (
            '<b style="font-weight:normal">a<span style="font-weight: 700; font-style: italic;'
            'text-decoration: underline">b</span></b>',
            [Words("a"), Words("b", BOLD | ITALIC | UNDERLINE)],
        ),
        (
            "a<pre>\n  if x &lt; 1:\n\n\t<b>y</b><br>z</pre><pre>w</pre>b",
            [Words("a"), Code("  if x < 1:\n\n\ty\nz"), Code("w"), Words("b")],
        ),
        ("<code>if a:<br>&nbsp;&nbsp;b</code>", [Code("if a:\n  b")]),
        ('a <img src="x.png" alt="1 > 0"> b', [Words("a"), Picture("x.png", "1 > 0"), Words("b")]),
        ('<ol><li><img src="x"></li></ol>', [Words("1."), Picture("x")]),
    ],
)
def test_html_keeps_emphasis_code_and_pictures(source, parts):
    assert from_html(source).parts == tuple(parts)


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        (
            "# **Big** [link](x): 2*3*4, 2 * 3 * 4",
            [Words("Big", BOLD), Words(" link: 2*3*4, 2 * 3 * 4")],
        ),
        (
            r"\(a_1 * b_1 \\ c * \{d\}\) _so_",
            [Words(r"\(a_1 * b_1 \\ c * \{d\}\) "), Words("so", ITALIC)],
        ),
        (
            "Why?\n```py\nif a<b:\n    c = 2*d*e\n```",
            [Words("Why?"), Code("if a<b:\n    c = 2*d*e")],
        ),
        ("3. a\n4. `b`", [Words("3. a\n4. "), Words("b", CODE)]),
        ("> 5 _____ 6 _____.", [Words("> 5 _____ 6 _____.")]),
        ("a | b\n--|--\n1 | 2", [Words("a | b\n1 | 2")]),
        ("![A cat](cat.png)", [Picture("cat.png", "A cat")]),
    ],
)
def test_markdown_loses_its_marks_but_not_its_sums(source, parts):
    assert content_from_markdown(source, named, []).parts == tuple(parts)


@pytest.mark.parametrize(("language", "text"), [("tr", "Kedi?"), ("fr", "Cat?")])
@pytest.mark.parametrize(
    "source",
    [
        '<span lang="en" class="multilang">Cat</span>'
        '<span class="multilang" lang="tr">Kedi</span>?',
        "{mlang en}Cat{mlang}{mlang tr}Kedi{mlang}?",
    ],
)
def test_one_language_of_several_is_shown(monkeypatch, source, language, text):
    monkeypatch.setattr("qtgames.banks.markup.html_reading.system_language", lambda: language)
    assert from_html(source) == Content(text)


def test_pictures_are_embedded_drawn_or_beside_the_file(tmp_path):
    (tmp_path / "a b.png").write_bytes(flat("red"))
    spelled, warnings = base64.b64encode(flat("red")).decode(), []
    content = content_from_html(
        f'<img src="a%20b.png"><img src="data:image/png;base64,{spelled}">'
        '<svg viewBox="0 0 4 3"><title>A dot</title><circle r="1"/></svg>',
        picture_finder(tmp_path, warnings),
        warnings,
    )
    beside, embedded, drawn = content.pictures
    assert (beside, drawn.description, drawn.width, warnings) == (embedded, "A dot", 4, [])
    assert all(map(is_present, content.pictures))


def test_a_picture_on_the_web_is_missing_and_says_why(tmp_path):
    warnings = []
    find = picture_finder(tmp_path, warnings)
    address = "https://example.invalid/a.png"
    assert find(address, "A") == Picture("", "A", source=address)
    assert "on the web" in warnings.pop()
    assert (find(address, "B").description, len(warnings)) == ("B", 1)


@pytest.mark.parametrize(
    "source",
    ['a<audio src="b.ogg">No player</audio>', '<a href="@@PLUGINFILE@@/b.mp3">a</a>', "a[sound:b]"],
)
def test_a_sound_gets_a_warning(source):
    warnings = []
    assert content_from_html(source, named, warnings) == Content("a")
    assert ["sound" in warning for warning in warnings] == [True]


@pytest.mark.parametrize("opening", ["<div>", "<sup>", "<ol><li>", "<svg>", "<!--", '<a b="', "<"])
@pytest.mark.parametrize("depth", [3_000, 100_000])
def test_deep_nesting_still_gives_the_text(opening, depth):
    assert "needle" in from_html(opening * depth + "needle</svg>").text
    assert "needle" in content_from_markdown("> " * depth + "needle", named, []).text
