"""Fills in a mode's end sheet with what was won, and leads on from a stop."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from qtgames.controllers.prizes import PrizeAnnouncer
from qtgames.controllers.shell import Shell
from qtgames.messages import translate
from qtgames.models.sound.effects import Sound
from qtgames.rules.journey.stars import NO_STARS, Stars, right_answers_needed
from qtgames.rules.journey.stops import STOPS, Stop, stop_numbered
from qtgames.rules.journey.winning import stars_won, trophies_won
from qtgames.rules.modes.learner import ModeState
from qtgames.storage.history.journal import Journal
from qtgames.storage.history.travels import stars_of_game
from qtgames.views.game.end import EndSheet
from qtgames.views.journey.takings import TakingsPanel
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import Button


class Ending(QObject):
    _state: ModeState
    _journal: Journal

    def __init__(
        self,
        app: Shell,
        sheet: EndSheet,
        prizes: PrizeAnnouncer,
        is_input_held: Callable[[], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._app, self._sheet, self._is_input_held = app, sheet, is_input_held
        self._prizes = prizes
        self._stop: Stop | None = None
        self._held = NO_STARS  # from earlier visits to the stop
        self._owners: set[int | None] = set()
        self.panel = TakingsPanel(sheet)
        sheet.takings_slot.addWidget(self.panel)
        self.next_button = Button(sheet)
        self.next_button.setProperty("kind", "go")
        self.next_button.relabel(self.tr("Next stop"), "play")
        sheet.onward_slot.addWidget(self.next_button)
        self.next_button.clicked.connect(self._open_map)
        self.panel.stars.arriving.connect(self._chime)
        self.panel.purse.landed.connect(self._clink)
        app.purse.changed.connect(self._show_balance)
        app.roster.changed.connect(self._show_next)

    def show(self, state: ModeState, journal: Journal) -> None:
        """After the sheet has been given its result."""
        self._state, self._journal = state, journal
        stop = self._stop = stop_numbered(journal.origin.stop)
        self._show_diamonds()
        trophies = (
            trophies_won(state, stop)
            if sum(not x.computer for x in state.setup.players) == 1
            else ()
        )
        self.panel.trophies.hold(trophies, is_cup=bool(stop and stop.is_race))
        self.panel.stars.setVisible(bool(stop))
        onward = (self.tr("Map"), "map") if stop == STOPS[-1] else (self.tr("Next stop"), "play")
        self.next_button.relabel(*onward)
        self.next_button.setVisible(bool(stop))
        self._sheet.home_button.setVisible(not stop)  # the map leads there
        self._show_next()
        self._sheet.show_takings()
        if not stop:
            self.panel.follow_stars()
            return
        self._sheet.lead_with(self.next_button)
        self._held = self._app.journey.travels.stars_at(stop)
        self.panel.stars.clear(self._held)
        self._bring(stars_won(state))

    def read_stars(self) -> None:
        """Mending may have brought the third."""
        journal = self._journal
        if self._stop:
            self._show_next()
            self._app.history.read(
                self._take_stars,
                lambda database: (journal, stars_of_game(database, journal.game_id)),
            )

    def _take_stars(self, found: tuple[Journal, Stars]) -> None:
        if found[0] is self._journal:
            self._bring(found[1])
            announce(self.panel, self.panel.stars.accessibleName())

    def _bring(self, won: Stars) -> None:
        answers = [each.right for each in self._state.attempts if each.seat == 0]
        self._held |= won
        well = self.tr("Good answers")
        if Stars.ANSWERED_WELL not in self._held:
            well = self.tr("Get {needed} of {count} right")
        mended = self.tr("No mistakes") if all(answers) else self.tr("Mistakes mended")
        captions = {
            Stars.FINISHED: self.tr("Finished"),
            Stars.ANSWERED_WELL: well.format(
                needed=right_answers_needed(len(answers)), count=len(answers)
            ),
            Stars.MENDED: mended if Stars.MENDED in self._held else self.tr("Mend every mistake"),
        }
        self.panel.stars.bring(won, captions)

    def _show_diamonds(self) -> None:
        pairs = zip(self._state.setup.players, self._state.learners, strict=True)
        people = [(player, learner) for player, learner in pairs if not player.computer]
        self._owners = {player.profile for player, _ in people}
        diamonds = sum(learner.diamonds for _, learner in people)
        gathered = sum(learner.gathered for _, learner in people)
        note = ""
        if len(people) > 1:
            note = " · ".join(f"{player.name} +{learner.diamonds}" for player, learner in people)
        elif gathered > diamonds:
            note = translate(
                "journey", "Right answers carry diamonds home. Yours carried {kept} of {gathered}."
            ).format(kept=diamonds, gathered=gathered)
        heading = self.tr("Your diamonds")
        if self._stop:
            heading = self.tr("{place}, stop {number}").format(
                place=self._stop.place.label, number=self._stop.number
            )
        self.panel.show_diamonds(heading, diamonds, note)
        self._app.purse.refresh()
        self._show_balance()

    def _show_next(self) -> None:
        """Off the Journey, the sheet's own strip shows the next look."""
        if not self._stop:
            self.panel.next_up.hide()
            return
        roster, travels = self._app.roster, self._app.journey.travels
        finished = max(stop.number for stop in (self._stop, *travels.stars))
        owned = roster.collection(roster.current.id)
        self.panel.next_up.show_goals(stop_numbered(finished + 1), owned, roster.current.colour)

    def _show_balance(self) -> None:
        balances = [self._app.purse.balance(each) for each in self._owners]
        self.panel.purse.show_balance(balances[0] if len(balances) == 1 else None)

    def _chime(self) -> None:
        if self.panel.isVisible():
            self._app.sounds.play(Sound.RIGHT)

    def _clink(self) -> None:
        if self.panel.isVisible():
            self._app.sounds.play(Sound.DIAMOND)

    def _open_map(self) -> None:
        if not self._is_input_held():
            self._prizes.present(self._app.open_map)
