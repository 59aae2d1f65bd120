"""Works out how a file's bytes spell its text."""

import codecs
import locale
import os
import re
import sys
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from qtgames.conventions import list_text
from qtgames.errors import BadInputError
from qtgames.messages import translate

# The code pages that spreadsheets save in, each with the languages that Windows uses it for.
_CODE_PAGES = {
    "cp1252": "da de es fi fr is it nb nl pt sv",
    "cp1254": "az tr",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1257": "et lt lv",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
    "big5hkscs": "zh",
    **dict.fromkeys(["mac-roman", "mac-turkish", "cp850", "cp857", "cp852", "iso8859-2"], ""),
    **dict.fromkeys(["cp866", "koi8-r", "euc_jis_2004"], ""),
}
ENCODINGS = ("utf-8", "utf-16", *_CODE_PAGES)  # for the user to choose from

# The letters beyond ASCII that one language uses. Text read in the wrong code page mixes them.
_ALPHABETS = (
    "çğıİöşüâîû äöüßé àâæçéèêëîïôœùûü áéíñóúü áâãàçéêíóôõú àèéìòù åäöé æøåé áðéíóúýþæö "
    "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž ąčęėįšųūž āčēģīķļņšūž äöõüšž"
)
_SIGNS = "‘’“”„–—…€£°×÷«»¿¡·•\xa0，。？！：、（）؟،"
_SIGNS_AFTER_A_WORD = "²³½¼¾±µºª©®™§"
_LONG_WORDED_SCRIPTS = ("CJK", "HIR", "KAT", "HAN", "THA")  # these may touch a Latin letter

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,60}encoding=["']([\w-]+)""")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_SAMPLE = 8192


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_guess: bool = False


def decode(content: bytes, encoding: str | None = None) -> Decoded:
    if encoding:
        return _decode_as_chosen(content, encoding)
    if encoding := _unicode_form(content):
        decoded = Decoded(content.decode(encoding, "replace"), encoding)
        _refuse_binary(decoded.text[:_SAMPLE])
        return decoded
    _refuse_binary(content[:_SAMPLE].decode("latin-1"))
    with suppress(UnicodeDecodeError):
        return Decoded(content.decode(), "utf-8")
    if declared := _DECLARED.match(content):
        with suppress(LookupError, ValueError):
            return Decoded(content.decode(declared[1].decode()), declared[1].decode().lower())
    encoding = _guess(content)
    return Decoded(content.decode(encoding, "replace"), encoding, is_guess=True)


def system_language() -> str:
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.platform == "win32":
        from qtgames.windows import user_locale

        names.append(user_locale().replace("-", "_"))
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    name = next(filter(None, names), "")
    return locale.normalize(name.partition("_")[0]).partition("_")[0].lower()


def _decode_as_chosen(content: bytes, encoding: str) -> Decoded:
    try:
        return Decoded(content.decode(encoding, "replace"), encoding)
    except (LookupError, ValueError):
        cause = translate("banks", "“{name}” is not a known encoding. Try one of: {known}.")
        raise BadInputError(cause.format(name=encoding, known=list_text(ENCODINGS))) from None


def _unicode_form(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # With no mark, the zero bytes of commas, digits and line ends give the wide forms away.
    head = content[:_SAMPLE]
    zeros = [head[start::4].count(0) for start in range(4)]
    if min(zeros[:2]) > len(head) / 5 or min(zeros[2:]) > len(head) / 5:
        return "utf-32-le" if zeros[3] > zeros[0] else "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if abs(even - odd) > len(head) // 20 + 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _refuse_binary(head: str) -> None:
    if len(_CONTROLS.findall(head.rstrip("\0"))) > len(head) // 50 + 1:
        raise BadInputError(
            translate(
                "banks", "This is not a text file or a spreadsheet. Save it as CSV or as xlsx."
            )
        )


def _guess(content: bytes) -> str:
    import chardet

    # Only the lines with unknown letters say anything, and they may be far down the file.
    lines, size = [], 0
    for match in re.finditer(rb"(?m)^[^\n\x80-\xff]*+[\x80-\xff].*", content):
        lines.append(match[0][: _SAMPLE * 8])
        if (size := size + len(lines[-1])) > _SAMPLE:
            break
    sample = b"\n".join(lines)
    as_utf8 = re.sub("[\0-\x7f]", "", sample.decode(errors="replace"))
    if as_utf8.count("\ufffd") * 4 <= len(as_utf8):
        return "utf-8"  # with a few damaged letters, each of which gets its warning
    found = chardet.detect_all(
        sample, ignore_threshold=True, compat_names=False, include_encodings=_CODE_PAGES
    )
    confidence = {result["encoding"]: result["confidence"] for result in found}
    best = max(confidence.values()) or 1
    language = system_language()

    def likelihood(encoding: str) -> float:
        languages = _CODE_PAGES[encoding].split()
        return (
            _coherence(sample.decode(encoding, "replace"))
            + 0.15 * confidence.get(encoding, 0) / best
            + 0.1 * (language in languages)
            + 0.08 * bool(languages)
            + 0.04 * (encoding == "cp1252")
        )

    return max(_CODE_PAGES, key=likelihood)


def _coherence(text: str) -> float:
    """The share of characters beyond ASCII that make sense in one language, where they stand."""
    latin: Counter[str] = Counter()
    sensible = total = 0.0
    for match in re.finditer("[^\0-\x7f]", text):
        total += 1
        sign, at = match[0], match.start()
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        in_latin_word = any(side.isascii() and side.isalpha() for side in (before, after))
        script = unicodedata.name(sign, "")[:3]
        if sign in _SIGNS or sign in _SIGNS_AFTER_A_WORD:
            sensible += sign in "’–—…\xa0" or not (before.isalpha() and after.isalpha())
        elif unicodedata.category(sign)[0] not in "LM" or (sign.isupper() and before.islower()):
            continue
        elif script == "LAT":
            latin[sign if sign == "İ" else sign.lower()] += 1 if in_latin_word else _alone(before)
        elif not in_latin_word:
            sensible += 1
        elif script in _LONG_WORDED_SCRIPTS:
            sensible += 0.5
    sensible += max(sum(latin[sign] for sign in alphabet) for alphabet in _ALPHABETS.split())
    return sensible / (total or 1)


def _alone(before: str) -> int:
    """French has the word à, but a whole word of accented letters is another script."""
    return before.isascii()
