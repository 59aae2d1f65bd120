"""Which question each pupil gets next: by their level, their past and their misses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from qtgames.models.game.practice import Practice
from qtgames.rules.chance import Chance
from qtgames.rules.live.hoard.dealer import Dealer
from qtgames.rules.live.hoard.trail import Trail
from qtgames.rules.live.seats import Seat
from qtgames.rules.modes.level import level_after
from qtgames.rules.players.profile import Profile
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Card, Question


@dataclass(frozen=True)
class _Past:
    level: Category = Category.EASY
    rights: Sequence[bool] = ()
    ranks: Mapping[int, float] = field(default_factory=dict)  # by place in the bank


class Questions:
    """Making one is slow: use a worker."""

    def __init__(
        self,
        dealer: Dealer,
        chance: Chance,
        practice: Practice | None = None,
        pupils: Iterable[Profile] = (),
    ) -> None:
        self.dealer, self._chance = dealer, chance
        self._pasts = {each.id: self._past_of(each, practice) for each in pupils if practice}
        self._places: list[int | None] = []  # in the bank, of each in the lesson's list
        self._listed: dict[Question, int] = {}

    def note_listed(self, questions: Iterable[Question]) -> None:
        """They have been added to the lesson's list. The bank may have lost some since."""
        for question in questions:
            self._listed[question] = len(self._places)
            self._places.append(self.dealer.place_of(question))

    def listed_at(self, question: Question) -> int | None:
        return self._listed.get(question)

    def next_for(self, seat: Seat, trail: Trail) -> Card:
        rng = self._chance.for_draw(f"question {seat.number}", len(trail.asked))
        missed = None if trail.quota else trail.learner.second_chance()
        if missed and not self._is_new_one_due(trail):
            return Card.deal(rng, missed)
        past = self._pasts.get(seat.profile) or _Past()
        level = level_after(past.level, (*past.rights, *trail.rights))
        asked = map(self._places.__getitem__, trail.asked)
        place = self.dealer.choose(rng, level, asked, past.ranks, is_once=bool(trail.quota))
        return Card.deal(rng, self.dealer.questions[place])

    def _is_new_one_due(self, trail: Trail) -> bool:
        """After each repeat, or a pupil who misses a whole round would get the same round again."""
        *earlier, last = trail.asked
        return last in earlier and len(set(earlier)) < len(self.dealer.questions)

    def _past_of(self, pupil: Profile, practice: Practice) -> _Past:
        player = pupil.player
        ranked = practice.ranks([player], [player]).items()
        places = ((self.dealer.place_of(question), rank) for question, rank in ranked)
        ranks = {place: rank for place, rank in places if place is not None}
        return _Past(pupil.difficulty or Category.EASY, practice.latest(player), ranks)
