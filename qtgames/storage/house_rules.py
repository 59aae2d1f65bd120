"""House rules as JSON, and the rules of Snakes and Ladders by a preset's name or from a file."""

import os
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from qtgames.conventions import list_text
from qtgames.documents import Document, check_format, decode, encode, take
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.games.description import QuizGame
from qtgames.games.rivals import RIVALS
from qtgames.games.snakes import SNAKES
from qtgames.messages import translate
from qtgames.rules.boards import BoardRules
from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.house import HouseRules, HouseRulesError
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.storage.json_files import read_document, refuse_unknown
from qtgames.storage.settings import Settings

FORMAT = 1


# The first release had one set of rules for both games. Its files may hold any of these for either
# game, and programs expect all of them in a record.
_FIRST_RELEASE = {**encode(SnakesRules()), **encode(DiamondRules())}

Rules = TypeVar("Rules", bound=HouseRules)


def rules_to_document(rules: HouseRules) -> Document:
    """Only what differs from the classic rules."""
    classic = encode(type(rules)())
    return {name: value for name, value in encode(rules).items() if value != classic[name]}


def all_rules_to_document(rules: HouseRules) -> Document:
    return {**_FIRST_RELEASE, **encode(rules)}


def rules_from_document(document: Document, kind: type[Rules]) -> Rules:
    known = [*{**_FIRST_RELEASE, **encode(kind())}]
    refuse_unknown(document, known, translate("records", 'There is no rule "{name}".'))
    return decode(document, kind, "rules")


def presets_key(game: QuizGame) -> str:
    return f"{game.name} presets"


def own_presets(settings: Settings, game: QuizGame) -> dict[str, HouseRules | BadInputError]:
    return settings.entries(presets_key(game), partial(rules_from_document, kind=game.house_rules))


def read_rules(path: Path) -> SnakesRules:
    """The file holds the rules alone, or has them under "rules", as a board or a record does."""
    document = read_document(path)
    try:
        check_format({"format": document.pop("format", FORMAT)}, FORMAT)
        return rules_from_document(
            take(document, "rules", dict) if "rules" in document else document, SnakesRules
        )
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def find_rules(preset_or_file: str) -> BoardRules:
    presets = (*SNAKES.presets, RIVALS.presets[0])  # the race's others only seat other rivals
    for preset in presets:
        if preset_or_file.casefold().replace("-", " ") in (preset.key, preset.name.casefold()):
            return cast(BoardRules, preset.rules)
    if Path(preset_or_file).suffix or os.path.lexists(preset_or_file):
        return read_rules(Path(preset_or_file))
    cause = translate("rules", 'There is no preset "{name}". The presets are: {names}.')
    names = list_text(preset.key for preset in presets)
    raise HouseRulesError(cause.format(name=preset_or_file, names=names))
