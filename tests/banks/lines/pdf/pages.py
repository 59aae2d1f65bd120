"""Writes small PDFs by hand. Places are in points from the top left of an A4 page."""

import zlib

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.lines.line import Part, Run
from qtgames.banks.lines.pdf.document import read_pdf
from qtgames.banks.source import Source

WIDTH, HEIGHT = 595, 842
STEP = 14
FONTS = {
    "plain": "Helvetica",
    "bold": "Helvetica-Bold",
    "italic": "Helvetica-Oblique",
    "fixed": "Courier",
    "symbol": "Symbol",
}
# These spell any character, each half as wide as it is tall. "unmapped" does not say which.
WIDE_FONTS = {"any": "Sans", "wingdings": "Wingdings-Regular", "unmapped": "Sans"}
SPELLED_OUT = {0xE000: "لا", 0xE001: "ffi"}  # ligatures


def text(x, y, words, font="plain", size=11, before=""):
    coded = words.encode("utf-16-be" if font in WIDE_FONTS else "cp1252").hex()
    return f"q {before} BT /{font} {size} Tf {x} {HEIGHT - y} Td <{coded}> Tj ET Q\n"


def column(x, y, lines, **how):
    return "".join(text(x, y + STEP * at, line, **how) for at, line in enumerate(lines) if line)


def question(number):
    return [f"{number}. Which is number {number}?", "A) Paris", "B) Rome", "C) Oslo", ""]


def box(x, y, width, height, paint="S", colour="0 0 0"):
    return f"q {colour} rg {colour} RG {x} {HEIGHT - y - height} {width} {height} re {paint} Q\n"


def line(*points, colour="0 0 0"):
    steps = [f"{x} {HEIGHT - y} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)]
    return f"q {colour} RG 0.5 w {' '.join(steps)} S Q\n"


def ring(x, y, radius, paint="S", colour="0 0 0"):
    curves = "1 .55 .55 1 0 1 c -.55 1 -1 .55 -1 0 c -1 -.55 -.55 -1 0 -1 c .55 -1 1 -.55 1 0 c"
    place = f"{radius} 0 0 {radius} {x} {HEIGHT - y} cm"
    return f"q {colour} rg {colour} RG {place} .1 w 1 0 m {curves} {paint} Q\n"


def image(x, y, width, height, colour="ff0000"):
    place = f"{width} 0 0 {height} {x} {HEIGHT - y - height} cm"
    return f"q {place} BI /W 5 /H 5 /BPC 8 /CS /RGB /F /AHx ID {colour * 25}> EI Q\n"


def note(kind, x, y, width, height, more=""):
    left, bottom, right, top = x, HEIGHT - y - height, x + width, HEIGHT - y
    corners = f"{left} {top} {right} {top} {left} {bottom} {right} {bottom}"
    return f"<</Subtype/{kind}/Rect[{left} {bottom} {right} {top}]/QuadPoints[{corners}]{more}>>"


def _stream(content, *, packs=False):
    data = zlib.compress(content.encode()) if packs else content.encode()
    head = f"<</Length {len(data)}{'/Filter/FlateDecode' * packs}>>"
    return head.encode() + b"stream\n" + data + b"\nendstream"


def _fonts():
    fonts = [
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}"
        + ("" if key == "symbol" else "/Encoding/WinAnsiEncoding")
        + ">>"
        for key, name in FONTS.items()
    ]
    for key, name in WIDE_FONTS.items():
        inner = (
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/DW 500/CIDToGIDMap/Identity"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
        )
        fonts.append(
            f"/{key}<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{inner}]{'/ToUnicode 4 0 R' * (key != 'unmapped')}>>"
        )
    return f"<</Font<<{''.join(fonts)}>>>>"


def _letter_table():
    blocks = (0, 1, 2, 5, 6, 0x20, 0x22, 0x4E, 0x53, 0x54, 0x56, 0xF0, 0xFB, 0xFE, 0xFF)
    ranges = "".join(f"<{at:02x}00> <{at:02x}ff> <{at:02x}00>\n" for at in blocks)
    chars = "".join(f"<{at:x}> <{t.encode('utf-16-be').hex()}>\n" for at, t in SPELLED_OUT.items())
    return (
        f"begincmap {len(blocks)} beginbfrange\n{ranges}endbfrange "
        f"{len(SPELLED_OUT)} beginbfchar\n{chars}endbfchar endcmap"
    )


def pdf(*pages, notes="", page_keys="", trailer="", packs=False):
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode(),
        _fonts().encode(),
        _stream(_letter_table()),
    ]
    for page in pages:
        keys = f"/MediaBox[0 0 {WIDTH} {HEIGHT}]/Resources 3 0 R/Annots[{notes}]{page_keys}"
        own = f"<</Type/Page/Parent 2 0 R{keys}/Contents {len(objects) + 2} 0 R>>"
        objects += [own.encode(), _stream(page, packs=packs)]
    content, table = bytearray(b"%PDF-1.7\n"), "0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        content += b"%d 0 obj\n%s\nendobj\n" % (number, each)
    count = len(objects) + 1
    end = f"trailer<</Size {count}/Root 1 0 R{trailer}>>\nstartxref\n{len(content)}\n%%EOF"
    return bytes(content) + f"xref\n0 {count}\n{table}{end}".encode()


def document(content):
    return read_pdf(Source(content, NO_CHOICES))


def lines(*pages, **how):
    """Of the body."""
    return [each for each in document(pdf(*pages, **how)).lines if each.part is not Part.MARGIN]


def texts(*pages, **how):
    """A picture is shown as ▣."""
    return [
        "".join(run.text if isinstance(run, Run) else "▣" for run in each.runs)
        for each in lines(*pages, **how)
    ]


def marked(found):
    """Each run that is not plain, with its look."""
    runs = (run for each in found for run in each.runs if isinstance(run, Run))
    return {run.text: run.look for run in runs if run.look != Run("").look}
