"""The words that both quiz games use for turns and results."""

from collections.abc import Sequence

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.game import GameState, peoples_attempts
from qtgames.rules.players.player import Player
from qtgames.storage.history.high_scores import Rank
from qtgames.views.game.end import Result

_MOST_NAMED_WINNERS = 3


def turn_title(player: Player) -> str:
    return translate("results", "{name}’s turn").format(name=player.name)


def answers_line(state: GameState) -> str:
    attempts = peoples_attempts(state)
    right = sum(attempt.right for attempt in attempts)
    line = translate("results", "Right answers: {right} of {count}")
    return line.format(right=right, count=len(attempts)) if attempts else ""


def shared_result(state: GameState, score_texts: Sequence[str], why: str = "") -> Result:
    if not any(state.totals):
        return Result(translate("results", "No winner this time"), answers_line(state), "time-up")
    players, winners = state.setup.players, state.winners
    names = list_text(players[seat].name for seat in winners)
    if len(winners) > _MOST_NAMED_WINNERS:  # the podium names them
        names = translate("results", "{count} players", "{count} player", len(winners))
    title = (
        translate("results", "{names} wins!")
        if len(winners) == 1
        else translate("results", "{names} share the win!")
    )
    has_a_person_won = any(not players[seat].computer for seat in winners)
    text = f"{why}\n{answers_line(state)}".strip()
    return Result(
        title.format(names=names), text, "", has_a_person_won, players, state.totals, score_texts
    )


def rank_line(rank: Rank | None, players: int, is_won: bool) -> str:
    if not rank or (rank.out_of == 1 and not is_won):  # first of one would read as praise
        return ""
    if rank.out_of == 1:
        line = translate("progress", "The first score in its high-score table.")
    elif players > 1:
        line = translate("progress", "High scores: {name} is number {place:,} of {out_of:,}.")
    else:
        line = translate("progress", "High scores: number {place:,} of {out_of:,}.")
    return line.format(**rank._asdict())
