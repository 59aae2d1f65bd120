"""What the rivals say. They cheer a child on, and groan only at their own bad luck."""

import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from qtgames.controllers.rivals import twists
from qtgames.controllers.rivals.banter import banter_of
from qtgames.controllers.rivals.sayings import sayings_of
from qtgames.messages import translate
from qtgames.rules.dice import FACES
from qtgames.rules.rivals.actions import Moved, RunCompleted
from qtgames.rules.rivals.cast import Rival, rival_of
from qtgames.rules.rivals.courses import COURSES, course_with
from qtgames.rules.rivals.pieces import Find
from qtgames.rules.rivals.state import RivalState
from qtgames.views.game.podium import Speech
from qtgames.views.players.rival_faces import Mood

_LEVEL = 4  # racers within so many cells are neck and neck


class Remark(NamedTuple):
    mood: Mood
    words: str
    others: tuple[str, ...] = ()  # that would do as well


class Memory:
    """What has been said in a race, so that no line comes again while another is unused."""

    def __init__(self) -> None:
        self._said: dict[str, Hashable] = {}  # each line's latest moment, the oldest first

    def choose(self, remark: Remark, moment: Hashable) -> str:
        """The same moment keeps its words, as it is shown again after a pause."""
        # A line is the same line whichever cell it names.
        lines = {re.sub(r"\d+", "", line): line for line in (remark.words, *remark.others)}
        used = [key for key in self._said if key in lines]
        if used and self._said[used[-1]] == moment:
            return lines[used[-1]]
        key = next(iter([key for key in lines if key not in used] or used))
        self._said.pop(key, None)
        self._said[key] = moment
        return lines[key]


def nearest_rival(state: RivalState, person: int) -> int | None:
    rivals = (seat for seat, player in enumerate(state.setup.players) if player.computer)
    return min(rivals, key=lambda seat: abs(state.cells[seat] - state.cells[person]), default=None)


def greeting(rival: Rival, start: RivalState) -> Remark:
    if (known := course_with(start.board, start.rules)) and known.new_twist:
        return Remark(Mood.HAPPY, twists.news(known.new_twist))
    _, *later = (course.board for course in COURSES if course.rival == rival)
    sayings = sayings_of(rival)
    return Remark(Mood.HAPPY, sayings.hello_again if start.board in later else sayings.hello)


def about_question(state: RivalState, seat: int) -> Remark:
    """From the rival in that seat."""
    if state.is_mending:
        return Remark(Mood.NEUTRAL, translate("rivals", "One to mend before the podium!"))
    if state.has_tailwind:
        return Remark(Mood.HAPPY, translate("rivals", "Come on up! The wind is behind you."))
    rival, own, other = (
        rival_of(state.setup.players[seat]),
        state.cells[seat],
        state.cells[state.turn],
    )
    assert rival
    if own == state.board.last:
        return Remark(Mood.HAPPY, translate("rivals", "I am home! Can you get here too?"))
    if state.board.last - other <= max(FACES):
        return Remark(Mood.NEUTRAL, translate("rivals", "Uh-oh. One good throw, and you are home!"))
    banter = banter_of(rival)
    if own - other > _LEVEL:
        chase = translate("rivals", "One ladder, and you could catch me!")
        has_ladder = any(foot > other for foot in state.board.ladders)
        return _one_of(state, Mood.HAPPY, (*banter.ahead, *[chase] * has_ladder))
    if other - own > _LEVEL:
        chase = translate("rivals", "Cell {cell} already? Here I come!").format(cell=other)
        return _one_of(state, Mood.NEUTRAL, (*banter.behind, chase))
    return _one_of(state, Mood.HAPPY, (*banter.level, translate("rivals", "Neck and neck!")))


def about_run(run: RunCompleted) -> Remark:
    """It stays through the throw, so there is time to read what was earned."""
    if run.diamonds:
        line = translate(
            "rivals",
            "Three in a row again! You earn {count} diamonds.",
            "Three in a row again! You earn {count} diamond.",
            run.diamonds,
        )
        return Remark(Mood.HAPPY, line)
    return Remark(
        Mood.HAPPY, translate("rivals", "Three in a row! Your shield will stop one snake.")
    )


def about_choices(state: RivalState) -> Remark | None:
    if any(move.is_shielded for move in state.choices):
        return Remark(
            Mood.NEUTRAL, translate("rivals", "Careful! That snake would use up your shield.")
        )
    return None


