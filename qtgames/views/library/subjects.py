"""The picture for a topic, known by its name. A teacher's own "Science" gets one too."""

from qtgames.banks.drill_names import Topic, topic_labels
from qtgames.models.library.entries import fold
from qtgames.views.covers import Drawing, cover

# Each cover, and the names that get it, with no capitals or accents.
_SUBJECTS = {
    "mathematics": ("mathematics", "maths", "math", "matematik", "matematicas", "الرياضيات"),
    "science": ("science", "chemistry", "physics", "fen", "kimya", "fizik", "ciencias", "العلوم"),
    "nature": (
        *("nature", "biology", "animals", "doga", "biyoloji", "hayvanlar"),
        *("naturaleza", "الطبيعة"),
    ),
    "geography": ("geography", "cografya", "geografia", "الجغرافيا"),
    "history": ("history", "tarih", "historia", "التاريخ"),
    "language": (
        *("language", "english", "vocabulary", "turkce", "ingilizce"),
        *("lengua", "ingles", "اللغة"),
    ),
    "computing": ("computing", "computer science", "bilisim", "informatica", "الحاسوب"),
    "arts": ("arts", "art", "sanat", "arte", "الفنون"),
}
_DRILLS = {
    Topic.TABLES: "tables",
    Topic.ADDITION: "addition",
    Topic.SUBTRACTION: "subtraction",
    Topic.MULTIPLICATION: "multiplication",
    Topic.DIVISION: "division",
    Topic.SHARES: "fractions",
    Topic.EQUIVALENTS: "equivalents",
    Topic.ADDING_FRACTIONS: "addition",
    Topic.SUBTRACTING_FRACTIONS: "subtraction",
    Topic.MULTIPLYING_FRACTIONS: "multiplication",
    Topic.DIVIDING_FRACTIONS: "division",
    Topic.COUNTING: "counting",
    Topic.PIPS: "pips",
    Topic.MORE: "more",
    Topic.SHAPES: "shapes",
    Topic.PATTERNS: "patterns",
    Topic.TAKING: "taking",
    Topic.MISSING_NUMBER: "numbers",
    Topic.ODD_ONE: "odd",
    Topic.SHADOWS: "shadows",
    Topic.SIZES: "sizes",
    Topic.COLOURS: "colours",
    Topic.HALVES: "halves",
}


def subject_cover(topic: str) -> Drawing:
    labels = topic_labels()
    keys = {fold(labels[each]): key for each, key in _DRILLS.items()}
    keys |= {name: key for key, names in _SUBJECTS.items() for name in names}
    return cover(keys.get(fold(topic), ""), topic)
