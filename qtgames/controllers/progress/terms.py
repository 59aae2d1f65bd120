"""Puts into words the terms that a game was played on, and how it went."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from qtgames.messages import translate
from qtgames.models.setup import own_presets
from qtgames.rules.house import HouseRules, Pace
from qtgames.rules.players.player import Player
from qtgames.rules.presets import Preset
from qtgames.rules.questions.question import Category
from qtgames.storage.boards import board_label
from qtgames.storage.history.games import Origin
from qtgames.views.progress.rows import apart

if TYPE_CHECKING:
    from qtgames.controllers.app import App

_MOST_TOPICS = 4


def listed(*parts: str) -> str:
    return " · ".join(apart(part) for part in parts if part)


def name_of(name: str) -> str:
    return name or translate("progress", "Guest")


def score_words(game: str, score: int) -> str:
    if game == "snakes":
        cell = translate("progress", "Cell {score}").format(score=score)
        return cell if score else translate("snakes", "Start")
    return translate("progress", "{score:,} points").format(score=score)


def board_words(name: str | None) -> str:
    if name is None:
        return ""
    text = translate("progress", "{name} board") if name else translate("progress", "Own board")
    return text.format(name=apart(board_label(name)))


def players_words(count: int) -> str:
    text = (
        translate("progress", "{count} players") if count > 1 else translate("progress", "1 player")
    )
    return text.format(count=count)


def questions_words(origin: Origin) -> str:
    selection = origin.selection
    topics = [topic or translate("progress", "No topic") for topic in selection.topics or ()]
    if len(topics) > _MOST_TOPICS:
        topics[_MOST_TOPICS - 1 :] = [f"+{len(topics) - _MOST_TOPICS + 1}"]
    levels = selection.categories if len(selection.categories) < len(Category) else ()
    practice = [translate("progress", "Practice")] if selection.practice else []
    narrowed = ", ".join(map(apart, [*topics, *(level.label for level in levels), *practice]))
    return f"{apart(origin.bank)} ({narrowed})" if narrowed else origin.bank


def handicap_words(player: Player) -> str:
    parts = []
    if player.difficulty:
        parts += [translate("progress", "{level} only").format(level=player.difficulty.label)]
    if player.answer_seconds is not None:
        parts += [_question_clock(player.answer_seconds)]
    return ", ".join(parts)


def rules_words(app: "App", game: str, rules: HouseRules) -> str:
    """A preset's name, or else each rule that differs from the classic ones."""
    own = own_presets(app.settings, game)
    presets: Sequence[Preset] = [
        *app.games[game].presets,
        *(Preset("", name, "", each) for name, each in own.items() if isinstance(each, HouseRules)),
    ]
    for preset in presets:
        if preset.rules == rules:
            return translate("progress", "{name} rules").format(name=apart(preset.name))
    for preset in presets:  # the minutes go with the number of players
        if replace(preset.rules, game_minutes=rules.game_minutes) == rules:
            text = translate("progress", "{name} rules, {clock}")
            return text.format(name=apart(preset.name), clock=_game_clock(rules.game_minutes))
    changes = ", ".join(_changes(rules))
    return translate("progress", "House rules: {changes}").format(changes=changes)


def _game_clock(minutes: int) -> str:
    text = translate("progress", "{count} min") if minutes else translate("progress", "no clock")
    return text.format(count=minutes)


def _question_clock(seconds: int) -> str:
    if not seconds:
        return translate("progress", "no question clock")
    return translate("progress", "{count} s to answer").format(count=seconds)


def _changes(rules: HouseRules) -> Iterator[str]:
    phrases = {
        "game_minutes": _game_clock(rules.game_minutes),
        "question_seconds": _question_clock(rules.question_seconds),
        "answer_to_roll": translate("progress", "answer to roll"),
        "repeat_bonus": translate("progress", "no repeat bonus"),
        "exact_finish": translate("progress", "no exact finish"),
        "question_steps": translate("progress", "a ? moves {value}"),
        "jumps_after_question": translate("progress", "snakes and ladders act after a ?"),
        "everyone_answers": translate("progress", "everyone answers"),
        "equal_turns": translate("progress", "equal turns"),
        "teacher_led": translate("progress", "led by a teacher"),
        "pace": translate("progress", "1 s a point")
        if rules.pace is Pace.ONE_SECOND
        else translate("progress", "1 s for 3 points"),
        "question_limit": translate("progress", "questions a turn: {value}"),
        "rounds": translate("progress", "{value} rounds"),
        "streak_bonus": translate("progress", "streak bonus"),
        "rocks": translate("progress", "rocks: {value}"),
    }
    for name, phrase in phrases.items():
        if (value := getattr(rules, name)) != getattr(HouseRules(), name):
            yield phrase.format(value=value)
