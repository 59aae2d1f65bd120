"""One module a format. To add one, give its module a `FORMAT` and list it here."""

from qtgames.banks.formats import (
    anki,
    apkg,
    delimited,
    foreign,
    gift,
    h5p,
    json_list,
    markdown,
    moodle_xml,
    open_trivia_qa,
    pdf,
    qtbank,
    qti,
    quizlet,
    typed_quiz,
    web_page,
    word,
    workbook,
    zipped,
)
from qtgames.banks.source import Format, Source


def format_of(source: Source) -> Format:
    return next((known for known in FORMATS if known.recognises(source)), FALLBACK)


# The first that recognises a file reads it. A table that is plainly one comes before the formats
# that go by the look of a line, since its cells may hold any text.
FORMATS: tuple[Format, ...] = (
    qtbank.FORMAT,
    pdf.FORMAT,
    word.FORMAT,
    word.ODT_FORMAT,
    word.REFUSED_FORMAT,
    workbook.FORMAT,
    apkg.FORMAT,
    qti.PACKAGE_FORMAT,
    h5p.FORMAT,
    foreign.FORMAT,
    zipped.format_using(format_of),
    qti.FORMAT,
    web_page.FORMAT,
    moodle_xml.FORMAT,
    json_list.FORMAT,
    anki.FORMAT,
    gift.SURE_FORMAT,
    delimited.FORMAT,
    open_trivia_qa.FORMAT,
    markdown.FORMAT,
    typed_quiz.AIKEN_FORMAT,
    gift.FORMAT,
    typed_quiz.FORMAT,
    quizlet.FORMAT,
)
FALLBACK = delimited.FORMAT
