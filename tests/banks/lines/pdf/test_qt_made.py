"""A PDF from a real writer, which embeds its fonts and makes an object of each letter."""

from PySide6.QtGui import QPdfWriter, QTextDocument

from tests.banks.lines.pdf.pages import document
from tests.banks.samples import read, right


def printed(html, folder):
    page, writer = QTextDocument(), QPdfWriter(str(folder / "quiz.pdf"))
    page.setHtml(html)
    page.print_(writer)
    del writer
    return (folder / "quiz.pdf").read_bytes()


def test_bold_keys_and_superscripts(qapp, tmp_path):
    html = "<h1>Squares</h1>" + "".join(
        f"<p>{n}. What is {n}<sup>2</sup>?</p>"
        f"<ol type=A><li>{n * n + 1}</li><li><b>{n * n}</b></li><li>None</li></ol>"
        for n in (1, 2, 3)
    )
    reading = read(printed(html, tmp_path))
    assert (reading.questions[2].body.text, right(reading)) == ("What is 3²?", ["1", "4", "9"])


def test_arabic_that_is_joined_up(qapp, tmp_path):
    typed = ["1. ما هي عاصمة (مصر) في عام 2020؟", "أ) الإسكندرية الكبرى", "ب) 3.5 متر"]
    content = printed("".join(f"<p dir=rtl>{line}</p>" for line in typed), tmp_path)
    assert [line.text for line in document(content).lines[:3]] == typed
