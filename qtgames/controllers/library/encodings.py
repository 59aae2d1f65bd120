"""Names encodings by the languages that they are for: few teachers know what cp1254 is."""

from qtgames.messages import translate


def encoding_label(encoding: str) -> str:
    languages = {
        ("cp1252", "mac-roman", "cp850"): translate("encodings", "Western"),
        ("cp1254", "mac-turkish", "cp857"): translate("encodings", "Turkish"),
        ("cp1250", "cp852", "iso8859-2"): translate("encodings", "Central European"),
        ("cp1257",): translate("encodings", "Baltic"),
        ("cp1251", "cp866", "koi8-r"): translate("encodings", "Cyrillic"),
        ("cp1253",): translate("encodings", "Greek"),
        ("cp1255",): translate("encodings", "Hebrew"),
        ("cp1256",): translate("encodings", "Arabic"),
        ("cp874",): translate("encodings", "Thai"),
        ("cp932", "euc_jis_2004"): translate("encodings", "Japanese"),
        ("cp949",): translate("encodings", "Korean"),
        ("gb18030", "big5hkscs"): translate("encodings", "Chinese"),
    }
    named = (f"{name} ({encoding})" for codes, name in languages.items() if encoding in codes)
    return next(named, encoding.upper())
