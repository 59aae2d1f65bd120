"""A library bank's bytes to its questions, and back. Only others' files are guessed at."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from qtgames.banks.choices import NO_CHOICES, Choices, KeyStyle
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Item
from qtgames.banks.garbage import collector_paused
from qtgames.banks.limits import MOST_UNPACKED_MEGABYTES, check_count
from qtgames.banks.question_lines import collect, line_of, rows_in
from qtgames.banks.results import Reading
from qtgames.banks.source import STRIDE, Progress
from qtgames.banks.tidying import tidied_draft
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE
from qtgames.messages import translate
from qtgames.rules.questions.content import Picture
from qtgames.storage.first_banks import read_first_bank


@collector_paused()
def checked_lines(items: Sequence[Item], report: Progress) -> tuple[bytes, Reading]:
    """Every question is read back, before any file is touched."""
    check_count(len(items))
    file = io.BytesIO()
    for index, item in enumerate(items):
        if index % STRIDE == 0:
            report(index / len(items) / 2)
        file.write(line_of(tidied_draft(item)))
    if (size := file.tell()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
        cause = translate("files", "The file is larger than the limit of {limit} MB.")
        raise BadInputError(cause.format(limit=MOST_UNPACKED_MEGABYTES))
    file.seek(0)
    collector = Collector(NO_CHOICES)
    for row in rows_in(file, size, lambda done: report((1 + done) / 2), is_as_written=True):
        if row.error:
            cause = translate("banks", "Question {number} cannot be saved. {cause}")
            raise BadInputError(cause.format(number=row.line, cause=row.error))
        collect(collector, row)
    return file.getvalue(), collector.reading()


@collector_paused()
def read_lines(content: bytes, report: Progress, *, is_as_written: bool) -> Reading:
    collector, has_any = Collector(NO_CHOICES), False
    for row in rows_in(io.BytesIO(content), len(content), report, is_as_written=is_as_written):
        collect(collector, row)
        has_any = has_any or not row.error
    reading = collector.reading()
    if reading.problems and not has_any:
        raise BadInputError(reading.problems[0].message)
    return reading


def read_csv(
    content: bytes, folder: Path, report: Progress, *, is_as_written: bool, may_be_copy: bool
) -> Reading:
    if (is_as_written or may_be_copy) and (reading := read_first_bank(content, report)):
        return reading
    from qtgames.banks.reading import read_content

    # A file that another program has changed may write its answers in another way.
    choices = Choices(answers=KeyStyle.LETTER) if is_as_written else NO_CHOICES
    reading = read_content(content, choices, report, folder)
    if reading.ambiguities:
        cause = translate("banks", "Its right answers are now in doubt. Import it again.")
        raise BadInputError(cause)
    return reading


def pictures_in(reading: Reading) -> Iterator[Picture]:
    """Those of unfinished questions too."""
    for question in reading.questions:
        yield from question.pictures
    for problem in reading.problems:
        yield from problem.draft.pictures if problem.draft else ()
