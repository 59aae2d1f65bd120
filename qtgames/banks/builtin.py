"""The banks that come with the app."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from qtgames import assets
from qtgames.messages import translate
from qtgames.rules.questions.question import Question

GENERAL = "general"
TURKISH = "genel"
SPANISH = "cultura"
ARABIC = "maalumat"
WITH_PICTURES = "ages-"  # how their keys begin. They take too long to load on the window's thread.
FIRST_BANK_BY_LANGUAGE = {"tr": TURKISH, "es": SPANISH, "ar": ARABIC}


class BuiltinBank(NamedTuple):
    name: str
    load: Callable[[], tuple[Question, ...]]


def builtin_banks() -> dict[str, BuiltinBank]:
    return {
        GENERAL: BuiltinBank(translate("banks", "General knowledge"), partial(_read, GENERAL)),
        "ages-4-6": BuiltinBank(translate("banks", "Ages 4 to 6"), _pictures),
        "ages-7-8": BuiltinBank(translate("banks", "Ages 7 to 8"), partial(_read, "ages-7-8")),
        "ages-9-11": BuiltinBank(translate("banks", "Ages 9 to 11"), partial(_read, "ages-9-11")),
        "ages-12": BuiltinBank(translate("banks", "Ages 12 and over"), partial(_read, "ages-12")),
        TURKISH: BuiltinBank("Genel kültür (Türkçe)", partial(_read, TURKISH)),
        SPANISH: BuiltinBank("Cultura general (español)", partial(_read, SPANISH)),
        ARABIC: BuiltinBank("معلومات عامة (العربية)", partial(_read, ARABIC)),
        "sums": BuiltinBank(translate("banks", "First sums"), partial(_drill, "sums")),
        "tables": BuiltinBank(translate("banks", "Times tables"), partial(_drill, "tables")),
        "operations": BuiltinBank(
            translate("banks", "The four operations"), partial(_drill, "operations")
        ),
        "fractions": BuiltinBank(translate("banks", "Fractions"), partial(_drill, "fractions")),
    }


def count_written(key: str) -> int | None:
    """Without reading the questions or their pictures. None for a bank that has no file."""
    path = assets.BANKS / f"{key}.csv"
    if key not in builtin_banks() or not path.is_file():
        return None
    return len(path.read_bytes().splitlines()) - 1


# The home screen needs only the names, so the readers and the drills are imported on first use.
@cache
def _read(stem: str) -> tuple[Question, ...]:
    from qtgames.banks.reading import load_questions

    return load_questions(assets.BANKS / f"{stem}.csv").questions


def _pictures() -> tuple[Question, ...]:
    from qtgames.banks.early.questions import picture_questions

    return picture_questions()


def _drill(name: str) -> tuple[Question, ...]:
    from qtgames.banks import drills

    makers = {
        "sums": drills.sums,
        "tables": drills.tables,
        "operations": drills.operations,
        "fractions": drills.fractions,
    }
    return makers[name]()
