"""What Moodle's two rich formats share: weights, categories and tags."""

import re
from collections.abc import Iterable, Sequence

from qtgames.banks.collecting import several_answers_error
from qtgames.banks.tables.words import difficulty
from qtgames.messages import translate
from qtgames.rules.questions.question import Category

FULL_MARKS = 100.0

_SLASH = re.compile(r"((?:[^/]|//)+)")  # two slashes stand for one in a name
_NO_TOPIC = re.compile(r"\$\w+\$|top|Default for .*")


def weight(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return 0.0


def judge(weights: Sequence[float]) -> tuple[int | None, str, list[str]]:
    """The right option, the fault and the warnings of a question with these marks in percent."""
    full = [at for at, marks in enumerate(weights) if marks >= FULL_MARKS]
    earning = sum(marks > 0 for marks in weights)
    if len(full) != 1:
        return None, several_answers_error() if earning > 1 else "", []
    warning = translate("banks", "An option that earns part of the marks counts as wrong.")
    return full[0], "", [warning] if earning > 1 else []


def topic_of(path: str) -> str:
    name = "".join(_SLASH.findall(path)[-1:]).replace("//", "/").strip()
    return "" if _NO_TOPIC.fullmatch(name) else name


def path_of(topic: str) -> str:
    return "$course$/top" + ("/" + " ".join(topic.split()).replace("/", "//") if topic else "")


def category_of(tags: Iterable[str]) -> Category:
    found = (difficulty(tag.strip()) for tag in tags if len(tag.strip()) > 3)
    return next(filter(None, found), Category.MODERATE)
