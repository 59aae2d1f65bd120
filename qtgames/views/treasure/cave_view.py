"""The widget that shows a cave and its basket. It is told of each walk, and reports clicks."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.rules.players.player import Player
from qtgames.rules.treasure.cave import Cell
from qtgames.rules.treasure.hunt import Hunt
from qtgames.views.diamond.field.cave import Fixtures
from qtgames.views.diamond.field.effects import Flight, Score
from qtgames.views.diamond.field.gems import GEMS, Gem
from qtgames.views.diamond.field.scene import BASKET, CELL, around, centre_of, place_at
from qtgames.views.diamond.field.stage import Sprite, art
from qtgames.views.diamond.field.stage_view import StageView
from qtgames.views.scenery import SceneryThemed, is_plain
from qtgames.views.treasure.actors import LEAP_MS, STEP_MS, Crown, Loss, Pop, Walker
from qtgames.views.treasure.bat import Bat
from qtgames.views.treasure.drawing import GEM_ART, draw_obstacle, gem_names
from qtgames.views.treasure.floors import Floor, draw_board, draw_gap, floor_of, plain_floor
from qtgames.views.treasure.friend import STAND, Friend, Stand
from qtgames.views.treasure.marks import FloorMarks, Plan, TopMarks

WATCHED_STEP_MS = 420  # for a route that is not the player's own
_BETWEEN_DIAMONDS_MS = 110


class CaveView(StageView, SceneryThemed):
    """`hunt` is what it shows now. That follows the rules, one step at a time."""

    cell_clicked = Signal(object)
    friend_clicked = Signal()
    aimed = Signal(int)  # the moves to the cell under the pointer, or 0
    stepped = Signal(object, object)  # the Hunt before, and after
    rested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self._place = Place.MEADOW
        self._plan = Plan()
        self._obstacle = Sprite(around(QPointF(), CELL * 0.6), self._draw_obstacle)
        self._rocks = Fixtures(self._stage, self._obstacle)
        self._mouths = Fixtures(self._stage, art("tunnel"))
        self._crown = Crown(self._stage)
        self._floor = FloorMarks(self._stage, self._plan)
        TopMarks(self._stage, self._plan)
        self._walker, self._bat = Walker(self._stage), Bat(self._stage)
        self._stand, self._friend = Stand(self._stage), Friend(self._stage)
        self._is_aiming = self._is_at_friend = False
        self._walker.finished.connect(self._arrive)
        self._ahead = deque[Hunt]()
        self._step_ms, self._is_kept, self._total = STEP_MS, True, 0
        self._pointed: Cell | None = None

    @property
    def hunt(self) -> Hunt | None:
        return self._plan.hunt

    @property
    def is_walking(self) -> bool:
        return bool(self._ahead)

    def point_of(self, cell: Cell) -> QPointF:
        return self._stage.transform.map(centre_of(cell))

    @property
    def basket(self) -> int:
        return self._basket.count

    def dress(self, place: Place, player: Player, wand: str) -> None:
        self._walker.dress(player, wand)
        if place is not self._place:
            self._place = place
            self.theme_changed()

    @property
    def friend_point(self) -> QPointF:
        return self._stage.transform.map(STAND.center())

    def bring_friend(self, home: Place | None) -> None:
        self._stand.is_here = home is not None
        self._friend.come_from(home)

    def aim_leap(self, is_aiming: bool) -> None:
        self._is_aiming = is_aiming
        self._show_plan()

    def cheer(self, hops: int = 1) -> None:
        self._friend.cheer(hops)

    def show_hunt(self, hunt: Hunt, total: int, *, is_new: bool = False) -> None:
        """At once, and it ends whatever was moving. The basket holds the game's `total`."""
        self.halt()
        self._plan.hunt, self._total = hunt, total
        self._rocks.places, self._mouths.places = hunt.cave.rocks, hunt.cave.tunnel or ()
        self._walker.has_key = hunt.has_key and not hunt.has_opened_chest
        self._walker.put(centre_of(hunt.cell))
        self._crown.drop_on(None)
        self._bat.show_hunt(hunt, swoops=is_new)
        self._basket.fill(total)
        self._lay_gems(gem_names(hunt))
        if is_new:
            self._pop_gems_in()
            Pop(self._stage, centre_of(hunt.cell), 1)  # here you are
            self.cheer(2)
        self._show_plan()
        self.update()

    def crown(self) -> None:
        self._crown.drop_on(self._walker.position)
        Pop(self._stage, self._walker.position, 4)
        self.cheer(4)
        self._bat.sulk()

    def halt(self) -> None:
        self._ahead.clear()
        self._stage.finish()

    def walk(self, hunts: Iterable[Hunt], step_ms: int = STEP_MS, *, is_kept: bool = True) -> None:
        """After any steps that are still to be shown. What is not kept stays out of the basket."""
        was_walking, self._step_ms, self._is_kept = self.is_walking, step_ms, is_kept
        self._ahead.extend(hunts)
        if not was_walking:
            self._set_out()

    def theme_changed(self) -> None:
        self._show_plan()
        self._stage.forget(self._obstacle)
        super().theme_changed()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (is_at_friend := STAND.contains(self._in_scene(event))) != self._is_at_friend:
            self._is_at_friend = is_at_friend
            self._show_plan()
        self.point_at(self._cell_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.point_at(cell := self._cell_at(event))
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if cell:
            self.cell_clicked.emit(cell)
        elif self._stand.is_here and STAND.contains(self._in_scene(event)):
            is_repeat = event.type() == QEvent.Type.MouseButtonDblClick  # it would undo the first
            if not is_repeat:
                self.friend_clicked.emit()

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self._stage.transform.inverted()[0].map(event.position())

    def _cell_at(self, event: QMouseEvent) -> Cell | None:
        return place_at(self._in_scene(event))

    def point_at(self, cell: Cell | None) -> None:
        if cell != self._pointed:
            self._pointed = cell
            self._show_plan()

    def _show_plan(self) -> None:
        plan, hunt = self._plan, self.hunt
        if not hunt:
            return
        plan.colour, plan.is_done, plan.route = self.marker, hunt.is_done, ()
        plan.shade = QColor("black") if is_plain(self.veil) else self._colours.bed.darker(150)
        is_aiming = (self._is_aiming or hunt.must_leap) and not self.is_walking
        plan.landings = tuple(hunt.landings()) if is_aiming else ()
        self._stand.can_leap = hunt.can_leap and not plan.is_done
        self._stand.is_ready = bool(plan.landings)
        self._stand.redraw()
        if self._pointed and not plan.is_done and not self.is_walking:
            is_off = is_aiming and self._pointed not in plan.landings
            plan.route = () if is_off else hunt.route_to(self._pointed, is_leaping=is_aiming)
        if (golden := hunt.cave.golden) and golden.cell in self._gems:
            self._gems[golden.cell].size = 0.5 + 0.55 * hunt.golden_worth / golden.worth
        cost = len(plan.route) if len(plan.route) <= hunt.moves_left else 0
        is_hand = cost or (self._is_at_friend and self._stand.can_leap)
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_hand else Qt.CursorShape.ArrowCursor)
        self.aimed.emit(cost)
        self._floor.redraw()

    def _set_out(self) -> None:
        self._show_plan()
        before, after = self.hunt, self._ahead[0]
        self._walker.is_riding = False
        if before and after.cell not in after.cave.neighbours[before.cell]:
            self._walker.is_riding = True
            self._friend.carry(centre_of(before.cell), centre_of(after.cell))
        step_ms = LEAP_MS if self._walker.is_riding else self._step_ms
        if after.bat:
            self._bat.is_overhead = after.bat == after.cell
            self._bat.go(centre_of(after.bat), step_ms)
        self._walker.go(centre_of(after.cell), step_ms)

    def _arrive(self) -> None:
        if not (self._ahead and (before := self.hunt)):
            return
        after = self._plan.hunt = self._ahead.popleft()
        self._walker.has_key = after.has_key and not after.has_opened_chest
        if (gain := after.haul - before.haul) or after.has_key != before.has_key:
            self._take(self._gems.pop(after.cell), gain)
        for cell in self._gems.keys() - gem_names(after):
            Loss(gem := self._gems.pop(cell))
            gem.leave()
        self._bat.watch(before, after)
        self.stepped.emit(before, after)
        if self._ahead:
            self._set_out()
        else:
            self._show_plan()
            self.rested.emit()

    def _take(self, gem: Gem, gain: int) -> None:
        """One diamond flies to the basket for each that the gem is worth. A key is worth none."""
        Pop(self._stage, gem.centre, gain)
        if gain:
            Score(gem, gain)
            self.cheer(min(gain, 2))
        if gem.name == "chest":
            gem.name = GEMS[0]
        for index in range(gain if self._is_kept else 0):
            self._total += 1
            Flight(gem, self._basket, self._total, index * _BETWEEN_DIAMONDS_MS)
        gem.leave()

    @property
    def _colours(self) -> Floor:
        if is_plain(self.veil):
            return plain_floor(self.wall, self.tile)
        return floor_of(self._place, self.veil)

    def _sprites(self) -> list[Sprite]:
        gems = map(art, GEM_ART.values())
        return [*super()._sprites(), self._obstacle, self._walker.token, *gems]

    def _draw_backdrop(self, painter: QPainter) -> None:
        draw_board(painter, self._colours, None if is_plain(self.veil) else self._place)
        art("plinth").draw_at(painter, BASKET + QPointF(0, 112))

    def _draw_obstacle(self, painter: QPainter) -> None:
        draw_gap(painter, self._colours)
        draw_obstacle(painter, QPointF(), self._place)
