"""The end sheet's line about the high scores."""

from qtgames.messages import translate
from qtgames.storage.history.high_scores import Rank


def rank_line(rank: Rank | None, players: int) -> str:
    if not rank:
        return ""
    if rank.out_of == 1:
        line = translate("progress", "The first score in its high-score table.")
    elif players > 1:
        line = translate("progress", "High scores: {name} is number {place:,} of {out_of:,}.")
    else:
        line = translate("progress", "High scores: number {place:,} of {out_of:,}.")
    return line.format(**rank._asdict())
