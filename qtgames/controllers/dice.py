"""Connects Roll Two Dice to its screen."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QLocale, Qt

from qtgames.controllers.game.controller import GameController
from qtgames.controllers.shell import Shell
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.models.dice import DiceModel
from qtgames.models.sound.effects import Sound
from qtgames.rules.dice import SHAKE_MS
from qtgames.storage.settings import Intro
from qtgames.views.dice.console_colours import dice_paints
from qtgames.views.dice.screen import DiceScreen
from qtgames.views.game.end import Result
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.notes import Note

_MANY_ROLLS = 100
# Pressed on the way to something else, such as Shift+Tab or Alt+F4.
_MODIFIER_KEYS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
)


class DiceController(GameController):
    view: DiceScreen

    def __init__(self, app: Shell) -> None:
        super().__init__(app, view := DiceScreen())
        self.model = DiceModel(self)
        self._given_intro = app.launch.intro
        self.model.thrown.connect(self._show_throw)
        self.model.landed.connect(self._show_roll)
        view.tray.settled.connect(self.model.land)
        view.tray.clicked.connect(self._roll)
        view.go_button.clicked.connect(self._roll)
        view.many_button.clicked.connect(self._roll_many)
        view.finish_button.clicked.connect(self._end)
        view.intro.edited.connect(self._keep_intro)

    def leave(self) -> None:
        super().leave()
        self.view.intro.report_changes()
        self.view.tray.stop()

    def _begin(self) -> None:
        self.model.restart(Random(self.app.new_seed()))
        colours = self.app.launch.dice_colours or self.app.preferences.values.dice_colours
        self.view.tray.set_dice(dice_paints(colours))
        self.view.tray.show_values([5, 2])
        self.view.hourglass.hide()
        self.view.total.setText(self.tr("Ready to roll"))
        self.view.message.setText(self.tr("Press any key to continue..."))
        self.view.intro.show_intro(self._given_intro or self.app.settings.intro)
        self.view.side.setCurrentWidget(self.view.intro_page)

    def _help(self) -> Sequence[Note]:
        return (
            Note(
                "dice",
                self.tr("Roll"),
                self.tr(
                    "Press any key, or click the dice. Each die is as likely to show one number "
                    "as another."
                ),
            ),
            Note(
                "chart",
                self.tr("Watch the sums"),
                self.tr(
                    "Of the 36 ways that two dice can fall, six make 7, and only one makes 2. The"
                    " lines on the chart mark each sum’s exact odds."
                ),
            ),
            Note(
                "star",
                self.tr("Are the dice fair?"),
                self.tr(
                    "A few rolls can look like anything. Press Roll 100 a few times, and watch "
                    "the bars close in on the lines."
                ),
            ),
            Note(
                "home",
                self.tr("Leave"),
                self.tr("Finish sums up your rolls. Esc goes to the home screen."),
            ),
        )

    def _on_key(self, key: int) -> None:
        if key == Qt.Key.Key_Escape:
            self.app.go_home()
        elif self.view.intro.is_being_typed_in:
            if key in ENTER_KEYS:  # a text box also passes on other keys that it has no use for
                self._roll()
        elif key not in _MODIFIER_KEYS:
            self._roll()

    def _keep_intro(self, intro: Intro) -> None:
        self._given_intro = None
        self.app.settings.set("intro", intro)

    def _roll(self) -> None:
        self._throw(1)

    def _roll_many(self) -> None:
        self._throw(_MANY_ROLLS)

    def _throw(self, times: int) -> None:
        if not self._is_input_held:
            self._hold_input()
            self.model.roll(times)

    def _show_throw(self, values: tuple[int, int]) -> None:
        view = self.view
        if not self.model.sums:  # the first throw hides the intro, which may have the keyboard
            view.take_focus()
        view.side.setCurrentWidget(view.chart_page)
        view.hourglass.show()
        view.total.setText(self.tr("Shaking dice now..."))
        view.message.setText("")
        self._show_sums()
        self.app.sounds.play(Sound.DIE)
        view.tray.throw(values, SHAKE_MS)

    def _show_roll(self) -> None:
        first, second = self.model.values
        self.view.hourglass.hide()
        self.view.total.setText(total := f"{first} + {second} = {first + second}")
        self.view.message.setText(self.tr("Hit ESC to exit, any other key to roll again..."))
        announce(self.view, total)
        self._show_sums()

    def _show_sums(self) -> None:
        sums = self.model.sums
        self.view.chart_title.setText(
            translate("dice", "{count:,} rolls so far", "{count:,} roll so far", sums.total())
        )
        self.view.chart.show_sums(sums, sum(self.model.values))

    def _end(self) -> None:
        self.view.tray.stop()
        self.model.land()
        sums = self.model.sums
        commonest = list_text(
            str(total) for total in sorted(sums) if sums[total] == max(sums.values())
        )
        mean = sum(total * times for total, times in sums.items()) / sums.total()
        average = QLocale().toString(mean, "f", 1)
        text = self.tr(
            "Most often: {commonest}. Average: {average}.\nIn the long run, fair dice give 7 "
            "for both."
        )
        title = translate("dice", "{count:,} rolls", "{count:,} roll", sums.total())
        self._finish(Result(title, text.format(commonest=commonest, average=average), "trophy"))
