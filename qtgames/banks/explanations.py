"""An explanation is optional, so one that is too long is cut and does not cost its question."""

from dataclasses import replace

from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_CHARACTERS, MOST_PICTURES
from qtgames.content.formulas.finding import split_formulas
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture, Words


def with_explanation(draft: Draft, explanation: Content, warnings: list[str]) -> Draft:
    if not explanation:
        return draft
    spare_pictures = MOST_PICTURES - len(draft.pictures)
    if len(explanation.text) > MOST_CHARACTERS or len(explanation.pictures) > spare_pictures:
        explanation = _start_of(explanation, spare_pictures)
        warnings.append(translate("banks", "The explanation is too long, so its end is cut off."))
    return replace(draft, explanation=explanation)


def with_given_answer(draft: Draft, answer: str) -> Draft:
    """A row that is left out keeps what the file gave as its answer, for whoever mends it."""
    if not answer:
        return draft
    note = translate("banks", "The answer in the file: {answer}").format(answer=answer)
    parts = [Words(note + "\n" * bool(draft.explanation)), *draft.explanation.parts]
    return with_explanation(draft, Content.of(parts), [])


def _start_of(content: Content, pictures: int) -> Content:
    kept: list[Part] = []
    room = MOST_CHARACTERS - 1
    for part in content.parts:
        if isinstance(part, Picture):
            pictures, room = pictures - 1, room - len(part.description) - len("[] ")
            if min(pictures, room) < 0:
                break
        elif len(part.text) >= room:
            kept.append(replace(part, text=_cut(part.text, max(room - 1, 0)) + "…"))
            break
        else:
            room -= len(part.text) + 1
        kept.append(part)
    return Content.of(kept)


def _cut(text: str, most: int) -> str:
    """After a whole word or formula."""
    kept = ""
    for piece in split_formulas(text[: 2 * MOST_CHARACTERS]):
        typed = piece if isinstance(piece, str) else piece.typed
        if len(kept) + len(typed) > most:
            start = typed[: most - len(kept)] if isinstance(piece, str) else ""
            return (kept + (start.rpartition(" ")[0] or start)).rstrip()
        kept += typed
    return kept
