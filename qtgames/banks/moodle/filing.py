"""A question's topic and difficulty, which Moodle keeps as a category's path and as tags."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from qtgames.banks.drafts import Draft
from qtgames.banks.markup import unescape
from qtgames.banks.tables.words import Idea, difficulty, fold, ideas_in
from qtgames.banks.tidying import tidy
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind

# Tags for what Moodle has no setting for. It keeps them, so they also come back from a site.
SEVERAL = "choose all that are right"
ONE_FORM = "number in one form"
ANY_ACCENTS = "accents do not matter"

_LABELS = frozenset({Idea.DIFFICULTY, Idea.CATEGORY})
_NAME = re.compile(r"(?:[^/]|//)+")  # two slashes stand for one
# Moodle names a course's first category in the language of whoever made the course.
_NO_TOPIC = re.compile(
    r"\$\w+\$|top|(?:Default (?:for|per)|Standard für|(?:Par d|D)éfaut pour|Por defecto en"
    r"|Padrão para|Standaard voor|Domyślna dla|Výchozí v|По умолчанию для|Типове для"
    r"|Valor per defecte per a|Προεπιλογή για) .*|.* için varsayılan"
    r"|.*のデフォルト|.*的默认(?:类别)?"
)


class Topics:
    """A category's own name is its topic, unless another in the file has that name too."""

    def __init__(self, paths: Iterable[str] = ()) -> None:
        self._parents: dict[str, set[tuple[str, ...]]] = defaultdict(set)
        for path in paths:
            if names := _names_and_difficulty(path)[0]:
                self._parents[names[-1]].add(names[-2:-1])

    def draft_in(self, path: str) -> Draft:
        """Empty, but for the topic and the difficulty that the path gives."""
        names, category = _names_and_difficulty(path)
        is_shared = bool(names) and len(self._parents[names[-1]]) > 1
        topic = " / ".join(names[-2:] if is_shared else names[-1:])
        return Draft(category=category or Category.MODERATE, topic=topic)


def path_of(topic: str) -> str:
    name = " ".join(topic.split())
    if "<" in name or unescape(name) != name:
        name = html.escape(name, quote=False)
    name = re.sub("^/|/$", lambda slash: " /" if not slash.start() else "/ ", name)
    return "$course$/top" + ("/" + name.replace("/", "//") if name else "")


def with_tags(draft: Draft, tags: Sequence[str]) -> Draft:
    category = next(filter(None, map(_difficulty_in, tags)), draft.category)
    return draft if category is draft.category else replace(draft, category=category)


def tags_of(draft: Draft) -> list[str]:
    settings = {
        SEVERAL: draft.kind is Kind.SEVERAL and len(draft.answers) == 1,
        ONE_FORM: draft.kind is Kind.NUMBER and draft.one_form,
        ANY_ACCENTS: draft.kind is Kind.TEXT and draft.ignores_accents,
    }
    return [draft.category.name.lower(), *(tag for tag, is_set in settings.items() if is_set)]


def _names_and_difficulty(path: str) -> tuple[tuple[str, ...], Category | None]:
    """In `Fractions/Easy` the last name is no topic."""
    spelled = (tidy(unescape(name.replace("//", "/"))) for name in _NAME.findall(path)[-9:])
    names = tuple(name for name in spelled if name and not _NO_TOPIC.fullmatch(name))
    category = _difficulty_in(names[-1]) if names else None
    return names[:-1] if category and len(names) > 1 else names, category


@lru_cache(maxsize=256)
def _difficulty_in(name: str) -> Category | None:
    """Reads "hard" and "difficulty: 3", but not "hard water" or "chapter 3"."""
    words = re.findall(r"[^\W_]+", name[:60])
    rest = [word for word in words if _LABELS.isdisjoint(ideas_in(fold(word)) or ())]
    if len(rest) != 1:
        return difficulty(words[0]) if len(words) == 1 else None
    is_only_a_sign = rest[0].isdigit() or (len(rest[0]) == 1 and rest[0].isascii())
    return None if is_only_a_sign and len(words) == 1 else difficulty(rest[0])
