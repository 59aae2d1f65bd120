"""What the user is told of a PDF."""

from itertools import groupby

from qtgames.banks.reading_process import Causes
from qtgames.conventions import list_text
from qtgames.messages import translate


def refusals() -> dict[str, str]:
    return {
        "scan": translate(
            "banks",
            "This PDF is a scan: its pages are pictures, with no text in them. "
            "Use the document that it was made from, or have a program recognise its text (OCR).",
        ),
        "unreadable": translate(
            "banks",
            "The text of this PDF cannot be read, because its fonts do not say which letters they "
            "show. Use the document that it was made from.",
        ),
        "locked": translate("banks", "The PDF is locked with a password. Save a copy without one."),
        "damaged": translate(
            "banks", "The PDF is damaged or cut short. Save or download it again."
        ),
        "empty": translate("banks", "The pages of this PDF are empty."),
        "pages": translate("banks", "The PDF is over the limit of {limit:,} pages. Split it up."),
        "pictures": translate(
            "banks", "The PDF's pictures are over the limit of {megabytes} MB. Split it up."
        ),
    }


def doubts() -> dict[str, str]:
    return {
        "MATHS": translate(
            "banks", "A formula here could not be put together. Compare it with the PDF."
        ),
        "CHARACTERS": translate(
            "banks", "Some characters here could not be read. Compare them with the PDF."
        ),
        "MARK": translate(
            "banks", "Something is drawn here that could not be read. Compare it with the PDF."
        ),
    }


def page_warning(fault: str, pages: list[int]) -> str:
    warnings = {
        "scan": translate("banks", "Pages that are only pictures are not read: {pages}."),
        "unreadable": translate(
            "banks", "Pages whose fonts do not say which letters they show are not read: {pages}."
        ),
        "damaged": translate("banks", "Pages that are damaged are not read: {pages}."),
        "recognised": translate(
            "banks",
            "Scanned pages are read from the text that a program recognised in them: {pages}. "
            "It may have mistakes, and it has no pictures or marks.",
        ),
    }
    runs = [[n for _, n in run] for _, run in groupby(enumerate(pages), lambda e: e[1] - e[0])]
    listed = (f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return warnings[fault].format(pages=list_text(listed))


def page_name(page: int) -> str:
    return translate("banks", "page {page}").format(page=page)


def process_causes() -> Causes:
    return Causes(
        cannot_start=translate("banks", "The PDF reader cannot be started: {reason}."),
        too_slow=translate(
            "banks",
            "The PDF was still not read after {seconds} seconds. "
            "Close other programs and try again, or split it up.",
        ),
        no_memory=translate(
            "banks",
            "There is not enough memory to read the PDF. Close other programs, or split it up.",
        ),
        stopped=translate(
            "banks",
            "The PDF reader was stopped by the system or another program. "
            "That can happen when memory is short. Try again.",
        ),
        cannot_answer=translate(
            "banks", "The PDF reader could not pass on what it read. Try again."
        ),
        does_not_load=translate(
            "banks", "The PDF reader does not load ({reason}). Install qtgames again."
        ),
        crashed=translate(
            "banks",
            "The PDF reader crashed ({reason}). The file may be damaged.",
        ),
    )
