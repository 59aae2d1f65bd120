"""Makes questions of cards that have only a front and a back."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from qtgames.banks.choices import Choices
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.markup import content_from_html, picture_finder
from qtgames.banks.results import Reading, SourceLine
from qtgames.banks.source import Source
from qtgames.banks.tables.accepted import alternatives, as_it_looks, decimal_mark_in
from qtgames.banks.tables.words import LANGUAGES
from qtgames.content.pieces import formulas_of
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Picture
from qtgames.rules.questions.typed_keys import LONGEST_ANSWER

_WRONG_OPTIONS = 3
_TRIED = 40  # cards, to see which ways of playing them are worth offering
_NEIGHBOURS = 12  # cards that stand together tend to be alike, so their backs are plausible


class Card(NamedTuple):
    line: int
    draft: Draft  # its one option is the back
    warnings: Sequence[str] = ()


def card(front: str, back: str) -> Draft:
    return Draft.plain(front, (back,), 0) if back else Draft.plain(front)


def read_cards(
    cards: Sequence[tuple[int, Draft]],
    source: Source,
    *,
    html: bool,
    notes: Mapping[int, Sequence[str]] | None = None,
) -> Reading:
    """Each card comes with its line, and `notes` has warnings by a card's place.

    They are left out unless the user has asked for flashcards or for typed answers.
    """
    deck = [Card(*each, (notes or {}).get(at, ())) for at, each in enumerate(cards)]
    if html:
        deck = _from_html(deck, source)
    return read_with_cards(Collector(source.choices), deck, source)


def _names_languages(draft: Draft) -> bool:
    """As the heading of a list of words does."""
    sides = [draft.body.text, *draft.option_texts]
    return len(sides) == 2 and all(side.casefold() in LANGUAGES for side in sides)


def read_with_cards(collector: Collector, deck: Sequence[Card], source: Source) -> Reading:
    """For a file that may have questions too, which `collector` already holds."""
    if [_names_languages(each.draft) for each in deck[:2]] == [True, False]:
        heading, *deck = deck
        collector.pass_over(
            heading.line, " · ".join(each.text for each in heading.draft.contents if each)
        )
    backs = list(dict.fromkeys(back for each in deck for back in each.draft.options))
    for line, draft, _ in deck:
        if not draft.options:
            collector.add(line, draft, translate("banks", "The row has no answer and no options."))
    deck = [each for each in deck if each.draft.options]
    if source.choices.typed:
        _add_typed(deck, collector, source)
    elif source.choices.flashcards:
        _add_with_options(deck, backs, collector, source)
    else:
        for line, draft, _ in source.each(deck, 0.6):
            collector.add(line, draft, translate("banks", "There are no wrong options."))
    offers_flashcards, offers_typed = _ways_that_work(deck)
    return replace(
        collector.reading(), offers_flashcards=offers_flashcards, offers_typed=offers_typed
    )


def _ways_that_work(deck: Sequence[Card]) -> tuple[bool, bool]:
    """Whether some of the cards would play with options, and whether some would if typed."""
    some = deck[:: len(deck) // _TRIED + 1]
    quiet = Source(b"", Choices(without_pictures=True))
    with_options, typed = Collector(quiet.choices), Collector(quiet.choices)
    backs = list(dict.fromkeys(each.draft.options[0] for each in some))
    _add_with_options(some, backs, with_options, quiet)
    _add_typed(some, typed, quiet)
    return bool(with_options.reading().questions), bool(typed.reading().questions)


def _from_html(deck: Sequence[Card], source: Source) -> list[Card]:
    warnings: list[str] = []
    find = picture_finder(source.folder, warnings)

    def parsed(content: Content) -> Content:
        if "<img" in content.text:
            source.report(0)  # a picture takes long enough to be worth cancelling
        return content if content.rich else content_from_html(content.text, find, warnings)

    cards = []
    for line, draft, noted in source.each(deck, 0.5, 0.6):
        warnings[:] = noted
        front, backs = parsed(draft.body), tuple(filter(None, map(parsed, draft.options)))
        draft = replace(draft, body=front, options=backs, answers=(0,) * len(backs))
        cards.append(Card(line, draft, tuple(warnings)))
    return cards


def _looks(content: Content) -> object:
    """The same for two sides that a player could not tell apart."""
    pictures = tuple(each.name or each.source for each in content.pictures)
    return _words(content).casefold(), pictures


def _words(content: Content) -> str:
    if not content.pictures:
        return content.text
    return Content.of(part for part in content.parts if not isinstance(part, Picture)).text


def _add_with_options(
    deck: Sequence[Card], backs: list[Content], collector: Collector, source: Source
) -> None:
    looks = [_looks(back) for back in backs]
    places = {back: place for place, back in enumerate(backs)}
    right: dict[object, set[object]] = defaultdict(set)  # a front may be on several cards
    for _, draft, _ in deck:
        right[_looks(draft.body)].add(looks[places[draft.options[0]]])
    # One card's missing picture must not cost the cards around it.
    is_whole = [all(each.name for each in back.pictures) for back in backs]
    chance = random.Random(0)  # so the same file always gives the same bank
    for line, draft, warnings in source.each(deck, 0.6):
        back, own = draft.options[0], right[_looks(draft.body)]
        start = max(0, min(places[back] - _NEIGHBOURS, len(backs) - 2 * _NEIGHBOURS))
        nearby = range(start, min(start + 2 * _NEIGHBOURS, len(backs)))
        wrong = [backs[at] for at in nearby if is_whole[at] and looks[at] not in own]
        options = chance.sample(wrong, min(_WRONG_OPTIONS, len(wrong)))
        answer = chance.randint(0, len(options))
        options.insert(answer, back)
        collector.add(line, replace(draft, options=tuple(options), answers=(answer,)), "", warnings)


def _could_be_typed(back: Content) -> bool:
    answers = [] if formulas_of(back) else alternatives(_words(back))
    return bool(answers) and all(len(one) <= LONGEST_ANSWER and "\n" not in one for one in answers)


def _add_typed(deck: Sequence[Card], collector: Collector, source: Source) -> None:
    """Cards with the same front make one question, which accepts each of their backs."""
    by_front: dict[Content, list[Card]] = defaultdict(list)
    for each in deck:
        if _could_be_typed(each.draft.options[0]):
            by_front[each.draft.body].append(each)
        else:
            error = translate(
                "banks",
                "An answer to be typed must be one line of plain text, {most} characters at most.",
            )
            collector.add(each.line, each.draft, error.format(most=LONGEST_ANSWER))
    decimal_mark = decimal_mark_in(each.draft.options[0].text for each in deck)
    for cards in source.each(list(by_front.values()), 0.6):
        line, draft, _ = cards[0]
        backs = [each.draft.options[0] for each in cards]
        if len(cards) > 1:
            texts = (f"{draft.body.text} | {back.text}" for back in backs)
            collector.note_source(line, map(SourceLine, (each.line for each in cards), texts))
        warnings = list(dict.fromkeys(warning for each in cards for warning in each.warnings))
        # A picture cannot be typed, so it is shown with the answer.
        if pictures := [picture for back in backs for picture in back.pictures]:
            draft = replace(draft, explanation=Content.of([*draft.explanation.parts, *pictures]))
        answers = [answer for back in backs for answer in alternatives(_words(back))]
        collector.add(line, *as_it_looks(draft, answers, decimal_mark, warnings), warnings)
