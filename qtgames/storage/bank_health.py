"""Finds the library's banks that no longer open whole."""

from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.storage.bank_labels import Label
from qtgames.storage.banks import BankContents, BankFolder, Condition


def unreadable_banks() -> list[FileError]:
    """Reads every bank and label, and writes nothing."""
    folder = BankFolder()
    try:
        banks = folder.banks()
    except FileError as error:
        return [error]
    errors = []
    for stem, (label, condition, label_error) in banks.items():
        if label_error:
            errors.append(label_error)
        try:
            if condition is not Condition.NEWER and (cause := _loss(label, folder.read(stem))):
                errors.append(FileError(folder.path(stem), cause))
        except FileError as error:
            errors.append(error)
    return errors


def _loss(label: Label, contents: BankContents) -> str:
    """Of a bank that opens, but not whole."""
    left, saved = len(contents.reading.questions), label.questions or 0
    if left < saved:
        cause = translate("banks", "Questions that can be read: {left:,}. Last saved: {saved:,}.")
        return cause.format(left=left, saved=saved)
    if contents.condition is Condition.DAMAGED:
        return translate("banks", "The file is damaged. Check its questions.")
    return ""
