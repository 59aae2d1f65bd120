"""What both of Moodle's formats write, and what they cannot hold."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from qtgames.banks.checking import check, shorten
from qtgames.banks.collecting import true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.markup.html_writing import html_of
from qtgames.banks.moodle import filing
from qtgames.banks.moodle.keys import FULL_MARKS
from qtgames.banks.moodle.numbers import for_moodle
from qtgames.banks.results import Problem
from qtgames.banks.tidying import plain_characters
from qtgames.content.pieces import formulas_of
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Picture
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import number_in


class Spelling(NamedTuple):
    """How one format writes its blocks. A question's may add to the losses, or refuse it."""

    category: Callable[[str], str]
    question: Callable[[Draft, list[str]], str]  # raises BadInputError


def blocks_and_losses(
    drafts: Sequence[Draft], spelling: Spelling
) -> tuple[list[str], list[Problem]]:
    blocks, problems, topic = [], [], ""
    for index, draft in enumerate(drafts):
        losses: list[str] = []
        try:
            if errors := check(draft).errors:
                loss = translate("banks", "Moodle cannot hold an unfinished question. {error}")
                raise BadInputError(loss.format(error=errors[0]))
            block = spelling.question(draft, losses)
        except BadInputError as error:
            loss = translate("banks", "Left out. {cause}").format(cause=error)
            problems.append(Problem(index + 1, loss, draft, index))
            continue
        if draft.topic != topic:
            topic = draft.topic
            blocks.append(spelling.category(filing.path_of(topic)))
        blocks.append(block)
        if not block.isascii() and plain_characters(block) != block:
            losses.append(translate("banks", "An accent with no letter may not come back."))
        told = dict.fromkeys([*losses, *_losses(draft)])
        problems += [Problem(index + 1, loss, index=index) for loss in told]
    return blocks, problems


def kind_of(draft: Draft) -> str:
    """In Moodle's words. Only its short answer can insist on a number's form."""
    if draft.kind is Kind.NUMBER and not draft.one_form:
        return "numerical"
    if draft.kind.is_typed:
        return "shortanswer"
    is_truth = draft.kind is Kind.ONE and draft.options == tuple(map(Content, true_or_false()))
    return "truefalse" if is_truth else "multichoice"


def marks_of(draft: Draft) -> list[str]:
    """Moodle refuses any but its usual shares, such as 33.33333. A wrong tick cancels them all."""
    if draft.kind is not Kind.SEVERAL:
        return ["100" if at in draft.answers else "0" for at in range(len(draft.options))]
    share = f"{FULL_MARKS / len(draft.answers):.7g}"
    return [share if at in draft.answers else "-100" for at in range(len(draft.options))]


def short_answers(draft: Draft) -> list[str]:
    """To Moodle a bare star stands for any letters."""
    return [text.replace("*", "\\*") for text in draft.option_texts]


def name_of(draft: Draft) -> str:
    return shorten(draft.body.text.replace("<", "‹")) or translate("banks", "Question")


def as_html(content: Content, address_of: Callable[[Picture], str], losses: list[str]) -> str:
    written, is_exact = html_of(content, address_of)
    if not is_exact:
        losses.append(translate("banks", "Some emphasis or spacing will not come back as it was."))
    if any(formula.is_mathml for formula in formulas_of(content)):
        losses.append(translate("banks", "Moodle will show a MathML formula as it was typed."))
    return written


def _losses(draft: Draft) -> Iterator[str]:
    if draft.topic and filing.Topics().draft_in(filing.path_of(draft.topic)).topic != draft.topic:
        loss = translate("banks", "Moodle cannot hold the topic “{topic}” as it is.")
        yield loss.format(topic=shorten(draft.topic))
    if draft.kind is Kind.TEXT and draft.ignores_accents:
        yield translate("banks", "Moodle will insist on the answer's accents.")
    if draft.kind.is_typed and any(text != " ".join(text.split()) for text in draft.option_texts):
        yield translate("banks", "Spaces in an answer to be typed will run together.")
    if draft.kind.is_typed and len(set(draft.options)) < len(draft.options):
        yield translate("banks", "An answer that is given twice will come back once.")
    for text in draft.option_texts if kind_of(draft) == "numerical" else ():
        decimal = for_moodle(text)[0]
        if not draft.tolerance and number_in(decimal) != number_in(text):
            loss = translate("banks", "Moodle will want {decimal} for {text}. Add a tolerance.")
            yield loss.format(decimal=decimal, text=text)
