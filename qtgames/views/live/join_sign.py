"""The address and the code, small, in the corner of a lesson that is under way."""

from qtgames.views.kit.buttons import BarButton
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel, apart


def spaced_code(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


class JoinSign(Form):
    form_name = "join_sign"

    pupils_button: BarButton  # opens the list of seats
    address: FitLabel
    code: FitLabel

    def show_lesson(self, address: str, code: str, pupils: int, *, is_locked: bool) -> None:
        words = self.tr("Locked") if is_locked else self.tr("Code {code}")
        self.address.setText(address)
        # After an Arabic word, the two halves would change places.
        digits = apart(spaced_code(code)) if self.isRightToLeft() else spaced_code(code)
        self.code.setText(words.format(code=digits))
        self.pupils_button.setText(str(pupils))
