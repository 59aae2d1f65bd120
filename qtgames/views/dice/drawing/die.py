"""One die in one frame. Either renderer makes a picture of it."""

from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from qtgames.views.dice.drawing.camera import Shot
from qtgames.views.dice.drawing.shadow import Shadow


@dataclass(frozen=True)
class Die:
    shot: Shot
    shadow: Shadow
    face: QColor
    pips: QColor

    @property
    def area(self) -> QRect:
        """Where its picture goes."""
        return self.shot.bounds.toAlignedRect()

    @property
    def reach(self) -> QRect:
        """All that it changes of the empty tray."""
        return (self.shot.bounds | self.shadow.bounds).toAlignedRect().adjusted(-2, -2, 2, 2)
