"""What the import preview says about a file as a whole."""

from qtgames.banks.choices import Choices
from qtgames.banks.reading import with_line
from qtgames.content.scripts import missing_font
from qtgames.messages import translate
from qtgames.models.library.preview import Preview
from qtgames.views.kit.fonts import without_font

_MOST_PROBLEMS = 3


def remarks_on(preview: Preview, choices: Choices) -> list[str]:
    reading, remarks = preview.reading, []
    if reading.encoding_is_guess:
        remarks.append(
            translate("library", "The encoding is a guess. If letters look wrong, try another.")
        )
    if letters := without_font(preview.letters):
        remarks.append(" ".join(missing_font(letters)))
    if len(reading.sheets) > 1 and len(reading.chosen_sheets) == 1 and choices.sheet is None:
        remark = translate("library", "Several sheets hold questions. This is “{sheet}”.")
        remarks.append(remark.format(sheet=reading.chosen_sheets[0]))
    general = [p for p in reading.problems if not p.left_out and p.index is None]
    remarks += map(with_line, general[:_MOST_PROBLEMS])
    if more := len(general[_MOST_PROBLEMS:]):
        remarks.append(translate("messages", "And {count} more.", "And {count} more.", more))
    return remarks
