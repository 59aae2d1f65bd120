"""Someone who comes back to play: their name, their token and prizes, and their usual settings."""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, product
from typing import Any

from qtgames.conventions import conventions
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import COLOURS, TOKENS, Player
from qtgames.rules.players.prizes import (
    PLAIN_DIE,
    PLAIN_WAND,
    Prize,
    PrizeKind,
    prize_of,
    prizes_of,
)
from qtgames.rules.questions.category import Category
from qtgames.rules.setup import GameSetup

LONGEST_NAME = 40
DAMAGE_MARK = "\N{REPLACEMENT CHARACTER}"  # stands for a stored byte that is no letter
_LOOKS = tuple(product(TOKENS, COLOURS))
_ON_A_KEYBOARD = str.maketrans("‘’ʼ´‐‑–—", "''''----")


@dataclass(frozen=True)
class Profile:
    id: int | None = None  # None for the guest, who has no name either
    name: str = ""
    token: str = TOKENS[0]
    colour: str = COLOURS[0]
    difficulty: Category | None = None
    answer_seconds: int | None = None
    die: str = PLAIN_DIE
    wand: str = PLAIN_WAND
    announced_at: int | None = None  # their right answers when they were last told of a prize
    guest_answers: int | None = None  # right answers given as Guest, which count for prizes
    age: AgeBand | None = None
    reads_aloud: bool | None = None  # whatever the settings say
    listed_as: str | None = None  # what their class list calls them, if that is not their name
    tag: str | None = None  # tells them from a namesake. It is worked out, and never stored.

    def __post_init__(self) -> None:
        GameSetup((self.player,))  # refuses what no game would seat
        for kind in PrizeKind:
            if self.worn(kind) not in (prize.key for prize in prizes_of(kind)):
                cause = translate("profiles", 'There is no prize "{key}".')
                raise BadInputError(cause.format(key=self.worn(kind)))

    @property
    def is_name_damaged(self) -> bool:
        return DAMAGE_MARK in self.name

    @property
    def label(self) -> str:
        if self.is_name_damaged:
            return translate("profiles", "{name} (damaged name)").format(name=self.name)
        return tagged(self.name, self.tag) or translate("profiles", "Guest")

    @property
    def player(self) -> Player:
        usual = self.difficulty, self.answer_seconds
        return Player(self.name, self.token, self.colour, *usual, profile=self.id)

    def worn(self, kind: PrizeKind) -> str:
        return str(getattr(self, kind.value))

    def look(self, kind: PrizeKind) -> Prize:
        return prize_of(kind, self.worn(kind))

    def aged(self, age: AgeBand | None) -> "Profile":
        """With that band's answer time and reading aloud, unless someone has set their own."""
        (old_seconds, old_aloud), (seconds, aloud) = _set_by(self.age), _set_by(age)
        return replace(
            self,
            age=age,
            answer_seconds=seconds if self.answer_seconds == old_seconds else self.answer_seconds,
            reads_aloud=aloud if self.reads_aloud == old_aloud else self.reads_aloud,
        )

    def called(self, player_id: int | None, name: str, tag: str | None = None) -> "Profile":
        """As `replace` would give it, but with no second check: a school has 2,000 to read."""
        other = object.__new__(Profile)
        vars(other).update(vars(self), id=player_id, name=name, tag=tag)
        return other

    def renamed(self, name: str) -> "Profile":
        """A pupil. Their class list still finds them by the name that it has."""
        return replace(self, name=name, listed_as=self.listed_as or self.name)

    def wearing(self, prize: Prize) -> "Profile":
        change: dict[str, Any] = {prize.kind.value: prize.key}
        return replace(self, **change)


def _set_by(age: AgeBand | None) -> tuple[int | None, bool | None]:
    return (age.answer_seconds, age.reads_aloud or None) if age else (None, None)


def tagged(name: str, tag: str | None) -> str:
    return f"{name} ({tag})" if tag else name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same in any case, also for Turkish's two kinds of I, and for O'Brien and O’Brien."""
    return name.replace("İ", "i").casefold().replace("ı", "i").translate(_ON_A_KEYBOARD)


def free_name(name: str, others: Sequence[Profile]) -> str:
    return numbered(name, {name_key(each.name or each.label) for each in others})


def numbered(name: str, taken: Container[str]) -> str:
    """With a number after it, if its key is taken."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if name_key(each) not in taken)


def tidy_name(text: str) -> str:
    """On one line and no longer than a name may be. Empty if nothing of it can be seen."""
    spaced = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    name = " ".join(unicodedata.normalize("NFC", "".join(spaced)).split()).strip("\ufeff\u200b ")
    is_visible = any(unicodedata.category(each)[0] in "LNPS" for each in name)
    return name[:LONGEST_NAME].rstrip() if is_visible else ""


def in_name_order(profile: Profile) -> tuple[Any, str]:
    return alphabetical(profile.name), profile.tag or ""


def alphabetical(name: str) -> Any:
    """A key that puts Émile among the Es, and in Turkish, Çağla after Cem."""
    return (conventions().sort_key or without_accents)(name)


@lru_cache(maxsize=4096)
def without_accents(text: str) -> str:
    """And in small letters."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", name_key(text))
    return "".join(each for each in letters if not unicodedata.combining(each))


def newcomer(name: str, others: Iterable[Profile]) -> Profile:
    return Profile(None, name, *next(rarest_looks(others)))


def rarest_looks(others: Iterable[Profile], start: int = 0) -> Iterator[tuple[str, str]]:
    """A token and a colour for each newcomer, so that a class of 35 and the guest all differ."""
    pairs = Counter((each.token, each.colour) for each in others)
    parts = dict.fromkeys((*TOKENS, *COLOURS), 0)
    parts |= Counter(part for pair in pairs.elements() for part in pair)
    looks = _LOOKS[start % len(_LOOKS) :] + _LOOKS[: start % len(_LOOKS)]
    while True:
        fewest = min(pairs[pair] for pair in looks)
        rare = [pair for pair in looks if pairs[pair] == fewest]
        while rare:
            uses = [parts[token] + parts[colour] for token, colour in rare]
            token, colour = rare.pop(uses.index(min(uses)))
            pairs[token, colour] += 1
            parts[token] += 1
            parts[colour] += 1
            yield token, colour
