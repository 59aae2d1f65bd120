"""Puts the interface into one of the languages in resources/translations."""

from functools import cmp_to_key

from PySide6.QtCore import (
    QCollator,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    Qt,
    QTranslator,
)
from PySide6.QtGui import QGuiApplication

from qtgames import assets, messages
from qtgames.conventions import Conventions, use_conventions

ENGLISH = "en"
_NAMES = {"es": "Español"}  # Qt says "español de España", but ours is for every country


def languages() -> dict[str, str]:
    """Each language's code, and its name in that language."""
    codes = sorted(path.stem.removeprefix("qtgames_") for path in assets.TRANSLATIONS.glob("*.qm"))
    return {ENGLISH: "English"} | {
        code: _NAMES.get(code) or QLocale(code).nativeLanguageName().capitalize() for code in codes
    }


def system_language() -> str:
    wanted = (name.replace("-", "_") for name in QLocale.system().uiLanguages())
    known = languages()
    return next(
        (code for name in wanted for code in (name, name.split("_")[0]) if code in known), ENGLISH
    )


def locale_for(code: str) -> QLocale:
    """The system's, if it is of that language. Digits are 0 to 9, as on the board and keypads."""
    usual = QLocale(code)
    others = QLocale.matchingLocales(usual.language(), usual.script(), QLocale.Country.AnyCountry)
    others.sort(key=lambda each: each.decimalPoint() != ".")
    fitting = (each for each in (QLocale.system(), usual, *others) if each.zeroDigit() == "0")
    return next((each for each in fitting if each.language() == usual.language()), usual)


def _conventions_of(locale: QLocale) -> Conventions:
    collator = QCollator(locale)
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    is_arabic = locale.script() == QLocale.Script.ArabicScript
    return Conventions(
        # Qt would take a large integer for a 32-bit one.
        lambda number: locale.toString(float(number), "f", 0),
        locale.decimalPoint(),
        cmp_to_key(collator.compare),
        locale.textDirection() == Qt.LayoutDirection.RightToLeft,
        comma="\N{ARABIC COMMA} " if is_arabic else ", ",
        semicolon="\N{ARABIC SEMICOLON} " if is_arabic else "; ",
    )


class Language(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.code = ""
        self._ours = QTranslator(self)
        self._qts = QTranslator(self)  # for Qt's own words, as in a file dialog

    def use(self, code: str) -> bool:
        """An unknown or empty code follows the system. Says whether the language changed."""
        code = code if code in languages() else system_language()
        if code == self.code:
            return False
        self.code = code
        QLocale.setDefault(locale := locale_for(code))
        use_conventions(_conventions_of(locale))
        QGuiApplication.setLayoutDirection(locale.textDirection())
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        files = (
            (self._ours, "qtgames", str(assets.TRANSLATIONS)),
            (self._qts, "qtbase", qt_folder),
        )
        for translator, name, folder in files:
            QCoreApplication.removeTranslator(translator)
            if code != ENGLISH and translator.load(f"{name}_{code}", folder):
                QCoreApplication.installTranslator(translator)
        messages.use_translator(QCoreApplication.translate, code)
        return True
