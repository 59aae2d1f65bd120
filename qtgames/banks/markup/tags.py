"""Tells HTML's tags from text that only looks like them, such as `a<x and y>b`."""

import html
import re

from qtgames.banks.markup.characters import ENTITY

MOST_TAGS = 10_000  # in one text. Word's markup for a full page has fewer.


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


BLOCKS = _names(
    "p div hr li ul ol dl dt dd tr table caption h1 h2 h3 h4 h5 h6 pre blockquote figure center "
    "figcaption section article aside header footer main nav address details summary fieldset form"
)
EMPTY = _names("br hr img wbr col source track embed input meta link param area base svg math")
ENDED_BY = {
    "li": ("li",),
    "p": ("p",),
    "td": ("td", "th"),
    "th": ("td", "th"),
    "tr": ("td", "th", "tr"),
}
PLAYERS = _names("audio video object embed iframe applet")
_INLINE = _names(
    "a b i u s em strong span font code tt sub sup small big mark strike del ins td th thead tbody "
    "tfoot colgroup script style html body head title xml template abbr acronym kbd q var cite dfn "
    "samp ruby rb rt rp label legend nolink nobr bdi bdo time picture noscript lang tex button"
)
_KNOWN = BLOCKS | EMPTY | PLAYERS | _INLINE
_NEED_NO_VALUE = _names(
    "controls autoplay loop muted allowfullscreen hidden reversed nowrap noshade compact border "
    "checked disabled selected readonly alt class style open download async defer itemscope"
)

# No pattern reads past the next "<" outside quotes, so a search is linear.
_TAG = re.compile(
    r"""<(/?)([a-z][a-z0-9]*+(?>[:-][a-z0-9]++)*+)
        (?>(\s(?>[^<>=]++|=\s*+(?>"[^"]*+"|'[^']*+')?+)*+|/))?+>""",
    re.I | re.VERBOSE,
)
_OPENING = re.compile(r"<(?=[a-zA-Z/!?])")
_REMARK = re.compile(r"<(?:!\[(?:if|endif)|!doctype|\?xml)[^<>]*+>", re.I)
_CLOSING = re.compile(r"</([a-z][\w:-]*+)\s*+>", re.I)
_BARE_AMPERSAND = re.compile(rf"(?!{ENTITY.pattern})&")
_SURE_SIGN = re.compile(
    rf"</(?:{'|'.join(sorted(_KNOWN - {'math'}))}|o:p)>|<(?:img|{'|'.join(PLAYERS)})\s[^<>]*="
    rf"|\S<br ?/?>|{ENTITY.pattern}",
    re.I,
)
_WHOLE = ("svg", "math", "script", "style")  # what they hold is not HTML


class TooManyTagsError(Exception):
    pass


def looks_like_html(text: str) -> bool:
    return ("<" in text or "&" in text) and bool(_SURE_SIGN.search(text))


def only_real_tags(source: str, most_tags: int = MOST_TAGS) -> str:
    """The same with no comments, and with every sign escaped that begins no tag or entity.

    A drawing, a formula or a script becomes one empty tag, whose `whole` attribute is its source.
    """
    closed = {name.lower() for name in _CLOSING.findall(source)}
    kept: list[str] = []
    taken = position = 0
    for _ in range(most_tags):
        if not (opening := _OPENING.search(source, position)):
            return "".join([*kept, _escaped(source[taken:])])
        markup, position = _markup_at(source, opening.start(), closed)
        if markup is not None:
            kept += [_escaped(source[taken : opening.start()]), markup]
            taken = position
    raise TooManyTagsError


def _markup_at(source: str, start: int, closed: set[str]) -> tuple[str | None, int]:
    """What stands for the markup that begins there, or None if it is text. Then its end."""
    if source.startswith("<!--", start):
        end = source.find("-->", start)
        return (None, len(source)) if end < 0 else ("", end + 3)
    if remark := _REMARK.match(source, start):
        return "", remark.end()
    tag = _TAG.match(source, start)
    if not tag or not _is_real(name := tag[2].lower(), tag[3] or "", closed):
        return None, start + 1
    if name not in _WHOLE or tag[1]:
        return _BARE_AMPERSAND.sub("&amp;", tag[0]), tag.end()
    if name in closed and (end := _end_of(name, source, tag.end())):
        return f'<{name} whole="{html.escape(source[start:end])}"/>', end
    closed.discard(name)  # or each of a thousand openings would search to the end
    return None, start + 1


def _is_real(name: str, attributes: str, closed: set[str]) -> bool:
    if name in closed or (":" in name and name.partition(":")[0] in ("o", "v", "w")):
        return name not in ("a", "b", "i", "p", "q", "s", "u") or _are_attributes(attributes)
    return name in _KNOWN and _are_attributes(attributes)


def _are_attributes(text: str) -> bool:
    """In `a<b and c>d` they are not."""
    has_value = re.search(r"""[a-z]{2}\s*=|=["']""", text, re.I)
    return bool(has_value) or _NEED_NO_VALUE.issuperset(text.lower().rstrip("/").split())


def _end_of(name: str, source: str, position: int) -> int:
    depth = 1
    for found in re.compile(rf"<(/?){name}(?:\s[^<>]*+)?>", re.I).finditer(source, position):
        depth += -1 if found[1] else name == "svg"
        if not depth:
            return found.end()
    return 0


def _escaped(text: str) -> str:
    return _BARE_AMPERSAND.sub("&amp;", text).replace("<", "&lt;")
