"""House rules as JSON, and the rules of Snakes and Ladders by a preset's name or from a file."""

import os
from dataclasses import fields
from pathlib import Path

from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.rules.house import HouseRules, HouseRulesError
from qtgames.rules.presets import snakes_presets
from qtgames.storage.documents import Document, check_format, decode, encode, take
from qtgames.storage.json_files import read_document, refuse_unknown

FORMAT = 1


def rules_to_document(rules: HouseRules) -> Document:
    """Only what differs from the classic rules."""
    classic = encode(HouseRules())
    return {name: value for name, value in encode(rules).items() if value != classic[name]}


def rules_from_document(document: Document) -> HouseRules:
    known = [field.name for field in fields(HouseRules)]
    refuse_unknown(document, known, translate("records", 'There is no rule "{name}".'))
    return decode(document, HouseRules, "rules")


def read_rules(path: Path) -> HouseRules:
    """The file holds the rules alone, or has them under "rules", as a board or a record does."""
    document = read_document(path)
    try:
        check_format({"format": document.pop("format", FORMAT)}, FORMAT)
        return rules_from_document(
            take(document, "rules", dict) if "rules" in document else document
        )
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def find_rules(preset_or_file: str) -> HouseRules:
    presets = snakes_presets()
    for preset in presets:
        if preset_or_file.casefold().replace("-", " ") in (preset.key, preset.name.casefold()):
            return preset.rules
    if Path(preset_or_file).suffix or os.path.lexists(preset_or_file):
        return read_rules(Path(preset_or_file))
    cause = translate("rules", 'There is no preset "{name}". The presets are: {names}.')
    names = ", ".join(preset.key for preset in presets)
    raise HouseRulesError(cause.format(name=preset_or_file, names=names))
