"""The Journey's map."""

from functools import cached_property

from qtgames.controllers.journey.guide import Guide
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.games.journey import JOURNEY
from qtgames.models.sound.effects import Sound
from qtgames.rules.journey.stops import PLACES, Stop
from qtgames.rules.journey.story import ends_place, friends_of, place_in_need
from qtgames.rules.modes.places import Place
from qtgames.views.journey.finale import Finale
from qtgames.views.journey.map import MapScreen
from qtgames.views.journey.story_trail import Touched

_VOICES = {
    Touched.ANIMAL: (Sound.BAT, Sound.STEP, Sound.DIAMOND),
    Touched.GIFT: (Sound.CHAIN, Sound.RIGHT, Sound.DIAMOND, Sound.LADDER, Sound.BAT, Sound.SHIELD),
    Touched.FRIEND: (Sound.BAT,),
    Touched.OUTLINE: (Sound.TICK,),
}


class MapController(ScreenController):
    view: MapScreen

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = MapScreen()
        app.journey.changed.connect(self._bring_gift)  # before the guide sets the token walking
        self._guide = Guide(self, self.view, self.view.purse_button)
        self.view.home_button.clicked.connect(app.go_home)
        self.view.escaped.connect(app.go_home)
        self.view.questions_button.clicked.connect(self._choose_questions)
        app.library.changed.connect(self._show_questions)
        self.view.trail.appeared.connect(self._chime)
        self.view.trail.brought.connect(self._after_gift)
        self.view.trail.touched.connect(self._answer_touch)

    @cached_property
    def finale(self) -> Finale:
        finale = Finale(self.view)
        finale.go_button.clicked.connect(self._end_finale)
        finale.escaped.connect(self._end_finale)
        finale.party.touched.connect(self._voice_gift)
        return finale

    def enter(self) -> None:
        self._show_questions()
        self._bring_gift()
        self._guide.enter()

    def leave(self) -> None:
        self._guide.leave()
        if "finale" in vars(self):
            self.finale.uncover()

    def _bring_gift(self) -> None:
        if self.app.current is self and (stop := self.app.journey.take_newly_finished()):
            self.view.trail.bring(stop)

    def _chime(self) -> None:
        self.app.sounds.play(Sound.SHIELD)

    def _after_gift(self, stop: Stop) -> None:
        if ends_place(stop):
            self._celebrate(stop.place, place_in_need(stop.place, self.app.journey.travels))
        else:
            self.view.trail.carry_on()

    def _celebrate(self, place: Place | None, in_need: Place | None = None) -> None:
        self.app.sounds.play(Sound.WIN)
        self.finale.celebrate(place, in_need, self.app.roster.current)

    def _end_finale(self) -> None:
        if self.finale.party.place is PLACES[-1]:
            self._celebrate(None)
            return
        self.finale.uncover()
        self.view.play_button.setFocus()
        if self.view.trail.is_walking:
            self.view.trail.carry_on()

    def _answer_touch(self, kind: Touched, index: int) -> None:
        """The friend of a finished place holds its party again."""
        trail = self.view.trail
        is_finished = PLACES[trail.page] in friends_of(trail.travels) and not trail.is_walking
        if kind is Touched.FRIEND and is_finished:
            self._celebrate(PLACES[trail.page])
        else:
            self.app.sounds.play(_VOICES[kind][index % len(_VOICES[kind])])

    def _voice_gift(self, index: int) -> None:
        self._answer_touch(Touched.GIFT, index)

    def _show_questions(self) -> None:
        bank = self.app.library.describe(JOURNEY)
        self.view.questions_button.relabel(bank)
        self.view.questions_button.setAccessibleName(self.tr("Questions: {bank}").format(bank=bank))

    def _choose_questions(self) -> None:
        self.app.choose_questions(JOURNEY)