def about_answer(state: RivalState, rival: Rival) -> Remark:
    if state.is_right:
        praise = (
            sayings_of(rival).praise,
            translate("rivals", "Well done!"),
            translate("rivals", "You knew it!"),
            translate("rivals", "Good thinking!"),
            translate("rivals", "Keep going!")
            if state.won_in is not None
            else translate("rivals", "Now I must hurry!"),
            translate("rivals", "Brilliant!"),
        )
        return _one_of(state, Mood.HAPPY, praise)
    comfort = (
        translate("rivals", "That was a tricky one."),
        translate("rivals", "I miss some too."),
        translate("rivals", "Now we both know it!"),
    )
    return _one_of(state, Mood.NEUTRAL, comfort)


def about_person(state: RivalState, moved: Moved) -> Remark | None:
    move = moved.move
    if move.end == state.board.last:
        return Remark(Mood.HAPPY, translate("rivals", "You made it! What a race!"))
    if moved.find:
        return Remark(Mood.HAPPY, twists.cheer(moved.find))
    if not moved.dice and move.end in state.board.ladders:
        return Remark(
            Mood.NEUTRAL,
            translate("rivals", "So close! A ladder only works if a die lands you on it."),
        )
    if move.is_shielded:
        return Remark(Mood.HAPPY, translate("rivals", "What a shield!"))
    if move.end > move.landing:
        return Remark(Mood.HAPPY, translate("rivals", "Wow! Wait for me!"))
    if move.end < move.landing:
        return Remark(Mood.SAD, translate("rivals", "Oh no! You will catch up."))
    if move.bounces:
        return Remark(Mood.HAPPY, translate("rivals", "What a bounce!"))
    return Remark(Mood.HAPPY, translate("rivals", "Ooh, shiny!")) if moved.gem else None


def own_turn(state: RivalState, moved: Moved) -> Remark:
    rival = rival_of(state.setup.players[moved.seat])
    assert rival
    if not moved.dice:
        misses = (
            sayings_of(rival).oops,
            translate("rivals", "Oops! Just one step for me."),
            translate("rivals", "Hmm, I missed that one."),
        )
        return _one_of(state, Mood.SAD, misses)
    lines = (
        sayings_of(rival).go,
        translate("rivals", "Here I come!"),
        translate("rivals", "Roll, dice, roll!"),
    )
    return _one_of(state, Mood.NEUTRAL, lines)


def own_arrival(state: RivalState, moved: Moved) -> Remark | None:
    move = moved.move
    if move.end == state.board.last:
        cheering = translate("rivals", "Made it! I will cheer you home.")
        return Remark(
            Mood.HAPPY, cheering if state.rules.tailwind else translate("rivals", "Made it!")
        )
    if moved.find:
        mood = Mood.SAD if moved.find is Find.LOCKED_CHEST else Mood.HAPPY
        return Remark(mood, twists.boast(moved.find))
    if not moved.dice and move.end in state.board.snakes:
        return Remark(Mood.HAPPY, translate("rivals", "Tiptoe! One step never wakes a snake."))
    if move.is_shielded:
        return Remark(Mood.HAPPY, translate("rivals", "Phew! My shield!"))
    if move.end > move.landing:
        return Remark(Mood.HAPPY, translate("rivals", "Wheee! A ladder!"))
    if move.end < move.landing:
        return Remark(Mood.SAD, translate("rivals", "Eek! Down I go."))
    return Remark(Mood.HAPPY, translate("rivals", "Boing! I am flying!")) if move.bounces else None


def on_podium(state: RivalState) -> Speech | None:
    """From a rival who won, or else from the first rival."""
    players = state.setup.players
    for seat in (*state.winners, *state.setup.seats):
        if rival := rival_of(players[seat]):
            if seat not in state.winners:
                return Speech(players[seat], sayings_of(rival).beaten)
            if all(players[each].computer for each in state.winners):
                return Speech(players[seat], translate("rivals", "Good race! Shall we go again?"))
            return Speech(players[seat], translate("rivals", "A tie! A cup for each of us."))
    return None


def _one_of(state: RivalState, mood: Mood, lines: Sequence[str]) -> Remark:
    first = len(state.attempts) % len(lines)
    return Remark(mood, lines[first], (*lines[first + 1 :], *lines[:first]))
