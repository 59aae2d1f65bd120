"""Which writing systems a text uses, and where to get a font for one."""

import sys
import unicodedata
from collections.abc import Collection, Iterable

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.players.profile import alphabetical
from qtgames.system_packages import is_debian_like

_SAMPLES = 24  # of a script: a letter that no font has is sought in every one
_HAN, _KANA, _HANGUL, _EMOJI, _SYMBOLS = "CJK", "HIRAGANA", "HANGUL", "EMOJI", "SYMBOLS"
_EAST_ASIAN = (_HAN, _KANA, _HANGUL)
_SAME_AS = {"KATAKANA": _KANA, "KATAKANA-HIRAGANA": _KANA, "BOPOMOFO": _HAN}
_FIRST_EMOJI = 0x2600


def sample_letters(texts: Iterable[str]) -> str:
    """Some of each script's letters in the texts, ASCII apart."""
    used: set[str] = set()
    for text in texts:
        if not text.isascii():
            used.update(text)
    by_script: dict[str, list[str]] = {}
    for letter in sorted(used):
        if script := _script_of(letter):
            by_script.setdefault(script, []).append(letter)
    return "".join("".join(each[:: len(each) // _SAMPLES + 1]) for each in by_script.values())


def missing_font(letters: Collection[str]) -> tuple[str, str]:
    """What to say of letters that no font has: the cause, and the remedy."""
    scripts = set(map(_script_of, letters))
    if len(scripts) > 1:  # a script's own punctuation comes with its font
        scripts.discard(_SYMBOLS)
    if scripts & {_KANA, _HANGUL}:  # and Japanese and Korean use Chinese characters
        scripts.discard(_HAN)
    cause = translate("fonts", "This computer has no font for {scripts}, so you see empty boxes.")
    return cause.format(
        scripts=list_text(sorted(map(_name_of, scripts), key=alphabetical))
    ), _remedy(scripts)


def _script_of(letter: str) -> str:
    """A letter's name begins with its script's. Empty for whatever needs no font of its own."""
    kind, name = unicodedata.category(letter), unicodedata.name(letter, "")
    if letter.isascii() or kind[0] in "CZ" or name.startswith("VARIATION"):
        return ""
    if kind == "So" and ord(letter) >= _FIRST_EMOJI and unicodedata.east_asian_width(letter) == "W":
        return _EMOJI
    word = name.partition(" ")[0]
    if word in ("FULLWIDTH", "HALFWIDTH", "IDEOGRAPHIC"):
        return _HAN
    if kind not in ("Lo", "Ll", "Lu") or word in ("", "LATIN", "MATHEMATICAL"):
        return _SYMBOLS
    return _SAME_AS.get(word, word)


def _name_of(script: str) -> str:
    return {
        _HAN: translate("fonts", "Chinese"),
        _KANA: translate("fonts", "Japanese"),
        _HANGUL: translate("fonts", "Korean"),
        "DEVANAGARI": translate("fonts", "Hindi (Devanagari)"),
        "ARABIC": translate("fonts", "Arabic"),
        "HEBREW": translate("fonts", "Hebrew"),
        "BENGALI": translate("fonts", "Bengali"),
        "THAI": translate("fonts", "Thai"),
        _EMOJI: translate("fonts", "emoji"),
        _SYMBOLS: translate("fonts", "some symbols"),
    }.get(script, script.title())


def _remedy(scripts: Collection[str]) -> str:
    if sys.platform == "win32" and not set(scripts) <= {_EMOJI, _SYMBOLS}:
        return translate(
            "fonts",
            "Add the language in Windows Settings, under Time & language, then restart qtgames.",
        )
    fonts = sorted({_font_for(script)[is_debian_like()] for script in scripts})
    remedy = translate("fonts", "Install {fonts}, then restart qtgames.")
    return remedy.format(fonts=list_text(fonts))


def _font_for(script: str) -> tuple[str, str]:
    """The font's own name, and Debian's package of it."""
    if script in _EAST_ASIAN:
        return "Noto Sans CJK", "fonts-noto-cjk"
    if script == _EMOJI:
        return "Noto Color Emoji", "fonts-noto-color-emoji"
    return f"Noto Sans {script.title()}", "fonts-noto-core"
