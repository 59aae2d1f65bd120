"""What a drill's questions and topics are stored as, and their wording in the present language.

A question's id is its topic's key and its expression: `drill:addition:12 + 7`. Histories and
settings hold both, so neither may ever change.
"""

from enum import StrEnum

from qtgames.messages import translate

FIRST_DRILL_BANKS = ("tables", "operations", "fractions")  # those of the first release
DRILL_BANKS = (*FIRST_DRILL_BANKS, "sums")
GENERATED_BANKS = (*DRILL_BANKS, "ages-4-6")


class Topic(StrEnum):
    TABLES = "drill:tables"
    ADDITION = "drill:addition"
    SUBTRACTION = "drill:subtraction"
    MULTIPLICATION = "drill:multiplication"
    DIVISION = "drill:division"
    SHARES = "drill:fractions-of-amounts"
    EQUIVALENTS = "drill:equivalent-fractions"
    ADDING_FRACTIONS = "drill:adding-fractions"
    SUBTRACTING_FRACTIONS = "drill:subtracting-fractions"
    MULTIPLYING_FRACTIONS = "drill:multiplying-fractions"
    DIVIDING_FRACTIONS = "drill:dividing-fractions"
    COUNTING = "drill:counting"
    PIPS = "drill:pips"
    MORE = "drill:more"
    SHAPES = "drill:shapes"
    PATTERNS = "drill:patterns"
    TAKING = "drill:taking-away"
    MISSING_NUMBER = "drill:missing-number"
    ODD_ONE = "drill:odd-one-out"
    SHADOWS = "drill:shadows"
    SIZES = "drill:sizes"
    COLOURS = "drill:colours"
    HALVES = "drill:halves"


def drill_id(topic: Topic, expression: str) -> str:
    return f"{topic}:{expression}"


def expression_of(question_id: str) -> str:
    return question_id.rpartition(":")[2]


def question_text(expression: str) -> str:
    part, is_share, whole = expression.partition(" of ")
    if is_share:
        return translate("drills", "What is {part} of {whole}?").format(part=part, whole=whole)
    if "?" in expression:
        text = translate("drills", "Find the missing number: {equation}")
        return text.format(equation=expression)
    return translate("drills", "What is {expression}?").format(expression=expression)


def topic_labels() -> dict[str, str]:
    """By key. Any other bank's topic is its own label."""
    return {
        Topic.TABLES: translate("drills", "Times tables"),
        Topic.ADDITION: translate("drills", "Addition"),
        Topic.SUBTRACTION: translate("drills", "Subtraction"),
        Topic.MULTIPLICATION: translate("drills", "Multiplication"),
        Topic.DIVISION: translate("drills", "Division"),
        Topic.SHARES: translate("drills", "Fractions of amounts"),
        Topic.EQUIVALENTS: translate("drills", "Equivalent fractions"),
        Topic.ADDING_FRACTIONS: translate("drills", "Adding fractions"),
        Topic.SUBTRACTING_FRACTIONS: translate("drills", "Subtracting fractions"),
        Topic.MULTIPLYING_FRACTIONS: translate("drills", "Multiplying fractions"),
        Topic.DIVIDING_FRACTIONS: translate("drills", "Dividing fractions"),
        Topic.COUNTING: translate("drills", "Counting"),
        Topic.PIPS: translate("drills", "Adding dots"),
        Topic.MORE: translate("drills", "Which has more?"),
        Topic.SHAPES: translate("drills", "Shapes"),
        Topic.PATTERNS: translate("drills", "Patterns"),
        Topic.TAKING: translate("drills", "Taking away"),
        Topic.MISSING_NUMBER: translate("drills", "Missing numbers"),
        Topic.ODD_ONE: translate("drills", "Odd one out"),
        Topic.SHADOWS: translate("drills", "Shadows"),
        Topic.SIZES: translate("drills", "Big and small"),
        Topic.COLOURS: translate("drills", "Colours"),
        Topic.HALVES: translate("drills", "Missing halves"),
    }


def labels_of(topics: tuple[str, ...] | None) -> tuple[str, ...]:
    labels = topic_labels() if topics else {}  # the high scores ask for hundreds of tables
    return tuple(labels.get(topic, topic) for topic in topics or ())
