"""Finds the names of colours, so that "Yellow" is never written on a purple key."""

import re
import unicodedata

# A bank's language need not be the app's, so all four are looked for. None has its accents.
_COLOUR = re.compile(
    r"""\b(?:
    red|orange|yellow|green|blue|purple|violet|indigo|pink|brown|black|white|gr[ae]y|turquoise
    |kirmizi|turuncu|sari|yesil|mavi|lacivert|mor|pembe|kahverengi|siyah|beyaz|gri|turkuaz
    |(?:roj|amarill|morad|rosad|negr|blanc|anaranjad)[oa]s?
    |(?:naranja|verde|violeta|purpura|lila|rosa|turquesa)s?|(?:azul|marron|gris)(?:es)?
    |و?(?:ال)?(?:احمر|حمراء|اصفر|صفراء|اخضر|خضراء|ازرق|زرقاء|اسود|سوداء|ابيض|بيضاء
        |(?:برتقالي|بنفسجي|ارجواني|وردي|زهري|بني|رمادي)ة?)
    )\b""",
    re.VERBOSE,
)


def names_colour(text: str) -> bool:
    letters = unicodedata.normalize("NFD", text.lower().replace("ı", "i"))
    return bool(_COLOUR.search("".join(x for x in letters if not unicodedata.combining(x))))
