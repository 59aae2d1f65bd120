"""What the map and the home screen's banner both show."""

from qtgames.messages import translate
from qtgames.rules.journey.travels import Travels
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.counters import DailyGoal
from qtgames.views.journey.strip import TrailStrip
from qtgames.views.journey.trail import Trail
from qtgames.views.journey.wording import stop_title
from qtgames.views.kit.buttons import BarButton, Button
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel


class JourneyPanel:
    """For a form that has these parts."""

    trail: Trail
    goal: DailyGoal
    play_button: Button

    def show_travels(self, travels: Travels, profile: Profile) -> None:
        self.trail.show_travels(travels, profile)
        stop = travels.next_stop
        label = translate("journey", "Play")
        if stop in travels.unfinished:
            label = translate("journey", "Continue")
        self.play_button.relabel(label)
        self.play_button.setAccessibleName(f"{label}: {stop_title(stop)}")


class JourneyBanner(Form, JourneyPanel):
    form_name = "journey_banner"

    trail: TrailStrip
    title: FitLabel
    map_button: BarButton

    def show_travels(self, travels: Travels, profile: Profile) -> None:
        super().show_travels(travels, profile)
        self.title.setText(stop_title(travels.next_stop))
