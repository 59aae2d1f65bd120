"""Takes the questions out of a Moodle XML file one by one, and safely."""

import html
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from qtgames.banks.accounting import Span
from qtgames.banks.collecting import Collector
from qtgames.banks.limits import MOST_LINES, TooManyCellsError, check_count
from qtgames.banks.source import Source
from qtgames.errors import BadInputError
from qtgames.messages import translate

# Each choice begins with a plain sign, so the search skips quickly through pictures.
_BARE = re.compile(
    r"<(!\[CDATA\[.*?(?:\]\]>|\Z)|!--.*?(?:-->|\Z))"
    r"|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?=[\s\d=])",
    re.DOTALL,
)
_CHUNK = 1 << 18
_DEEPEST = 200


def questions_in(source: Source, collector: Collector) -> Iterator[tuple[Span, Element]]:
    """Each question with its lines, as soon as it is whole, so a cut-off file keeps its start."""
    text = source.text.lstrip()
    skipped = source.text.count("\n", 0, len(source.text) - len(text))
    whole: list[tuple[Span, Element]] = []
    lines: list[int] = []  # of the elements that are open

    class Builder(TreeBuilder):
        def start(self, tag: str, attributes: dict[str, str], /) -> Element:
            if (not lines and tag != "quiz") or len(lines) > _DEEPEST:
                raise BadInputError(
                    translate("banks", "This XML file is neither a Moodle quiz nor QTI.")
                )
            lines.append(skipped + parser.parser.CurrentLineNumber)
            return super().start(tag, attributes)

        def end(self, tag: str, /) -> Element:
            line, element = lines.pop(), super().end(tag)
            if tag == "question":
                whole.append(((line, skipped + parser.parser.CurrentLineNumber), element))
            return element

    if text.count("<") > 2 * MOST_LINES:
        raise TooManyCellsError
    check_count(text.count("<questiontext"))
    # One "AT&T" or "x < 3" typed by hand would otherwise cost every question after it.
    text = _BARE.sub(lambda found: found[0] if found[1] else html.escape(found[0]), text)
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
