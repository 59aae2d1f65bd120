"""Judges a stop's game. It is apart from the stars, which Home shows without any game's rules."""

from qtgames.rules.game import GameState, peoples_attempts
from qtgames.rules.journey.stars import NO_STARS, Stars, right_answers_needed
from qtgames.rules.journey.stops import Stop
from qtgames.rules.mending import mistakes_in
from qtgames.rules.treasure.crowns import crowns_of


def stars_won(state: GameState) -> Stars:
    """By its one person. Mistakes can still be mended after the game."""
    if not state.is_over:
        return NO_STARS
    answers, stars = [each.right for each in peoples_attempts(state)], Stars.FINISHED
    if sum(answers) >= right_answers_needed(len(answers)):
        stars |= Stars.ANSWERED_WELL
    return stars if mistakes_in(state) else stars | Stars.MENDED


def trophies_won(state: GameState, stop: Stop | None) -> tuple[bool, ...]:
    """A hunt's crowns, or the cup of a stop's race. The takings count both as crowns."""
    return (0 in state.winners,) if stop and stop.is_race else crowns_of(state)
