"""What a table's type column says: "checkbox", "boşluk doldurma", "number, one form"."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from qtgames.banks.tables.words import TRUTH_PAIRS, fold


class Sort(Enum):
    UNSAID = auto()
    ONE = auto()
    SEVERAL = auto()
    TRUE_FALSE = auto()
    TYPED = auto()  # text or a number, as the answer shows
    BLANK = auto()  # typed too, unless the row has options to choose among
    TEXT = auto()
    NUMBER = auto()
    UNPLAYABLE = auto()


class Stated(NamedTuple):
    sort: Sort = Sort.UNSAID
    one_form: bool = False
    ignores_accents: bool = False

    @property
    def is_typed(self) -> bool:
        return self.sort in (Sort.TYPED, Sort.BLANK, Sort.TEXT, Sort.NUMBER)


_SORTS = {
    Sort.ONE: "one, single, mc, mcq, choice, multiple, multiple choice, multichoice, radio, quiz, "
    "single choice, single answer, single select, one right option, çoktan seçmeli, tek seçim, "
    "einfachauswahl, choix unique, choix multiple, qcm, qcu, opción múltiple, opción única, "
    "múltipla escolha, scelta multipla, scelta singola, meerkeuze, jednokrotny wybór, "
    "pilihan ganda, один ответ, одиночный выбор, اختيار من متعدد, "
    "单选, 单选题, 單選題, 選択, 객관식",
    Sort.SEVERAL: "several, several right, several right options, checkbox, checkboxes, ma, msq, "
    "multi select, multiple select, multiple response, multiple answer, multiple answers, "
    "multiple correct, select all, select all that apply, çoklu seçim, çok cevaplı, çoklu yanıt, "
    "birden çok doğru, onay kutusu, mehrfachauswahl, réponses multiples, qrm, cases à cocher, "
    "respuesta múltiple, casillas, caixas de seleção, respostas múltiplas, risposta multipla, "
    "meerdere antwoorden, wielokrotny wybór, несколько ответов, إجابات متعددة, 多选, 多选题, "
    "多選題, 複数選択, 복수 선택",
    Sort.TRUE_FALSE: "tf, true or false, boolean, bool, yes or no, vrai ou faux, wahr oder falsch, "
    "verdadero o falso, verdadeiro ou falso, vero o falso, benar salah, صح أو خطأ, صواب أو خطأ, "
    "判断, 判断题, 是非題, 正誤, ox",
    Sort.TYPED: "typed, typing, type answer, type in, typed answer, typing answer, short answer, "
    "short, sa, text input, text entry, input, kısa cevap, kısa cevaplı, kısa yanıt, yazılı, "
    "kurzantwort, réponse courte, respuesta corta, resposta curta, risposta breve, kort antwoord, "
    "krótka odpowiedź, jawaban singkat, краткий ответ, короткий ответ, إجابة قصيرة, 简答, 简答题, "
    "短答, 단답형",
    Sort.BLANK: "fib, fitb, blank, fill, fill in, fill blank, fill in blank, fill in the blank, "
    "fill in the blanks, fill the blank, gap fill, boşluk doldurma, lückentext, texte à trous, "
    "completar, rellenar, preencher, lacuna, completamento, invullen, isian, заполнить пропуск, "
    "املأ الفراغ, أكمل الفراغ, 填空, 填空题, 填充題, 穴埋め, 빈칸 채우기",
    Sort.TEXT: "text, typed text, metin, texte, texto, testo, tekst, teks, текст, κείμενο, نص, "
    "文本, テキスト, 텍스트",
    Sort.NUMBER: "number, typed number, num, numeric, numerical, integer, sayı, sayısal, zahl, "
    "numerisch, nombre, numérique, número, numérica, numérico, getal, liczba, angka, число, "
    "числовой, αριθμός, رقم, عدد, رقمي, 数字, 数值, 数値, 숫자",
    Sort.UNPLAYABLE: "poll, survey, open, open ended, essay, ess, draw, slide, match, matching, "
    "ordering, reorder, word cloud, anket, açık uçlu, eşleştirme, sıralama",
}
_ONE_FORM = (
    "one form, exact form, tek biçim, eine form, forme exacte, forma exacta, forma exata, "
    "forma esatta, одна форма"
)
_ANY_ACCENTS = (
    "ignore accents, ignores accents, no accents, aksansız, aksanları yok say, ohne akzente, "
    "akzente ignorieren, sans accents, ignorer les accents, sin acentos, sin tildes, sem acentos, "
    "senza accenti, без ударений, بدون تشكيل"
)

_SORT_OF = {fold(name): sort for sort, names in _SORTS.items() for name in names.split(",")}
_SORT_OF |= {fold(true + false): Sort.TRUE_FALSE for true, false in TRUTH_PAIRS}
_ONE_FORM_WORDS, _ACCENT_WORDS = (
    re.compile("|".join(map(fold, names.split(",")))) for names in (_ONE_FORM, _ANY_ACCENTS)
)


@lru_cache(maxsize=256)
def stated_kind(cell: str) -> Stated:
    name, forms = _ONE_FORM_WORDS.subn("", fold(cell[:80]))
    name, accents = _ACCENT_WORDS.subn("", name)
    implied = Sort.NUMBER if forms else Sort.TEXT if accents else Sort.UNSAID
    sort = _SORT_OF.get(name) or _SORT_OF.get(name.removesuffix("question"), implied)
    return Stated(sort, bool(forms), bool(accents))


def names_kind(cell: str) -> bool:
    return stated_kind(cell).sort is not Sort.UNSAID


def surely_names_kind(cell: str) -> bool:
    """Unlike "one" or "text", which could as well be an option."""
    name = fold(cell[:80])
    return names_kind(cell) and (len(name) > 8 or name in ("typing", "checkbox", "mcq"))
