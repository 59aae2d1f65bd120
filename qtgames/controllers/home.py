"""The home screen."""

from functools import cached_property, partial

from qtgames.controllers.continuing import Continuer
from qtgames.controllers.journey.guide import Guide
from qtgames.controllers.prizes import PrizeAnnouncer
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.conventions import list_text
from qtgames.games.catalogue import GAMES, mode_of, quiz_games, recorded_games
from qtgames.games.description import QuizGame
from qtgames.rules.presets import Preset
from qtgames.rules.setup import GameSetup
from qtgames.storage.history.live_offers import LiveOffer, live_offer, stop_offering_live
from qtgames.storage.history.past_games import UnfinishedGame, unfinished_games
from qtgames.storage.settings import questions_key
from qtgames.views.home import HomeScreen
from qtgames.views.home_menu import HomeMenu


class HomeController(ScreenController):
    view: HomeScreen

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = HomeScreen()
        self._games = {game.name: game for game in GAMES}
        self.cards = {name: self.view.add_card(name) for name in self._games}
        for name, card in self.cards.items():
            game = self._games[name]
            if isinstance(game, QuizGame):
                ways = _ways(game)
                lines = [(preset.name, preset.line) for _, preset in ways]
                card.describe(game.title, ways[0][0].blurb, lines)
            else:
                card.describe(game.title, game.blurb, [(self.tr("Play"), "")])
                card.offer_no_setup()
            card.play_requested.connect(self._play)
            card.continue_requested.connect(self._continue)
            card.dismiss_requested.connect(self._dismiss)
            card.setup_requested.connect(self._set_up)
        self._prizes = PrizeAnnouncer(app, self.view.rewards, self.view, self)
        self.view.rewards.choose_button.clicked.connect(self._prizes.show_all)
        self._continuer = Continuer(self)
        self._guide = Guide(self, self.view.banner, self.view.purse_button)
        self.view.banner.map_button.clicked.connect(self._open_map)
        self.view.player_button.clicked.connect(app.open_players)
        self.view.teach_button.clicked.connect(self._open_teach)
        self.view.menu_button.clicked.connect(self._open_menu)
        app.questions_changed.connect(self._show_selections)
        app.roster.changed.connect(self._show_player)
        app.history.changed.connect(self.enter)
        # These cards offer no earlier game for now: its cross would come under the pointer.
        self._dismissed: set[str] = set()
        self._offers: dict[str, UnfinishedGame] = {}
        self._live: dict[str, LiveOffer] = {}  # one at most, which comes before its card's other
        self._show_selections()

    @cached_property
    def menu(self) -> HomeMenu:
        menu = HomeMenu(self.view)
        menu.library_button.clicked.connect(self._open_library)
        menu.progress_button.clicked.connect(self.app.open_progress)
        menu.classes_button.clicked.connect(self._open_classes)
        menu.studio_button.clicked.connect(self.app.open_studio)
        menu.settings_button.clicked.connect(self.app.open_settings)
        menu.full_screen_button.clicked.connect(self.app.window.toggle_full_screen)
        return menu

    def enter(self) -> None:
        self.app.roster.refresh()
        self._show_player()
        self._guide.enter()
        self.app.history.read(self._take_live_offer, live_offer)
        self.app.history.read(self._take_offers, unfinished_games)
        if self.app.current is self:
            self._prizes.open([self.app.roster.current])

    def leave(self) -> None:
        self._dismissed.clear()
        if "menu" in vars(self):  # a file that is dropped on it leads elsewhere
            self.menu.uncover()
        self._prizes.close()
        self._guide.leave()

    def _show_player(self) -> None:
        self.view.show_player(self.app.roster.current)

    def _take_live_offer(self, offer: LiveOffer | None) -> None:
        game = offer and recorded_games().get(offer.game)
        self._live = {game.card_name: offer} if game and offer else {}
        self._show_offers()

    def _take_offers(self, found: dict[str, UnfinishedGame]) -> None:
        games = quiz_games()
        self._offers = {
            games[name].card_name: each for name, each in found.items() if name in games
        }
        self._show_offers()

    def _show_offers(self) -> None:
        for name, card in self.cards.items():
            live, offer = self._live.get(name), self._offers.get(name)
            card.offer.setVisible(bool(live or offer) and name not in self._dismissed)
            if live:
                about = live.class_name or self.tr("Live lesson")
                card.continue_button.relabel(self._continue_text(about), "wifi")
            elif offer:
                parts = [seat.name for seat in offer.seats]
                if len(parts) == 1 and offer.seats[0].score:
                    parts.append(quiz_games()[offer.game].score_text(offer.seats[0].score))
                about = offer.class_name or list_text(filter(None, parts))
                card.continue_button.relabel(self._continue_text(about), "play")

    def _continue_text(self, about: str) -> str:
        return self.tr("Continue: {game}").format(game=about) if about else self.tr("Continue")

    def _continue(self, name: str) -> None:
        self.app.latch.close()
        if name in self._live:
            self.app.continue_live()
        else:
            self._continuer.take_up(self._offers[name].id)

    def _dismiss(self, name: str) -> None:
        self.app.latch.close()
        if live := self._live.get(name):
            self.app.for_teacher(partial(self._dismiss_live, name, live))
        elif (offer := self._offers[name]).class_name:
            self.app.for_teacher(partial(self._stop_offering, name, offer.id))
        else:
            self._stop_offering(name, offer.id)

    def _stop_offering(self, name: str, game_id: int) -> None:
        self._dismissed.add(name)
        self._offers.pop(name, None)
        self._show_offers()
        self._continuer.stop_offering(game_id)

    def _dismiss_live(self, name: str, offer: LiveOffer) -> None:
        self._dismissed.add(name)
        self.app.latch.close()
        self._take_live_offer(None)
        self.app.history.write(partial(stop_offering_live, lesson_id=offer.id))

    def _show_selections(self) -> None:
        for name, card in self.cards.items():
            # Until somebody chooses, the library is not even loaded.
            is_chosen = self.app.launch.bank or self.app.settings.has(questions_key(name))
            card.show_questions(
                self.app.library.describe_choice(name) if is_chosen and name in quiz_games() else ""
            )

    def _play(self, name: str, way: int) -> None:
        game = self._games[name]
        setup = GameSetup()
        if isinstance(game, QuizGame):
            game, preset = _ways(game)[way]
            setup = preset.setup
        self.app.play(game, self.app.roster.seated_first(setup))

    def _set_up(self, name: str) -> None:
        self.app.open_setup(quiz_games()[name])

    def _open_map(self) -> None:
        self.app.open_map()

    def _open_teach(self) -> None:
        self.app.latch.close()  # the PIN may have been given here, for an import that was cancelled
        self.app.open_teach()

    def _open_menu(self) -> None:
        self.app.latch.close()
        self.menu.cover(self.menu.library_button)

    def _open_classes(self) -> None:
        self.app.open_classes(self.app.go_home)

    def _open_library(self) -> None:
        self.app.open_library()


def _ways(game: QuizGame) -> list[tuple[QuizGame, Preset]]:
    """What its card's buttons play: first its mode, if it has one."""
    games = (mode, game) if (mode := mode_of(game)) else (game,)
    return [(each, each.preset(key)) for each in games for key in each.on_card]
