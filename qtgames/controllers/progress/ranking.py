"""The end sheet's line about the high scores."""

from dataclasses import replace

from qtgames.messages import translate
from qtgames.models.history import History
from qtgames.storage.history.high_scores import rank_of
from qtgames.views.end import Result


def with_rank(result: Result, history: History, game_id: int | None) -> Result:
    if not (rank := history.use(rank_of, game_id)):
        return result
    if rank.out_of == 1:
        line = translate("progress", "The first score in its high-score table.")
    elif len(result.players) > 1:
        line = translate("progress", "High scores: {name} is number {place:,} of {out_of:,}.")
    else:
        line = translate("progress", "High scores: number {place:,} of {out_of:,}.")
    return replace(result, text=f"{result.text}\n{line.format(**rank._asdict())}".strip())
