"""Tells people of the prizes that they have unlocked, once, and puts them on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtgames.controllers.shell import Shell
from qtgames.models.players import Earnings, right_answer_counts
from qtgames.models.sound.effects import Sound
from qtgames.rules.players.prizes import Prize, PrizeKind
from qtgames.rules.players.profile import Profile
from qtgames.rules.players.seating import with_token_given
from qtgames.rules.setup import GameSetup
from qtgames.views.kit.announce import announce
from qtgames.views.players.rewards import Rewards

if TYPE_CHECKING:
    from qtgames.views.players.unlock import UnlockSheet


class PrizeAnnouncer(QObject):
    presented = Signal()  # the last new look has been shown, and some may now be worn

    def __init__(self, app: Shell, view: Rewards, screen: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._app = app
        self._view, self._screen = view, screen
        self._is_open = self._is_presented = self._has_strip = False
        self._waiting: list[tuple[int | None, Prize]] = []
        self._then: Callable[[], None] | None = None
        self._earnings: list[Earnings] = []
        view.hide()

    def open(self, people: Sequence[Profile], *, has_strip: bool = True) -> None:
        """Without the strip, nothing shows until `present`."""
        self._is_open, self._has_strip = True, has_strip
        self._app.history.read(self._show, right_answer_counts, people)

    def close(self) -> None:
        """Call while the view still shows: only what could be seen counts as told."""
        roster = self._app.roster
        was_seen = self._view.isVisible() or (self._is_presented and not self._waiting)
        seen = self._with_prizes() if was_seen else []
        if self._is_presented:
            self.sheet.uncover()
        self._is_open = self._is_presented = False
        self._earnings, self._waiting = [], []
        self._view.hide()
        for each in seen:
            roster.update(replace(roster.find(each.profile.id), announced_at=each.after))

    def show_all(self) -> None:
        self.present(None)

    def present(self, then: Callable[[], None] | None) -> None:
        """Shows each new look in turn, large, to be worn or not. `then` follows the last."""
        self._waiting = [(x.profile.id, prize) for x in self._with_prizes() for prize in x.unlocked]
        self._then = then
        self._app.purse.refresh()  # a look that was bought may just have been paid back
        self._present_next()

    @cached_property
    def sheet(self) -> "UnlockSheet":
        from qtgames.views.players.unlock import UnlockSheet

        sheet = UnlockSheet(self._screen)
        sheet.wear_button.clicked.connect(self._wear)
        sheet.later_button.clicked.connect(self._pass_over)
        sheet.thanks_button.clicked.connect(self._pass_over)
        sheet.escaped.connect(self._pass_over)
        return sheet

    def _present_next(self) -> None:
        if self._waiting:
            owner, prize = self._waiting[0]
            is_bought = prize in self._app.purse.bought(owner)
            show = self.sheet.show_refund if is_bought else self.sheet.show_prize
            show(prize, self._app.roster.find(owner))
            self._app.sounds.play(Sound.LADDER)
            self._is_presented = True
            return
        if self._is_presented:
            self.sheet.uncover()
            self.presented.emit()
        if self._then:
            self._then()

    def _wear(self) -> None:
        owner, prize = self._waiting[0]
        if (profile := self._app.roster.find(owner)).id == owner:
            self._app.roster.update(profile.wearing(prize))
        self._earnings = [
            replace(x, profile=x.profile.wearing(prize)) if x.profile.id == owner else x
            for x in self._earnings
        ]
        self._app.sounds.play(Sound.DIAMOND)
        self._pass_over()

    def _pass_over(self) -> None:
        del self._waiting[0]
        self._present_next()

    def seated_again(self, setup: GameSetup) -> GameSetup:
        """With the new tokens that are now worn. Of several guests, the first gets theirs."""
        seats = setup.players
        for each in self._with_prizes():
            if (token := each.profile.look(PrizeKind.TOKEN)) in each.unlocked:
                seats = with_token_given(seats, each.profile.id, token.key)
        return replace(setup, players=seats)

    def _with_prizes(self) -> list[Earnings]:
        """But for anyone whom another window has deleted, who would be taken for the guest."""
        return [
            each
            for each in self._earnings
            if each.unlocked and self._app.roster.find(each.profile.id).id == each.profile.id
        ]

    def _show(self, counts: dict[int | None, int]) -> None:
        if self._is_open:
            earnings = [self._app.roster.earnings(*each) for each in counts.items()]
            if not self._has_strip:
                self._earnings = earnings
            elif earnings != self._earnings:
                told = [each.unlocked for each in self._with_prizes()]
                self._earnings = earnings
                self._view.show_earnings(earnings)
                announce(self._view, self._view.names.text())
                is_news = [each.unlocked for each in self._with_prizes()] != told
                if is_news and self._app.window.isVisible():
                    self._view.celebrate()
                    self._app.sounds.play(Sound.LADDER)
