"""Reads headings such as "picture", "option B image" and "picture description"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.words import Idea, fold, ideas_in

QUESTION, EXPLANATION = "question", "explanation"

_WORD = re.compile(r"[A-Z]?[a-z]+(?![^\W\d_A-Z])|[A-Z]+(?=[A-Z][a-z])|[^\W\d_]+|\d+")
_DESCRIBING = "description alt alttext caption açıklaması betimleme beschreibung bildbeschreibung "
_DESCRIBING += "légende descripción descrição descrizione beschrijving opis описание وصف 描述"
_DESCRIPTION_WORDS = frozenset(map(fold, _DESCRIBING.split()))
_OF_A_FILE = frozenset(map(fold, ("file", "name", "filename", "path", "src", "dosyası", "datei")))


class PictureHeading(NamedTuple):
    owner: str  # QUESTION, EXPLANATION or an option's label
    is_description: bool
    is_exact: bool  # every word of it is known
    names_option: bool  # unlike "picture 2", which may be the question's second


def read_picture_heading(name: str) -> PictureHeading | None:
    words = _WORD.findall(name.partition("\n")[0][:80])
    folded = [fold(word) for word in words]
    is_description = not _DESCRIPTION_WORDS.isdisjoint(folded)
    ideas = frozenset().union(*(ideas_in(word) or () for word in folded))
    is_alt_text = "".join(folded) in ("alt", "alttext", "bildbeschreibung")
    if Idea.PICTURE not in ideas and not is_alt_text:
        return None
    label = next((label_of(word) for word in words if len(word) == 1 and not ideas_in(word)), "")
    is_exact = all(
        len(word) == 1 or word in _DESCRIPTION_WORDS | _OF_A_FILE or ideas_in(word)
        for word in folded
    ) and ideas.isdisjoint({Idea.ASIDE, Idea.KIND, Idea.TIME})
    names_option = bool(label) and not ideas.isdisjoint({Idea.OPTION, Idea.ANSWER})
    # A picture of the answer would give it away in the question.
    is_afterwards = not ideas.isdisjoint({Idea.EXPLANATION, Idea.ANSWER, Idea.CORRECT})
    if is_afterwards and not names_option:
        return PictureHeading(EXPLANATION, is_description, is_exact, False)
    owner = label if names_option or (label and Idea.QUESTION not in ideas) else QUESTION
    return PictureHeading(owner, is_description, is_exact, names_option)


def owners(headings: Sequence[PictureHeading | None], option_count: int) -> list[str]:
    """Whose each column's pictures are. Numbered ones are the options' if each has one."""
    labels = {each.owner for each in headings if each and len(each.owner) == 1}
    is_one_each = len(labels) >= option_count > 1
    return [
        each.owner
        if each and (each.names_option or is_one_each or not each.owner.isdigit())
        else QUESTION
        for each in headings
    ]
