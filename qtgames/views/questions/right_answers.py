"""The whole of a right answer, for a place that does not show the question's options."""

from qtgames.banks.drafts import Draft
from qtgames.content.reading import one_line
from qtgames.conventions import conventions, number_text
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Key
from qtgames.rules.questions.question import Question
from qtgames.views.kit.text import apart


def right_answers(key: Key) -> list[Content]:
    """Each right option, or the first accepted answer with its tolerance."""
    if key.kind.is_typed:
        return [key.solution]
    return [key.options[index] for index in sorted(key.right_options)]


def also_right(question: Question) -> str:
    """What else a typed answer may be. Empty if there is nothing to add."""
    if not question.key.kind.is_typed:
        return ""
    draft, sentences = Draft.of(question), []
    margin = " ± " + number_text(draft.tolerance, ".15g") if draft.tolerance else ""
    if others := conventions().semicolon.join(
        apart(one_line(each) + margin) for each in draft.options[1:]
    ):
        sentences.append(translate("answers", "Also right: {answers}.").format(answers=others))
    if draft.one_form:
        sentences.append(translate("answers", "It must be written this way."))
    if draft.ignores_accents:
        sentences.append(translate("answers", "Accents do not matter."))
    return " ".join(sentences)
