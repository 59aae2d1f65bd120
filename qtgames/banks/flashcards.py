"""Makes questions of cards that have only a front and a back."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.markup import from_html, media_warnings
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.messages import translate
from qtgames.rules.questions.content import Content

_WRONG_OPTIONS = 3
_NEIGHBOURS = 12  # cards that stand together tend to be alike, so their backs are plausible


def card(front: str, back: str) -> Draft:
    return Draft.plain(front, (back,), 0) if back else Draft.plain(front)


def read_cards(cards: Sequence[tuple[int, Draft]], source: Source, *, html: bool) -> Reading:
    """Each card comes with its line. It is left out unless the user has asked for flashcards."""
    plain = [_without_html(draft) if html else draft for _, draft in source.each(cards, 0.5, 0.6)]
    backs = list(dict.fromkeys(back for draft in plain for back in draft.option_texts))
    places = {back: place for place, back in enumerate(backs)}
    right: dict[str, set[str]] = defaultdict(set)  # a front may be on several cards
    for draft in plain:
        right[draft.body.text.casefold()].update(map(str.casefold, draft.option_texts))
    chance = random.Random(0)  # so the same file always gives the same bank
    collector = Collector(source.choices)
    for (line, typed), draft in zip(source.each(cards, 0.6), plain, strict=True):
        if not draft.options:
            collector.add(line, draft, translate("banks", "The row has no answer and no options."))
        elif not source.choices.flashcards:
            collector.add(line, draft, translate("banks", "There are no wrong options."))
        else:
            back = draft.options[0].text
            start = max(0, min(places[back] - _NEIGHBOURS, len(backs) - 2 * _NEIGHBOURS))
            nearby = backs[start : start + 2 * _NEIGHBOURS]
            wrong = [
                other
                for other in nearby
                if other.casefold() not in right[draft.body.text.casefold()]
            ]
            options = chance.sample(wrong, min(_WRONG_OPTIONS, len(wrong)))
            answer = chance.randint(0, len(options))
            options.insert(answer, back)
            media = media_warnings(typed.body.text + typed.options[0].text) if html else []
            collector.add(
                line,
                replace(draft, options=tuple(map(Content, options)), answers=(answer,)),
                "",
                media,
            )
    return replace(collector.reading(), offers_flashcards=len(backs) > 1)


def _without_html(draft: Draft) -> Draft:
    sides = card(from_html(draft.body.text), from_html("".join(draft.option_texts)))
    return replace(draft, body=sides.body, options=sides.options, answers=sides.answers)
