"""The native layout, as rows to write."""

from collections.abc import Sequence

from qtgames.banks.drafts import Draft
from qtgames.banks.tables.headings import EXPORTED_LAST, NATIVE
from qtgames.banks.tables.labels import LATIN


def native_rows(drafts: Sequence[Draft]) -> list[list[str]]:
    """The eight classic columns come first, so that older readers of the format can cope."""
    most = max((len(draft.options) for draft in drafts), default=0)
    more = [f"option {letter}" for letter in LATIN[4:most]]
    rows = [[*NATIVE, *more, *EXPORTED_LAST]]
    for number, draft in enumerate(drafts, 1):
        options = (*draft.option_texts, *[""] * len(LATIN))[: 4 + len(more)]
        start = [str(number), str(int(draft.category)), draft.body.text]
        rows.append(
            [*start, *options[:4], _key(draft), *options[4:], draft.topic, draft.explanation.text]
        )
    return rows


def _key(draft: Draft) -> str:
    """The answer's letter, in a spelling that is not also the text of another option."""
    if draft.answer is None or not 0 <= draft.answer < min(len(draft.options), len(LATIN)):
        return ""
    letter = LATIN[draft.answer]
    if letter not in draft.option_texts or draft.option_texts[draft.answer] == letter:
        return letter
    spellings = [form.format(letter) for form in ("option {}", "{})", "({})", "{}.", "[{}]", "{}:")]
    return next((key for key in spellings if key not in draft.option_texts), letter)
