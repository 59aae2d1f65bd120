"""Sells looks to the chosen player, and puts them on."""

from collections.abc import Callable
from dataclasses import replace

from qtgames.controllers.shell import ScreenController, Shell
from qtgames.models.sound.effects import Sound
from qtgames.rules.players.prizes import PRIZES, Prize, PrizeKind
from qtgames.rules.players.shop import offered_colour
from qtgames.views.players.shop import ShopScreen


class ShopController(ScreenController):
    """A click on a look only shows it, or wears one that is owned. Only the button spends."""

    view: ShopScreen

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = ShopScreen()
        self._shown = PRIZES[0]
        self._colour = app.roster.current.colour  # in which `_shown` is tried on
        self._back: Callable[[], None] = app.go_home
        view.picked.connect(self._pick)
        view.colours.picked.connect(self._pick_colour)
        view.act_button.clicked.connect(self._act)
        view.back_button.clicked.connect(self._go_back)
        view.escaped.connect(self._go_back)
        app.roster.changed.connect(self._show)
        app.purse.changed.connect(self._show)
        app.purse.refused.connect(self._say_refused)

    def open(self, back: Callable[[], None]) -> None:
        """On what they wear, so that a stray click finds nothing to buy."""
        self._back, self._shown = back, self.app.roster.current.look(PrizeKind.TOKEN)
        self._colour = self.app.roster.current.colour
        self._show()

    def _show(self) -> None:
        if self.app.current is self:
            profile = self.app.roster.current
            owned = self.app.roster.collection(profile.id)
            balance = self.app.purse.balance(profile.id)
            self.view.show_shop(profile, owned, balance, self._shown, self._colour)

    def _pick(self, prize: Prize) -> None:
        if prize != self._shown:
            self._shown, self._colour = prize, offered_colour(prize, self.app.roster.current)
        self._try_on()

    def _pick_colour(self, colour: str) -> None:
        self._colour = colour
        self._try_on()

    def _try_on(self) -> None:
        roster = self.app.roster
        if self._shown in roster.collection(roster.current.id):
            self._wear()
        self._show()

    def _act(self) -> None:
        profile = self.app.roster.current
        if self._shown in self.app.roster.collection(profile.id):
            self._wear()
        elif self.app.purse.buy(profile, self._shown):
            self.app.sounds.play(Sound.WIN)
            self.view.celebrate(self._shown)

    def _wear(self) -> None:
        dressed = self.app.roster.current.wearing(self._shown)
        self.app.roster.update(replace(dressed, colour=self._colour))
        self.app.sounds.play(Sound.DIAMOND)
        self.view.stage.hop()
        self.view.token.jump()

    def _say_refused(self, _: object, prize: Prize) -> None:
        self.app.alert(
            self.tr("“{prize}” was not bought").format(prize=prize.name),
            self.tr("The diamonds had been spent in another window."),
        )

    def _go_back(self) -> None:
        self._back()
