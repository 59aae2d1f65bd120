"""Spells a list's number in the letters or digits that the document asks for."""

from qtgames.banks.markup.lists import roman

_LARGEST = 3999
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"
_CHINESE_DIGITS = "〇一二三四五六七八九"

# By Word's names. After its last letter an alphabet starts again with each letter twice.
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "russianLower": _RUSSIAN,
    "russianUpper": _RUSSIAN.upper(),
    "greekLower": "αβγδεζηθικλμνξοπρστυφχψω",
    "greekUpper": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "turkishLower": "abcçdefgğhıijklmnoöprsştuüvyz",
    "turkishUpper": "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    "arabicAlpha": "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "arabicAbjad": "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
    "hebrew2": "אבגדהוזחטיכלמנסעפצקרשת",
    "hindiVowels": "कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",  # Word has these two the wrong way round
    "hindiConsonants": "अआइईउऊऋऌऍऎएऐऑऒओऔ",
    "thaiLetters": "กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ",
    "ganada": "가나다라마바사아자차카타파하",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
    "aiueoFullWidth": "アイウエオカキクケコサシスセソタチツテト",
    "aiueo": "ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄ",
    "irohaFullWidth": "イロハニホヘトチリヌルヲワカヨタレソツネ",
    "iroha": "ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈ",
}
# After its last sign a series goes on in ordinary digits.
_SERIES = {
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "ideographEnclosedCircle": "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "chineseLegalSimplified": "壹贰叁肆伍陆柒捌玖拾",
    "ideographLegalTraditional": "壹貳參肆伍陸柒捌玖拾",
    "hebrew1": "אבגדהוזחטי",
}
_DIGITS = {
    "decimalFullWidth": "０１２３４５６７８９",
    "decimalFullWidth2": "０１２３４５６７８９",
    "arabicDigits": "٠١٢٣٤٥٦٧٨٩",
    "persianDigits": "۰۱۲۳۴۵۶۷۸۹",
    "hindiNumbers": "०१२३४५६७८९",
    "thaiNumbers": "๐๑๒๓๔๕๖๗๘๙",
    "ideographDigital": _CHINESE_DIGITS,
    "taiwaneseDigital": _CHINESE_DIGITS,
}
_PATTERNS = {
    "none": "",
    "decimalZero": "{:02}",
    "decimalEnclosedParen": "({})",
    "decimalEnclosedFullstop": "{}.",
    "numberInDash": "- {} -",
}
_COUNTING = ("chineseCounting", "japaneseCounting", "taiwaneseCounting")


def spelled(number: int, style: str) -> str:
    """A style that is not known gives ordinary digits."""
    if style in _PATTERNS:
        return _PATTERNS[style].format(number)
    if style in _DIGITS:
        return str(number).translate(str.maketrans("0123456789", _DIGITS[style]))
    if not 0 < number <= _LARGEST:
        return str(number)
    if letters := _ALPHABETS.get(style):
        rounds, place = divmod(number - 1, len(letters))
        return letters[place] * (rounds + 1)
    if style in ("lowerRoman", "upperRoman"):
        return roman(number).upper() if style == "upperRoman" else roman(number)
    if style.startswith(_COUNTING):
        return _counted_in_chinese(number)
    return _SERIES.get(style, "")[number - 1 : number] or str(number)


def style_like(sample: str) -> str:
    """The style that begins as a sample such as "i" or "α, β, γ, ..." does."""
    shown = [each.strip() for each in sample.split(",") if each.strip(" .…")][:4]
    styles = (
        "lowerRoman",
        "upperRoman",
        *_ALPHABETS,
        *_SERIES,
        _COUNTING[0],
        *_DIGITS,
        "decimalZero",
    )
    for count in (4, 1):  # alphabets that begin alike differ by their fourth letter
        for style in styles:
            if shown and all(spelled(at, style) == one for at, one in enumerate(shown[:count], 1)):
                return style
    return "decimal"


def _counted_in_chinese(number: int) -> str:
    places = zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    text = "".join(_CHINESE_DIGITS[int(digit)] + unit * (digit != "0") for digit, unit in places)
    text = text.strip("〇").replace("〇〇", "〇").replace("〇", "零")
    return text[1:] if 10 <= number < 20 else text
