"""The buttons that every game has."""

from qtgames.views.kit.buttons import BarButton, set_look
from qtgames.views.kit.form import Form


class GameBar(Form):
    form_name = "game_bar"

    home_button: BarButton
    new_button: BarButton
    pause_button: BarButton
    help_button: BarButton
    full_screen_button: BarButton

    def show_paused(self, is_paused: bool) -> None:
        self.pause_button.setText(self.tr("Resume") if is_paused else self.tr("Pause"))
        self.pause_button.setProperty("glyph", "play" if is_paused else "pause")
        set_look(self.pause_button, "kind", "gold" if is_paused else "")
