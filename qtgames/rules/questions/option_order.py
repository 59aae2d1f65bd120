"""Spots options that must not be shuffled."""

import re
from collections.abc import Sequence
from functools import cache


@cache  # compiled on first use, which keeps start-up quick
def _about_the_others() -> re.Pattern[str]:
    return re.compile(
        "|".join(
            (
                r"\b(all|none|both|neither|any|either|some|each|one|two)( of)?( the| these)?"
                r"( (answers|options|choices))? (above|below)\W*((is|are) \w+\W*)?$",
                r"\bof the (above|preceding|previous (answers|options|choices))\b",
                r"^(all|none|both|neither|any|either) of (these|them|those|the (others|options"
                r"|answers|choices))\b",
                r"^(both|neither)\W*$",
                r"^(all|both|none|neither)( \w+)? (are|is) (correct|right|true|wrong|false)\W*$",
                r"^(options?|answers?|choices?) [a-f1-6]\b",
                r"^both [1-6] and [1-6]\W*$",
                r"^(hepsi|hiçbiri|tümü|her ikisi( de)?|ikisi de)\W*$|\byukar[ıi]dakiler",
                r"\b(toutes (les|ces) réponses|aucune de(s| ces) réponses)\b|^les deux\W*$",
                r"\b(alle|keine)( der)? (oben|genannten|antworten)\b|^beides?\W*$",
                r"\b(todas|ninguna|nenhuma)( de| das)?( las| as)? anteriores\b|^amb[ao]s\W*$",
                r"(جميع|كل) ما (سبق|ذكر)|لا شيء مما|以上(都|皆|全|均)",
            )
        ),
        re.IGNORECASE,
    )


_JOINER = r"(?:\s*[,&]\s*(?:and |or )?| (?:and|or|nor|ve|veya|ile|et|ou|und|oder|y|o) )"
_LETTERS = re.compile(
    rf"(?:both |neither |either |only )?\(?[a-f]\)?(?:{_JOINER}\(?[a-f]\)?)+"
    r"(?: only| both| are (?:correct|right|true))?\W*",
    re.IGNORECASE,
)
_TRUE_AND_FALSE = {
    ("true", "false"),
    ("yes", "no"),
    ("doğru", "yanlış"),
    ("doğru", "yanliş"),  # in capitals, its ı is lost
    ("evet", "hayır"),
    ("vrai", "faux"),
    ("wahr", "falsch"),
    ("richtig", "falsch"),
    ("verdadero", "falso"),
    ("verdadeiro", "falso"),
    ("vero", "falso"),
    ("صح", "خطأ"),
    ("صحيح", "خطأ"),
    ("对", "错"),
    ("正确", "错误"),
}


def refer_to_each_other(options: Sequence[str]) -> bool:
    """As "all of the above" does, which makes sense only with every option in its place."""
    phrases = _about_the_others()
    return any(phrases.search(option) or _LETTERS.fullmatch(option) for option in options)


def true_then_false(options: Sequence[str]) -> tuple[int, int] | None:
    """Their order, if that is what the options are."""
    words = tuple(option.casefold().rstrip(".") for option in options)
    if words in _TRUE_AND_FALSE:
        return 0, 1
    return (1, 0) if words[::-1] in _TRUE_AND_FALSE else None
