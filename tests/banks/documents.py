"""Builds small Word and OpenDocument files."""

import io
from xml.sax.saxutils import escape

from PIL import Image

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.formats.word import document_lines
from qtgames.banks.source import Source
from tests.banks.samples import as_zip

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
WORD_SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:m="{OFFICE}/math" xmlns:r="{OFFICE}/relationships" '
    + " ".join(
        f'xmlns:{name}="urn:{name}"'
        for name in ["a", "c", "mc", "o", "pic", "v", "w14", "wp", "wps"]
    )
)
ODT_SPACES = " ".join(
    f'xmlns:{name}="urn:{name}"'
    for name in ["draw", "field", "fo", "form", "office", "style", "svg", "table", "text", "xlink"]
)


def part(tag, inside):
    return f"<w:{tag} {WORD_SPACES}>{inside}</w:{tag}>"


def word_parts(body, media=None, **parts):
    """Each of `parts` is the inside of styles, numbering, footnotes, header or footer."""
    media = media or {}
    targets = {name: f"{name}.xml" for name in parts} | {name: f"media/{name}" for name in media}
    links = "".join(
        f'<Relationship Id="{name}" Type="{OFFICE}/relationships/{name}" Target="{target}"/>'
        for name, target in targets.items()
    )
    return {
        "[Content_Types].xml": "<Types/>",
        "word/document.xml": part("document", f"<w:body>{body}</w:body>"),
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
        **{f"word/{name}.xml": part(name, inside) for name, inside in parts.items()},
        **{f"word/media/{name}": data for name, data in media.items()},
    }


def as_docx(*body, **parts):
    return as_zip(word_parts("".join(body), **parts))


def settings(**values):
    return "".join(f'<w:{name} w:val="{value}"/>' for name, value in values.items())


def run(text, more="", **look):
    return f"<w:r><w:rPr>{more}{settings(**look)}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def paragraph(*runs, more="", **layout):
    inside = "".join(each if each.startswith("<") else run(each) for each in runs)
    return f"<w:p><w:pPr>{settings(**layout)}{more}</w:pPr>{inside}</w:p>"


def item(text, number=1, level=0, more=""):
    return paragraph(text, more=f"<w:numPr>{settings(ilvl=level, numId=number)}</w:numPr>{more}")


def level(at, style, pattern, more="", start=1):
    inside = settings(start=start, numFmt=style, lvlText=pattern)
    return f'<w:lvl w:ilvl="{at}">{inside}{more}</w:lvl>'


def definition(*levels, number=1):
    inside = "".join(levels)
    return f'<w:abstractNum w:abstractNumId="{number}">{inside}</w:abstractNum>' + use(
        number, number
    )


def use(number, of, more=""):
    return f'<w:num w:numId="{number}">{settings(abstractNumId=of)}{more}</w:num>'


def cell(text, more=""):
    inside = text if text.startswith(("<w:p>", "<w:tbl>")) else paragraph(text)
    return f"<w:tc><w:tcPr>{more}</w:tcPr>{inside}</w:tc>"


def table(*rows):
    cells = (
        "".join(each if each.startswith("<w:tc>") else cell(each) for each in row) for row in rows
    )
    return "<w:tbl>" + "".join(f"<w:tr>{each}</w:tr>" for each in cells) + "</w:tbl>"


def drawing(inside, how="inline", description=""):
    described = f'<wp:docPr descr="{description}"/>'
    return f"<w:r><w:drawing><wp:{how}>{described}{inside}</wp:{how}></w:drawing></w:r>"


def picture(name, more="", **how):
    return drawing(f'<pic:pic><a:blip r:embed="{name}"/>{more}</pic:pic>', **how)


def png():
    """40 by 20, red on the left and blue on the right."""
    image = Image.new("RGB", (40, 20), "red")
    image.paste("blue", (20, 0, 40, 20))
    image.save(stream := io.BytesIO(), "PNG", dpi=(72, 72))
    return stream.getvalue()


def odt_parts(body, styles="", files=None):
    return {
        "mimetype": "application/vnd.oasis.opendocument.text",
        "content.xml": (
            f"<office:document-content {ODT_SPACES}>"
            f"<office:automatic-styles>{styles}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body>"
            "</office:document-content>"
        ),
        **(files or {}),
    }


def as_odt(*body, **more):
    return as_zip(odt_parts("".join(body), **more))


def lines(content):
    return document_lines(Source(content, NO_CHOICES))


def shown(content):
    return [
        f"{line.label.text} {line.text}" if line.label else line.text for line in lines(content)
    ]
