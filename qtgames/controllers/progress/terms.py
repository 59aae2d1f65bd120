"""Puts into words the terms that a game was played on, and how it went."""

from collections.abc import Mapping

from qtgames.banks.drill_names import labels_of
from qtgames.conventions import list_text
from qtgames.games.description import QuizGame
from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.players.player import Player
from qtgames.rules.questions.category import Category
from qtgames.rules.teach.syllabus import Source
from qtgames.storage.bank_keys import key_in_history
from qtgames.storage.boards import board_label
from qtgames.storage.history.games import Origin
from qtgames.storage.house_rules import own_presets
from qtgames.storage.settings import Settings
from qtgames.views.kit.text import apart

_MOST_TOPICS = 4


def listed(*parts: str) -> str:
    return " · ".join(apart(part) for part in parts if part)


def name_of(name: str) -> str:
    return name or translate("progress", "Guest")


def board_words(name: str | None) -> str:
    if name is None:
        return ""
    text = translate("progress", "{name} board") if name else translate("progress", "Own board")
    return text.format(name=apart(board_label(name)))


def players_words(count: int) -> str:
    return translate("progress", "{count} players", "{count} player", count)


def questions_words(origin: Origin, bank_names: Mapping[str, str]) -> str:
    """A lesson may have several banks."""
    sources = (origin.syllabus and origin.syllabus.sources) or [
        Source(origin.selection, origin.bank)
    ]
    return " + ".join(_source_words(each, bank_names) for each in sources)


def _source_words(source: Source, bank_names: Mapping[str, str]) -> str:
    selection = source.selection
    bank = bank_names.get(key_in_history(selection.bank, source.name), source.name)
    topics = [topic or translate("progress", "No topic") for topic in labels_of(selection.topics)]
    if len(topics) > _MOST_TOPICS:
        topics[_MOST_TOPICS - 1 :] = [f"+{len(topics) - _MOST_TOPICS + 1}"]
    levels = selection.categories if len(selection.categories) < len(Category) else ()
    practice = [translate("progress", "Practice")] if selection.practice else []
    narrowed = list_text(map(apart, [*topics, *(level.label for level in levels), *practice]))
    return f"{apart(bank)} ({narrowed})" if narrowed else bank


def handicap_words(player: Player) -> str:
    parts = []
    if player.difficulty:
        parts += [translate("progress", "{level} only").format(level=player.difficulty.label)]
    if player.answer_seconds is not None:
        parts += [_question_clock(player.answer_seconds)]
    return list_text(parts)


def rules_words(settings: Settings, game: QuizGame, rules: HouseRules) -> str:
    """A preset's name, or else each rule that differs from the classic ones."""
    named = [(preset.name, preset.rules) for preset in game.presets]
    own = own_presets(settings, game).items()
    named += [(name, each) for name, each in own if isinstance(each, HouseRules)]
    for name, each in named:
        if each == rules:
            return translate("progress", "{name} rules").format(name=apart(name))
    for name, each in named:  # the minutes go with the number of players
        if each.with_time_limit_of(rules) == rules:
            text = translate("progress", "{name} rules, {clock}")
            return text.format(name=apart(name), clock=_changes(game, rules, each))
    if not (changes := _changes(game, rules, game.house_rules())):
        return translate("progress", "House rules")  # a mode's defaults need not be a preset
    return translate("progress", "House rules: {changes}").format(changes=changes)


def _question_clock(seconds: int) -> str:
    if not seconds:
        return translate("progress", "no question clock")
    return translate("progress", "{value} s to answer").format(value=seconds)


def _changes(game: QuizGame, rules: HouseRules, usual: HouseRules) -> str:
    return list_text(
        phrase.format(value=getattr(rules, name))
        for name, phrase in game.rule_phrases(rules).items()
        if getattr(rules, name) != getattr(usual, name)
    )
