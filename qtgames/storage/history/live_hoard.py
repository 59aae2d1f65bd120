"""Stores a live lesson of Earn Diamond as one game, however many pupils play in it."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from qtgames.documents import Document, decode
from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.rules.game import Action, GameState
from qtgames.rules.growing_list import GrowingList
from qtgames.rules.live.hoard.actions import Deal, Reply
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.live.votes import Vote
from qtgames.rules.questions.question import Card
from qtgames.storage.history.games import damaged
from qtgames.storage.history.live_games import LiveJournal
from qtgames.storage.record_actions import actions_of, read_action, write_action
from qtgames.storage.records import Record

_KINDS = actions_of(LIVE_HOARD)


class HoardJournal(LiveJournal):
    def _bodies(self, before: GameState, actions: Sequence[Action]) -> list[str]:
        """None depends on the state, which spares playing every move a second time."""
        return [json.dumps(write_action(action, _KINDS, before)) for action in actions]

    def _changed_purses(
        self, before: GameState, state: GameState, votes: list[Vote]
    ) -> dict[int, int]:
        assert isinstance(before, HoardState)
        assert isinstance(state, HoardState)
        # Also with no diamonds, as that row puts the lesson among the pupil's past games.
        answered = {vote.pupil for vote in votes}
        changed = {}
        for pupil, trail in state.trails.items():
            if (earlier := before.trails.get(pupil)) is not trail:
                diamonds = trail.learner.diamonds
                if pupil in answered or diamonds != (earlier.learner.diamonds if earlier else 0):
                    changed[pupil] = diamonds
        return changed


def answers_only(record: Record, entries: Iterable[Document]) -> tuple[Record, GameState]:
    """A state with the lesson's questions and answers, and nothing else. No cave is walked."""
    state, cards, votes = cast(HoardState, record.start), dict[int, Card](), []
    for entry in entries:
        if (do := entry.get("do")) == "ask":
            state = cast(HoardState, read_action(entry | {"at": 0}, _KINDS, state)[1])
        elif do == "deal":
            deal = decode(entry, Deal, "actions")
            if not (card := state.card_for(deal)):
                raise damaged()
            cards[deal.pupil] = card
        elif do == "reply":
            reply = decode(entry, Reply, "actions")
            card, answer = cards.pop(reply.pupil, None), reply.answer
            if not card or answer is None or not (key := card.key).accepts(answer):
                raise damaged()
            votes.append(Vote(0, card, key.is_right(answer), answer, pupil=reply.pupil))
    return record, replace(state, attempts=GrowingList(votes))
