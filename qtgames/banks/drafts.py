"""A question that may be unfinished, as files and the editor have it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Content, Picture
from qtgames.rules.questions.keys import Key, Kind
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.option_keys import OneRightOption, SeveralRightOptions
from qtgames.rules.questions.question import Prompt, Question, Solution
from qtgames.rules.questions.typed_keys import TypedNumber, TypedText


@dataclass(frozen=True, slots=True)
class Draft:
    body: Content = NOTHING
    options: tuple[Content, ...] = ()  # for a typed kind, the accepted answers
    # The right options, rising: for a typed kind, all of them. Empty while the key is not known.
    answers: tuple[int, ...] = ()
    category: Category = Category.MODERATE
    topic: str = ""
    explanation: Content = NOTHING
    id: str | None = None
    kind: Kind = Kind.ONE
    tolerance: float = 0  # for a number
    one_form: bool = False  # for a number
    ignores_accents: bool = False  # for text

    @staticmethod
    def plain(
        text: str = "",
        options: Iterable[str] = (),
        answer: int | None = None,
        category: Category = Category.MODERATE,
        topic: str = "",
        explanation: str = "",
        id: str | None = None,
    ) -> "Draft":
        """Plain text with one right option."""
        answers = () if answer is None else (answer,)
        why = Content(explanation) if explanation else NOTHING
        return Draft(Content(text), tuple(map(Content, options)), answers, category, topic, why, id)

    @staticmethod
    def of(item: "Item") -> "Draft":
        if isinstance(item, Draft):
            return item
        key, filing = item.key, (item.category, item.topic, item.explanation, item.id)
        draft = Draft(item.body, key.options, tuple(sorted(key.right_options)), *filing, key.kind)
        if isinstance(key, TypedNumber):
            return replace(draft, tolerance=key.tolerance, one_form=key.one_form)
        if isinstance(key, TypedText):
            return replace(draft, ignores_accents=key.ignores_accents)
        return draft

    @property
    def answer(self) -> int | None:
        """The first right option."""
        return self.answers[0] if self.answers else None

    @property
    def option_texts(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)

    @property
    def contents(self) -> tuple[Content, ...]:
        return self.body, *self.options, self.explanation

    @property
    def texts(self) -> list[str]:
        return [self.topic, *(each.text for each in self.contents)]

    @property
    def pictures(self) -> list[Picture]:
        return [picture for each in self.contents if each.rich for picture in each.pictures]

    def with_accepted(self, kind: Kind, accepted: Iterable[str]) -> "Draft":
        """As a question whose answer is typed."""
        options = tuple(map(Content, accepted))
        return replace(self, kind=kind, options=options, answers=tuple(range(len(options))))

    def with_contents(self, change: Callable[[Content], Content]) -> "Draft":
        body, *options, explanation = map(change, self.contents)
        return replace(self, body=body, options=tuple(options), explanation=explanation)

    def to_question(self) -> Question:
        """For a draft in which `check` finds no error."""
        return Question(
            body=self.body,
            key=self._key(),
            category=self.category,
            topic=self.topic,
            explanation=self.explanation,
            id=self.id,
        )

    def preview(self, stand_in: str) -> tuple[Prompt, Solution | None]:
        """As far as it can be shown while it is unfinished. `stand_in` is for a missing text."""
        options = () if self.kind.is_typed else self.options[:MOST_OPTIONS]
        prompt = Prompt(self.body or Content(stand_in), options, self.kind)
        if not self.answers or self.answers[-1] >= len(options or self.options):
            return prompt, None
        return prompt, Solution.of(self._key(), self.explanation)

    def _key(self) -> Key:
        if not self.answers:
            raise ValueError("The draft has no answer")
        match self.kind:
            case Kind.ONE:
                return OneRightOption(self.options, self.answers[0])
            case Kind.SEVERAL:
                return SeveralRightOptions(self.options, frozenset(self.answers))
            case Kind.TEXT:
                return TypedText(self.options, self.ignores_accents)
            case Kind.NUMBER:
                return TypedNumber(self.options, self.tolerance, self.one_form)


Item = Question | Draft
