"""What a pupil's device is sent. It holds no key before their answer, and no other pupil's game."""

from PySide6.QtCore import QObject, Signal

from qtgames.live.prompts import Json, Publish, answer_json
from qtgames.messages import translate
from qtgames.models.live.hoard.cave_views import CaveJson
from qtgames.models.live.hoard.question_views import QuestionViews
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.live.hoard.trail import Trail
from qtgames.rules.live.seats import Seat
from qtgames.rules.treasure import wording
from qtgames.rules.treasure.cave import Route
from qtgames.rules.treasure.hunt import Hunt
from qtgames.rules.treasure.state import MOVES_FOR_RIGHT, MOVES_FOR_WRONG

SCREEN = "hoard"


class DeviceViews(QObject):
    changed = Signal(object)  # the pupils whose questions may be ready now

    def __init__(self, publish: Publish, parent: QObject) -> None:
        super().__init__(parent)
        self.questions = QuestionViews(publish, self)
        self.questions.made.connect(self._show_waiting)
        self._waiting: set[int] = set()
        self._caves: dict[int, CaveJson] = {}

    def aim(self, pupil: int, hunt: Hunt, route: Route) -> None:
        """It is shown until they walk, and is not stored."""
        self._cave_of(pupil, hunt).aim = hunt, route

    def view(self, state: HoardState, seat: Seat, *, is_paused: bool) -> Json:
        trail = state.trails.get(seat.number) or Trail.begin(0)  # who came after the end
        view: Json = {
            "screen": SCREEN,
            "paused": is_paused,
            "number": trail.number,
            "place": trail.place.value,
            "gathered": trail.learner.gathered,
            "goals": len(state.goal.reached),
        }
        if state.is_over or trail.is_over:
            return view | {"end": _end(state, trail, seat)}
        view["onward"] = wording.next_label(trail)
        if trail.hunt:
            return view | self._cave(trail, trail.hunt, seat.number)
        return view | self._question(trail, seat.number)

    def _question(self, trail: Trail, pupil: int) -> Json:
        asked = trail.round
        if not (asked and asked.card):
            return {}
        asking = self.questions.asking(asked.card, trail.number, is_answered=not asked.is_open)
        if not asking:
            self._waiting.add(pupil)
            return {}
        asking |= {"moves": trail.moves, "can_skip": trail.can_skip}
        if asked.is_open:
            return asking | {"caption": _question_line(trail)}
        (attempt,) = asked.attempts
        bought = MOVES_FOR_RIGHT if attempt.right else MOVES_FOR_WRONG
        return asking | {
            "caption": wording.verdict(trail, attempt.right, bought),
            "response": answer_json(attempt.answer),
            "right": attempt.right,
            "wait_ms": trail.learner.look_ms,
        }

    def _cave(self, trail: Trail, hunt: Hunt, pupil: int) -> Json:
        cave = self._cave_of(pupil, hunt).of(hunt, trail.best)
        if hunt.is_done:
            best = sum(step["gain"] for step in cave["best"])
            caption = wording.haul_line(trail, hunt.haul, best)
            return {"cave": cave, "caption": caption, "is_perfect": hunt.haul == best}
        twist = wording.twist_to_explain(trail)
        tip = {"twist": twist.value, "caption": wording.twist_line(twist)} if twist else {}
        return {"cave": cave, **tip}

    def _cave_of(self, pupil: int, hunt: Hunt) -> CaveJson:
        if pupil not in self._caves or self._caves[pupil].cave is not hunt.cave:
            self._caves[pupil] = CaveJson(hunt)
        return self._caves[pupil]

    def _show_waiting(self) -> None:
        waiting, self._waiting = self._waiting, set()
        self.changed.emit(waiting)


def _question_line(trail: Trail) -> str:
    if not trail.quota:
        return wording.question_line(trail)
    line = translate("diamond", "Question {number} of {count}")
    return line.format(number=len(trail.asked), count=trail.quota)


def _end(state: HoardState, trail: Trail, seat: Seat) -> Json:
    return {
        "right": sum(trail.rights),
        "answers": len(trail.rights),
        "unanswered": max(0, trail.quota - len(trail.rights)),
        "is_marked": bool(trail.quota),
        "diamonds": trail.learner.diamonds if seat.profile else None,
        "hoard": state.hoard if state.is_over else None,  # until then it would soon be out of date
    }
