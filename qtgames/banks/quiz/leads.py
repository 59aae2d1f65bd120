"""Reads a line's lead-in, such as "Answer:", "Cevap -" or "【解析】", where its words are known."""

import re
from functools import lru_cache

from qtgames.banks.quiz.labels import LETTER, name_of, places_of
from qtgames.banks.quiz.rows import Field
from qtgames.banks.quiz.styled import Styled
from qtgames.banks.tables.words import Idea, fold, ideas_in

BECAUSE = r"(?:because|since|çünkü|weil|porque|parce|perché|потому)\b"
_SIGNS = r"(?>[^\w(（\[【]|_)*+"
_WITH_COLON = re.compile(
    rf"{_SIGNS}(?:[(【]|(?P<square>\[))?(?P<lead>[^\W\d][^:：=】\]?]{{0,44}}+)"
    r"(?:[:：】]|(?(square)\]|:)|=>?)[:：\s]*+"
)
_NAMES = rf"[(\[]?(?:{LETTER}|\d)[)\].'׳]?"
_WITHOUT_COLON = re.compile(
    rf"{_SIGNS}(?P<lead>[^\W\d][^:?]{{1,40}}?)(?:\s*+[-–—→>.]++\s*+|\s++|(?<=[\u3000-\u9fff]))"
    rf"(?={_NAMES}(?:$|, ?{_NAMES}(?!\w))|\(?{LETTER}(?:\)|(?<=[A-F])(?:[.,] | {BECAUSE})))"
)
_WITH_DASH = re.compile(rf"{_SIGNS}(?P<lead>[^\W\d][^:?.–—-]{{1,30}}+)(?:[-–—.]\s++|$)")
ONLY_SIGNS = re.compile(_SIGNS)
_BEGINS_WITH_LABEL = re.compile(
    rf"[(\[]?({LETTER}|\d)(?:$|[)\]）]|[.,;:、。](?!\d)| ?[-–—(（&+]|\t| {BECAUSE}"
    rf"| [^\W\d]{{1,3}} {LETTER}$)"
)
_MORE_WORDS = {
    Idea.ANSWER: "cevaplar yanitlar antworten losungen reponses corrige respuestas soluciones "
    "respostas risposte soluzioni ответы ключ ключи відповіді solutions keys anahtari rep resp "
    "odpowiedzi antwoorden الاجابات 参考答案 标准答案 dapan "
    "الاجوبة پاسخنامه התשובה תשובות התשובות פתרון",
    Idea.EXPLANATION: "explanations justification justificacion justificativa cozum comentario "
    "reasoning motivation motivazione giaithich pembahasan التعليل التوضيح توضیح הסבר "
    "详解 解説",
    Idea.CORRECT: "הנכונה درست مفتاح کلید",
    Idea.FILLER: "هي هو היא",
    Idea.ASIDE: "point mark pts ref reference references tag objective bloom pt 分值",
}
_MORE = {fold(word): idea for idea, words in _MORE_WORDS.items() for word in words.split()}
_A_PUPILS = re.compile(r"(?:your|my|selected|student'?s?) answer *$|[我你您]的答案", re.IGNORECASE)
_VAGUE = frozenset({"definition", "meaning", "back", "response", "why", "term", "word"})
_KEY_IDEAS = {Idea.ANSWER, Idea.CORRECT}
_BESIDE_KEY = {Idea.OPTION, Idea.LETTER, Idea.FILLER, Idea.NUMBER, Idea.EXPLANATION}


@lru_cache(maxsize=4096)
def ideas_of(lead: str) -> tuple[frozenset[Idea], bool]:
    """What its words mean, and whether all of them are known."""
    found = [
        frozenset({_MORE[word]}) if word in _MORE else None if word in _VAGUE else ideas_in(word)
        for word in map(fold, re.split(r"[\s/&]+", lead))
    ]
    whole = fold(lead)
    if _A_PUPILS.match(lead):
        return frozenset({Idea.ASIDE}), True
    if None in found and whole not in _VAGUE:
        if ideas := frozenset({_MORE[whole]}) if whole in _MORE else ideas_in(whole):
            return ideas, True
        if any(word in whole for word in ("答案", "正解", "정답")):
            found.append(frozenset({Idea.ANSWER}))
    return frozenset(idea for ideas in found if ideas for idea in ideas), None not in found


@lru_cache(maxsize=4096)
def idea_of(lead: str) -> Idea | None:
    ideas, is_known = ideas_of(lead)
    if not is_known or Idea.WRONG in ideas:
        return None
    if Idea.EXPLANATION in ideas:
        return Idea.EXPLANATION
    if Idea.OPTION in ideas and Idea.CORRECT not in ideas:
        return Idea.OPTION
    if ideas & _KEY_IDEAS and ideas <= _KEY_IDEAS | _BESIDE_KEY:
        return Idea.ANSWER
    plain = (Idea.TOPIC, Idea.DIFFICULTY, Idea.CATEGORY, Idea.ASIDE, Idea.KIND)
    return next((idea for idea in plain if ideas - {Idea.QUESTION} == {idea}), None)


def speaks_of_keys(text: str) -> bool:
    ideas = ideas_of(text[:200])[0]
    return bool(ideas & _KEY_IDEAS) and Idea.WRONG not in ideas


def may_be_field(text: str) -> bool:
    if match := _WITH_COLON.match(text):
        return bool(idea_of(match["lead"].strip())) or begins_with_label(text[match.end() :])
    return bool((match := _WITHOUT_COLON.match(text)) and speaks_of_keys(match["lead"]))


def field_in(styled: Styled) -> Field | None:
    """For a lead-in whose words are known."""
    lead, start = split_lead(styled.text)
    idea = idea_of(lead) if lead else None
    return Field(idea, fold(lead), styled.trimmed(start)) if idea else None


def begins_with_label(said: str) -> bool:
    match = _BEGINS_WITH_LABEL.match(said)
    return bool(match and places_of(name_of(match[1])))


@lru_cache(maxsize=256)  # most key lines are one of a few
def split_lead(text: str) -> tuple[str, int]:
    """The lead-in, and where what it says begins."""
    match = _WITH_COLON.match(text)
    if match and idea_of(match["lead"].strip()):
        return match["lead"].strip(), match.end()
    if (dashed := _WITH_DASH.match(text)) and idea_of(lead := dashed["lead"].strip()):
        # A lone "Correct" or "Time" may well be an option.
        ideas = ideas_of(lead)[0]
        if ideas & {Idea.ANSWER, Idea.EXPLANATION}:
            return lead, dashed.end()
    plain = _WITHOUT_COLON.match(text)
    if match := plain if plain and (not match or plain.end() < match.end("lead")) else match:
        return match["lead"].strip(), match.end()
    signs = ONLY_SIGNS.match(text)
    return "", signs.end() if signs else 0
