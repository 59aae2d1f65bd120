"""Moodle XML."""

import html
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from qtgames.banks.collecting import (
    Collector,
    other_kind_error,
    several_answers_error,
    true_or_false,
)
from qtgames.banks.drafts import Draft
from qtgames.banks.formats import moodle
from qtgames.banks.limits import MOST_LINES, TooManyCellsError, check_count
from qtgames.banks.markup import from_moodle, media_warnings
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tidying import plain_characters
from qtgames.errors import BadInputError
from qtgames.messages import translate

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_START = re.compile(r"<(?:\?xml|!--|!DOCTYPE|quiz[\s>])")
_BARE = re.compile(
    r"(<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z))"
    r"|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?=[\s\d=])",
    re.DOTALL,
)
_CHUNK = 1 << 18
_DEEPEST = 200


def _questions(source: Source, collector: Collector) -> Iterator[tuple[int, "Element"]]:
    """Each question with its line, as soon as it is whole, so a cut-off file keeps its start."""
    from xml.etree.ElementTree import Element, TreeBuilder

    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    text = source.text.lstrip()
    skipped = source.text.count("\n", 0, len(source.text) - len(text))
    whole: list[tuple[int, Element]] = []
    lines: list[int] = []  # of the elements that are open

    class Builder(TreeBuilder):
        def start(self, tag: str, attributes: dict[str, str], /) -> Element:
            if (not lines and tag != "quiz") or len(lines) > _DEEPEST:
                raise BadInputError(translate("banks", "This XML file is not a Moodle quiz."))
            lines.append(skipped + parser.parser.CurrentLineNumber)
            return super().start(tag, attributes)

        def end(self, tag: str, /) -> Element:
            line, element = lines.pop(), super().end(tag)
            if tag == "question":
                whole.append((line, element))
            return element

    if text.count("<") > 2 * MOST_LINES:
        raise TooManyCellsError
    check_count(text.count("<questiontext"))
    # One "AT&T" or "x < 3" typed by hand would otherwise cost every question after it.
    text = _BARE.sub(lambda found: found[1] or html.escape(found[0]), text)
    parser = DefusedXMLParser(target=Builder())
    try:
        for at in range(0, len(text), _CHUNK):
            source.report(at / len(text))
            parser.feed(text[at : at + _CHUNK])
            yield from whole
            whole.clear()
        parser.close()
    except DefusedXmlException:
        cause = translate("banks", "The XML declares entities of its own, which are not allowed.")
        raise BadInputError(cause) from None
    except ParseError as error:
        warning = translate("banks", "The XML is broken here ({reason}). The rest cannot be read.")
        reason = str(error).partition(":")[0]
        collector.warn(skipped + error.position[0], warning.format(reason=reason))
    yield from whole


def _typed(element: "Element | None") -> str:
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    if len(text):  # HTML that was not wrapped in CDATA
        from xml.etree.ElementTree import tostring

        return (text.text or "") + "".join(tostring(child, "unicode") for child in text)
    return plain_characters(text.text or "")


def _plain(element: "Element | None") -> str:
    return "" if element is None else from_moodle(_typed(element), element.get("format", ""))


def _question(element: "Element", topic: str) -> tuple[Draft, str, list[str]]:
    kind, answers = element.get("type", ""), element.findall("answer")
    asked = element.find("questiontext")
    options = tuple(map(_plain, answers))
    if kind == "truefalse":
        names = dict(zip(("true", "false"), true_or_false(), strict=True))
        options = tuple(names.get(option.lower(), option) for option in options)
    answer, error, warnings = moodle.judge(
        [moodle.weight(one.get("fraction", "")) for one in answers]
    )
    if kind not in ("multichoice", "truefalse"):
        answer, error = None, other_kind_error(kind)
    elif warnings and element.findtext("single", "").strip().lower() in ("false", "0"):
        answer, error = None, several_answers_error()
    explanation = _plain(element.find("generalfeedback"))
    if not explanation and answer is not None:
        explanation = _plain(answers[answer].find("feedback"))
    category = moodle.category_of(map(_typed, element.findall("tags/tag")))
    warnings += media_warnings(" ".join(map(_typed, [asked, *answers])))
    return (
        Draft.plain(_plain(asked), options, answer, category, topic, explanation),
        error,
        warnings,
    )


def _read(source: Source) -> Reading:
    collector, topic = Collector(source.choices), ""
    for line, element in _questions(source, collector):
        if element.get("type") == "category":
            topic = moodle.topic_of(_typed(element.find("category")))
        else:
            collector.add(line, *_question(element, topic))
        element.clear()
    return collector.reading()


FORMAT = Format("Moodle XML", lambda source: bool(_START.match(source.head)), _read)
