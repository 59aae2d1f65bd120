"""Where a quiz game's questions and luck come from, be it new or continued."""

from typing import TYPE_CHECKING

from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.models.library import GIVEN, Library
from qtgames.models.practice import Practice
from qtgames.models.quiz import Sources
from qtgames.rules.deck import Deck
from qtgames.rules.selection import Selection
from qtgames.storage.history.games import Origin

if TYPE_CHECKING:
    from qtgames.controllers.app import App


def new_origin(app: "App", game: str) -> tuple[Origin, Deck]:
    library, given = app.library, app.launch.bank
    is_seeded = app.launch.seed is not None
    # A seeded game must not depend on what earlier games have asked. Practice repeats them.
    deck = library.deck(game, fresh=is_seeded or library.selection(game).practice)
    selection = library.selection(game)  # after `deck`, which may have mended it
    file = given.file if given and selection.bank == GIVEN else None
    name = library.name_of(selection.bank)
    practice_ms = round(app.history.now() * 1000) if selection.practice else None
    return Origin(app.new_seed(), is_seeded, name, selection, file, practice_ms), deck


def stored_deck(library: Library, origin: Origin) -> tuple[Deck, str]:
    """The questions that a stored game had, or else others and the reason why."""
    try:
        return library.deck_of(origin.selection, origin.bank_file), ""
    except BadInputError as error:
        text = translate(
            "games", "“{bank}” cannot be read now, so other questions stand in.\n{cause}"
        )
        return library.deck_of(Selection()), text.format(bank=origin.bank, cause=error)


def sources_of(app: "App", origin: Origin, deck: Deck) -> Sources:
    at = origin.practice_ms
    practice = None if at is None else Practice(app.history, deck.questions, at / 1000)
    return Sources(deck, app.chance_for(origin.seed), app.clock, practice)
