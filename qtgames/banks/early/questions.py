"""The twelve kinds of question. Each picture shows what is asked, so the words are only a help."""

from random import Random

from qtgames.banks.drafts import Draft
from qtgames.banks.drill_names import Topic, drill_id, topic_labels
from qtgames.banks.early import looking, numbers, shapes
from qtgames.banks.early.asked import described
from qtgames.rules.questions.content import Content, Words
from qtgames.rules.questions.question import Question

# They share one generator, so a new kind goes last, where it changes none of the others.
_KINDS = {
    Topic.COUNTING: numbers.counting,
    Topic.PIPS: numbers.pips,
    Topic.MORE: numbers.more,
    Topic.SHAPES: shapes.shapes,
    Topic.PATTERNS: shapes.patterns,
    Topic.TAKING: numbers.taking_away,
    Topic.MISSING_NUMBER: numbers.missing_number,
    Topic.ODD_ONE: looking.odd_one_out,
    Topic.SHADOWS: looking.shadows,
    Topic.SIZES: looking.sizes,
    Topic.COLOURS: looking.colours,
    Topic.HALVES: looking.halves,
}


def picture_questions() -> tuple[Question, ...]:
    """The same on every run. Raises BadInputError if the pictures cannot be staged."""
    described.cache_clear()  # the staged files may have gone since the last time
    chance, labels = Random(0), topic_labels()
    questions = []
    for topic, kind in _KINDS.items():
        for asked in kind(chance):
            options = chance.sample(asked.options, len(asked.options))
            draft = Draft(
                body=Content.of([Words(asked.text), asked.picture]),
                options=tuple(options),
                answers=(options.index(asked.options[0]),),
                category=asked.category,
                topic=labels[topic],
                explanation=Content(asked.explanation),
                id=drill_id(topic, asked.expression),
            )
            questions.append(draft.to_question())
    return tuple(questions)
