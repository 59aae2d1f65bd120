"""Makes a card or a question of each card in an Anki package."""

import re
from dataclasses import replace

from qtgames.banks.collecting import other_kind_error
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.flashcards import Card, read_with_cards
from qtgames.banks.formats.anki import with_latex
from qtgames.banks.markup import content_from_html
from qtgames.banks.markup.pictures import finder_of
from qtgames.banks.packages.apkg.collection import NoteType, StoredCard, read_collection
from qtgames.banks.packages.apkg.multiple_choice import Choice, choice_in
from qtgames.banks.packages.apkg.templates import Sides, sides_of
from qtgames.banks.packages.apkg.unpacking import Media
from qtgames.banks.packages.archive import Archive
from qtgames.banks.packages.items import Items, with_marks
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.banks.tidying import tidy
from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING, Content

_UNENDED = re.compile(r"&#(?:x[\da-fA-F]++|\d++)(?!;)")  # which Anki shows as a browser does


def read_package(source: Source, name: str) -> Reading:
    archive = Archive(source)
    stored, types = read_collection(archive, name, source)
    reader = _Reader(source, Media(archive))
    for at, card in enumerate(stored):
        source.report(0.6 * at / len(stored))
        reader.read(card, types.get(card.type_id, NoteType([], {})))
    return read_with_cards(reader.items.finish(), reader.cards, source)


class _Reader:
    def __init__(self, source: Source, media: Media) -> None:
        self.items = Items(source.choices)
        self.cards: list[Card] = []
        self._warnings = self.items.warnings
        self._find = finder_of(media.load, self._warnings)

    def read(self, card: StoredCard, note_type: NoteType) -> None:
        texts = card.values.split("\x1f")
        values = dict.fromkeys(note_type.fields, "") | dict(
            zip(note_type.fields, texts, strict=False)
        )
        topic = tidy(card.deck.rpartition("::")[2])
        draft = Draft(topic="" if topic == "Default" else topic)
        templates = note_type.templates  # all of a note's clozes share the first
        template = templates.get(card.place, templates.get(0))
        if "image-occlusion:" in card.values or "Question Mask" in values:
            self.items.add(draft, other_kind_error("Image Occlusion"))
        elif template is None:
            error = translate("banks", "The package does not say which side of the card is which.")
            self.items.add(replace(draft, body=self._shown(texts[0])), error)
        elif choice := choice_in(values):
            self._add_choice(draft, choice)
        else:
            self._add_card(draft, sides_of(template, values, card.place))

    def _shown(self, text: str) -> Content:
        return content_from_html(_UNENDED.sub(r"\g<0>;", text), self._find, self._warnings)

    def _add_choice(self, draft: Draft, choice: Choice) -> None:
        texts = (choice.question, *choice.options, choice.explanation)
        body, *options, why = (self._shown(with_latex(text)) for text in texts)
        draft = replace(draft, body=body, options=tuple(options))
        draft = with_marks(draft, choice.marks, self._warnings, single=sum(choice.marks) < 2).draft
        self.items.add(with_explanation(draft, why, self._warnings))

    def _add_card(self, draft: Draft, sides: Sides) -> None:
        draft = replace(draft, body=self._shown(sides.front))
        backs = iter(sides.backs)
        if back := next(filter(None, map(self._shown, backs)), NOTHING):
            draft = replace(draft, options=(back,), answers=(0,))
        draft = with_explanation(draft, self._extra(list(backs)), self._warnings)
        number, warnings = self.items.number(draft)
        self.cards.append(Card(number, draft, warnings))

    def _extra(self, texts: list[str]) -> Content:
        """What the card can do without costs it nothing if it cannot be shown."""
        before = len(self._warnings)
        extra = self._shown("".join(f"<div>{text}</div>" for text in texts if text))
        del self._warnings[before:]
        missing = [picture for picture in extra.pictures if not picture.name]
        return Content.of(part for part in extra.parts if part not in missing) if missing else extra
