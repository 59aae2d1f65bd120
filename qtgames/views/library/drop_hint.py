"""What covers the window while a file is dragged over it."""

from qtgames.views.kit.overlay import Overlay


class DropHint(Overlay):
    form_name = "drop_hint"

    def appear(self) -> None:
        """It leaves the focus where it is, for the file may yet be dragged away."""
        self.cover(self.window().focusWidget())
