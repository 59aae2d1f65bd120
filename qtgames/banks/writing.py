"""Writes questions in the format that a file name's ending asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO

from qtgames.banks.checking import check
from qtgames.banks.drafts import Draft, Item
from qtgames.banks.formats import FORMATS
from qtgames.banks.garbage import collector_paused
from qtgames.banks.limits import MOST_MEGABYTES, MOST_QUESTIONS
from qtgames.banks.results import WHOLE_FILE, Problem
from qtgames.banks.source import Writer
from qtgames.banks.tidying import tidied_draft
from qtgames.conventions import list_text
from qtgames.files import MEGABYTE, FileError, replacing
from qtgames.messages import translate
from qtgames.rules.questions.category import Category

WRITERS = {suffix: one.writer for one in FORMATS if one.writer for suffix in one.writer.suffixes}


def export(items: Sequence[Item], path: Path) -> tuple[Problem, ...]:
    """Returns what will not come back as it was. There, `line` is the question's number.

    CSV, xlsx and qtbank keep unfinished drafts too: reading gives them back as left-out rows.
    """
    if (writer := WRITERS.get(path.suffix.lower())) is None:
        cause = translate("banks", "The name must end in one of: {endings}.")
        raise FileError(path, cause.format(endings=list_text(WRITERS)))
    with replacing(path) as draft, draft.open("wb") as file:
        content, losses = render(items, writer, file)
        file.write(content)
    return losses


@collector_paused()
def render(
    items: Sequence[Item], writer: Writer, file: IO[bytes] | None = None
) -> tuple[bytes, tuple[Problem, ...]]:
    """What `export` writes, and what it returns. A writer that can puts it straight in `file`."""
    drafts = list(map(tidied_draft, items))
    if file and writer.write_to:
        content, losses = b"", writer.write_to(drafts, file)
    else:
        content, losses = writer.write(drafts)
    told = {loss.index for loss in losses if loss.left_out}
    for index, (item, draft) in enumerate(zip(items, drafts, strict=True)):
        if index not in told and (errors := check(draft).errors):
            loss = translate("banks", "Saved, but it cannot be played yet. {error}")
            losses.append(Problem(index + 1, loss.format(error=errors[0]), index=index))
        elif draft != Draft.of(item):
            loss = translate("banks", "Stray spaces or invisible characters were tidied away.")
            losses.append(Problem(index + 1, loss, index=index))
    if len(drafts) > MOST_QUESTIONS or len(content) > MOST_MEGABYTES * MEGABYTE:
        loss = translate(
            "banks", "The file is over {size} MB or {most:,} questions, too large to import again."
        )
        losses.append(Problem(WHOLE_FILE, loss.format(size=MOST_MEGABYTES, most=MOST_QUESTIONS)))
    return content, tuple(sorted(losses, key=lambda problem: problem.line))


def write_template(path: Path) -> None:
    """A file to fill in. Tables have only their headings; the others show an example."""
    example = Draft.plain(
        translate("banks", "How many legs has a spider?"), ("6", "8", "10"), 1, Category.EASY
    )
    export([] if path.suffix.lower() in (".csv", ".xlsx") else [example], path)
