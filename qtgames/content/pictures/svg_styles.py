"""What an SVG may say about how its shapes look. Nothing here can name another file."""

import re

PROPERTIES = frozenset(
    """
    alignment-baseline baseline-shift clip-path clip-rule color color-interpolation-filters
    direction display dominant-baseline fill fill-opacity fill-rule filter flood-color flood-opacity
    font font-family font-size font-stretch font-style font-variant font-weight image-rendering
    letter-spacing marker marker-end marker-mid marker-start mask opacity overflow paint-order
    shape-rendering stop-color stop-opacity stroke stroke-dasharray stroke-dashoffset stroke-linecap
    stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor text-decoration
    unicode-bidi vector-effect visibility white-space word-spacing writing-mode
    """.split()  # noqa: SIM905
)
LOCAL_REFERENCE = re.compile(r"url\(#([\w.:-]+)\)")

_QUOTED_REFERENCE = re.compile(r"""url\(\s*['"]?#([\w.:-]+)['"]?\s*\)""", re.IGNORECASE)
_HARMLESS_CALL = re.compile(
    r"\b(?:rgba?|hsla?|matrix|translate|scale|rotate|skew[XY])\s*\([\w\s.,%+/-]*\)", re.IGNORECASE
)
# No bracket, so no function; no backslash, so no escape that could spell one.
_PLAIN = re.compile(r"""[\w\s.,%#+'"!/-]*""")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SELECTOR = re.compile(r"[\w\s.,#*>-]+")
_CLASSES = re.compile(r"\.[\w-]+(?:,\s*\.[\w-]+)*")


def safe_value(value: str) -> str | None:
    value = _QUOTED_REFERENCE.sub(r"url(#\1)", value.strip())
    rest = _HARMLESS_CALL.sub(" ", LOCAL_REFERENCE.sub(" ", value))
    return value if value and _PLAIN.fullmatch(rest) else None


def safe_declarations(style: str) -> str:
    kept = []
    for declaration in _COMMENT.sub(" ", style).split(";"):
        name, _, value = declaration.partition(":")
        name = name.strip().lower()
        if name in PROPERTIES and (safe := safe_value(value)):
            kept.append(f"{name}:{safe}")
    return ";".join(kept)


def safe_rules(sheet: str) -> list[tuple[str, str]]:
    """Each rule's selector and declarations. `@import`, `@font-face` and the like are dropped."""
    rules = []
    depth, selector, before = 0, "", ""
    for piece in re.split("([{}])", _COMMENT.sub(" ", sheet)):
        if piece == "{":
            selector = "" if depth else " ".join(before.rpartition(";")[2].split())
            depth += 1
        elif piece == "}":
            declarations = safe_declarations(before)
            # Only for a class can it be counted how often a pattern or a marker is drawn.
            allowed = _CLASSES if LOCAL_REFERENCE.search(declarations) else _SELECTOR
            if declarations and allowed.fullmatch(selector):
                rules.append((selector, declarations))
            depth, selector = max(0, depth - 1), ""
        before = piece
    return rules
