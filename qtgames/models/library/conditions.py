"""What the screens say of a bank that is not as it was saved."""

from qtgames.messages import translate
from qtgames.storage.banks import Condition


def condition_label(condition: Condition) -> str:
    """A few words to put beside its name. Empty if nothing is known to be wrong."""
    return {
        Condition.CHANGED: translate("library", "Changed outside qtgames"),
        Condition.DAMAGED: translate("library", "Damaged"),
        Condition.MISSING: translate("library", "File missing"),
        Condition.UNREADABLE: translate("library", "Cannot be read"),
        Condition.BAD_LABEL: translate("library", "Name cannot be read"),
        Condition.NEWER: translate("library", "Needs a newer qtgames"),
    }.get(condition, "")
