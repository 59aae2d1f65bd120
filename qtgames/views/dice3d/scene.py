"""What one frame shows. The tray fills it in, and either canvas draws it."""

from dataclasses import dataclass, field

from PySide6.QtGui import QColor, QImage, QRegion

from qtgames.views.dice3d.camera import Shot
from qtgames.views.dice3d.shadow import Shadow


@dataclass(frozen=True)
class Die:
    shot: Shot
    shadow: Shadow
    face: QColor
    pips: QColor


@dataclass
class Scene:
    ground: QImage = field(default_factory=QImage)
    dice: list[Die] = field(default_factory=list)

    def covered(self) -> QRegion:
        """All that differs from the empty tray."""
        region = QRegion()
        for die in self.dice:
            region += (die.shot.bounds | die.shadow.bounds).toAlignedRect().adjusted(-2, -2, 2, 2)
        return region
