"""Lets the layers that have no Qt word their messages in the user's language."""

from collections.abc import Callable

Translator = Callable[[str, str], str]

_translator: Translator | None = None


def use_translator(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def translate(context: str, text: str) -> str:
    """Call it with two literals: Qt's `lupdate` collects texts by this name and shape."""
    return _translator(context, text) if _translator else text
