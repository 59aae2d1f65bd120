import base64

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgames.content.pictures import store
from qtgames.content.pictures.adding import PictureError, add_picture
from tests.pictures import drawing, flat

GREEN = "#008000"
SQUARE = '<rect width="40" height="30" fill="green"/>'
EMBEDDED = "data:image/png;base64," + base64.b64encode(flat("green") + b"elsewhere").decode()


def stored(data):
    picture = add_picture(data)
    assert add_picture(store.read(picture)) == picture
    return store.read(picture)


def painted(data):
    renderer = QSvgRenderer(stored(data))
    image = QImage(renderer.defaultSize(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


@pytest.mark.parametrize(
    "inside",
    [
        '<image width="9" height="9" href="elsewhere.png"/>',
        '<image width="9" height="9" xlink:href=" file:///elsewhere.png"/>',
        '<image width="9" height="9" href="#elsewhere"/>',
        '<use href="elsewhere.svg#a"/>',
        '<use href="data:image/svg+xml,elsewhere"/>',
        "<script>elsewhere()</script>",
        '<g onload="elsewhere()" xml:base="elsewhere/"/>',
        '<a href="javascript:elsewhere()"><g/></a>',
        '<foreignObject><img src="elsewhere"/></foreignObject>',
        '<g><set attributeName="href" to="elsewhere"/></g>',
        '<filter id="f"><feImage href="elsewhere.png"/></filter>',
        '<linearGradient id="g" href="elsewhere.svg#g"/>',
        '<g fill="url(elsewhere.svg#a)" mask="URL( &quot;elsewhere&quot; )"/>',
        r'<g style="fill:\75rl(elsewhere);cursor:url(elsewhere);mask:image-set(\'elsewhere\')"/>',
        '<g style="fill:url/**/(elsewhere);stroke:url(#a) url(elsewhere)"/>',
        '<style>@import "elsewhere.css"; @import url(elsewhere);</style>',
        "<style>@font-face{font-family:a;src:url(elsewhere)} .a{mask:url(elsewhere)}</style>",
        "<style>@media print{.a{fill:url(elsewhere)}} &lt;/style>elsewhere{fill:red}</style>",
        "<metadata>elsewhere</metadata><!-- elsewhere --><?xml-stylesheet href='elsewhere'?>",
    ],
)
def test_nothing_is_left_that_could_load_or_run_anything(inside, qapp):
    assert b"elsewhere" not in stored(drawing(SQUARE + inside))
    assert painted(drawing(SQUARE + inside)).pixelColor(5, 5).name() == GREEN


@pytest.mark.parametrize(
    "data",
    [
        b'<?xml version="1.0"?>\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
        + drawing(SQUARE),
        b'<!DOCTYPE svg [<!ENTITY st0 "fill:green">]>'
        + drawing('<rect width="40" height="30" style="&st0;"/>'),
        b"\n  " + drawing(SQUARE),
        drawing(SQUARE).decode().encode("utf-16"),
        f'<svg width="40" height="30">{SQUARE}</svg>'.encode(),
        drawing(f'<defs><g id="a">{SQUARE}</g></defs><use href="#a"/><use href="#gone"/>'),
        drawing(f'<a href="page.html">{SQUARE}</a><path id="space"/><use href="#space"/>'),
        drawing(f"<switch><foreignObject/>{SQUARE}</switch>"),
        drawing(
            '<svg viewBox="5 5 4 3"><rect x="5" y="5" width="4" height="3" fill="green"/></svg>'
        ),
        drawing(f'<image width="40" height="30" href="{EMBEDDED}"/>'),
        drawing('<rect width="40" height="30" style="-inkscape-x:1; fill : rgb(0, 128, 0)"/>'),
        drawing(
            '<linearGradient id="g"><stop stop-color="green"/></linearGradient>'
            "<style>/* a */ *{stroke:none} .a,.b{fill:url('#g')}</style>"
            '<rect class="b" width="40" height="30"/>'
        ),
    ],
    ids=lambda _: "",
)
def test_what_drawing_programs_write_is_still_drawn(data, qapp):
    assert painted(data).pixelColor(30, 20).name() == GREEN


@pytest.mark.parametrize(("reach", "beyond"), [(40, "#ffffff"), (1_000_000, GREEN)])
def test_a_curve_stays_within_its_axes_but_never_vanishes(reach, beyond, qapp):
    curve = f'<path d="M0 0L{reach} {reach}" stroke="green" stroke-width="6" clip-path="url(#c)"/>'
    axes = '<defs><clipPath id="c"><rect x="5" y="5" width="15" height="15"/></clipPath></defs>'
    image = painted(drawing(curve + axes))
    assert [image.pixelColor(at, at).name() for at in (2, 10, 25)] == [beyond, GREEN, beyond]


def test_text_stays_whole():
    inside = "<text>a &lt; <title>x</title>b&#13;<a href='y'>ç</a> d</text>"
    assert "<text>a &lt; b\n<tspan>ç</tspan> d</text>" in stored(drawing(inside)).decode()


def test_a_picture_inside_loses_its_metadata():
    address = stored(drawing(f'<image width="4" height="3" href="{EMBEDDED}"/>')).split(b"base64,")
    assert base64.b64decode(address[1].split(b'"')[0]) == flat("green")


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ('width="72pt" height="36pt" viewBox="0 0 72 36"', (96, 48)),
        ('width="25.4mm" height="1in"', (96, 96)),
        ('width="100%" height="100%" viewBox="-5,-5,300,200"', (300, 200)),
        ('width="60" viewBox="0 0 3 2"', (60, 40)),
        ('width="100" height="100" viewBox="0 0 2 1"', (100, 50)),
        ('viewBox="0 0 1e6 5e5"', (1920, 960)),
    ],
)
def test_the_size_is_in_pixels_and_in_proportion(size, pixels, qapp):
    picture = add_picture(drawing(size=size))
    assert (picture.width, picture.height) == pixels == painted(drawing(size=size)).size().toTuple()


def doubling(level):
    return '<g id="n0"/>' + "".join(level.format(n=n, m=n - 1) for n in range(1, 25))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>' + drawing("&a;"), "entities"),
        (b'<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + drawing("&b;"), "entities"),
        (b'<!DOCTYPE svg [<!ENTITY a "%s">]>' % (b"a" * 2000) + drawing("&a;" * 999), "entities"),
        (drawing('<g id="a"><use href="#a"/></g>'), "within each other"),
        (drawing("<g>" * 5000 + "</g>" * 5000), "within each other"),
        (drawing("<g/>" * 100_001), "100,000 shapes"),
        (drawing(doubling('<g id="n{n}"><use href="#n{m}"/><use href="#n{m}"/></g>')), "shapes"),
        (
            drawing(
                doubling(
                    '<style>.c{n}{{fill:url(#n{m})}}</style><pattern id="n{n}">'
                    '<rect class="c{n}"/><rect class="c{n}"/></pattern>'
                )
            ),
            "shapes",
        ),
        (drawing('<image href="data:image/png;base64,AAAA"/>'), "inside the drawing"),
        (drawing("<text><textPath>Arc</textPath></text>"), "along a curve"),
        (drawing(size=""), "what size"),
        (drawing(size='width="1e999" height="1.2.3" viewBox="0 0 nan 1"'), "what size"),
        (drawing()[:-9], "cut short"),
        (b"<quiz/>", "not a PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(PictureError, match=cause):
        add_picture(data)
