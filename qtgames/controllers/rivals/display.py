"""Keeps the board, the panel beside it and the question's frame in step with the race."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor

from qtgames.controllers.game.results import turn_title
from qtgames.controllers.rivals import chatter, narration, twists
from qtgames.controllers.snakes.narration import position
from qtgames.models.players import Roster
from qtgames.rules.players.prizes import PLAIN_DIE
from qtgames.rules.rivals.cast import Rival, rival_of
from qtgames.rules.rivals.courses import COURSES, course_with
from qtgames.rules.rivals.house_rules import Twist
from qtgames.rules.rivals.phase import Phase
from qtgames.rules.rivals.state import RivalState
from qtgames.views.game.standings import Standing
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import set_style_property
from qtgames.views.kit.vector import NIGHT, WHITE
from qtgames.views.players.prizes import die_colours
from qtgames.views.players.tokens import token_colour
from qtgames.views.rivals.choices import Offer
from qtgames.views.rivals.screen import RivalsScreen


class Display(QObject):
    """The panel stays with the latest person while the rivals move."""

    def __init__(self, view: RivalsScreen, roster: Roster, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._roster = view, roster
        self._person = 0
        self._memory = chatter.Memory()

    def set_up(self, start: RivalState) -> None:
        view, players = self._view, start.setup.players
        view.set_place(start.rules.place)
        view.board.show_tailwind(())
        view.board.set_board(replace(start.board, questions=frozenset()))
        taken = start.pieces.cells.union(*(racer.gems for racer in start.racers))
        # Some of the ornaments are toadstools too, and would be taken for those that bounce.
        view.board.keep_bare(range(start.board.last) if start.rules.toadstools else taken)
        view.board.set_players(players)
        self._person = next((seat for seat, each in enumerate(players) if not each.computer), 0)
        self._memory = chatter.Memory()
        set_style_property(view.standings, "few", len(players) <= 2)
        for part in (view, view.popup):
            part.talk.setVisible(self._speaker(start) is not None)
            part.shield.setVisible(start.rules.shields)
        filled = view.popup.shield if start.rules.shields else view.popup.diamonds
        view.popup.card.send_stars_to(filled, view.popup)
        view.flock.setVisible(start.rules.lambs)
        tips: dict[Twist | None, str] = {twist: twists.tip(twist) for twist in start.rules.twists}
        if course_with(start.board, start.rules) == COURSES[0]:
            tips[None] = self.tr("Three right in a row earn a shield. It stops one snake.")
        view.tips.show_tips(tips, players[self._person])
        if rival := self._speaking_rival(start):
            self.say(start, chatter.greeting(rival, start))
        view.message.setText(self.tr("A right answer throws both dice."))

    def place_pieces(self, state: RivalState) -> None:
        self._view.board.place_tokens(state.cells)
        self.show_dice(state, state.turn)
        self._view.tray.show_values(state.dice or (5, 2))

    def say(
        self, state: RivalState, remark: chatter.Remark | None, seat: int | None = None
    ) -> None:
        """With no seat, the rival nearest to the person speaks."""
        seat = self._speaker(state) if seat is None else seat
        if remark and seat is not None:
            words = self._memory.choose(remark, (state.lap, len(state.attempts), seat))
            for talk in (self._view.talk, self._view.popup.talk):
                talk.say(state.setup.players[seat], remark.mood, words)

    def show_moving(self, state: RivalState, seat: int) -> None:
        view = self._view
        view.show_question(False)
        view.show_tips(False)
        view.show_below_dice(view.places)
        view.board.offer(state.setup.players[seat], ())
        view.board.dim_cell(None)
        view.board.set_current(seat)
        view.standings.show_rows(view.standings.rows, seat)

    def show_pieces(self, state: RivalState) -> None:
        view, racer = self._view, state.racers[self._person]
        view.board.show_gems(racer.gems)
        view.board.show_pieces(state.pieces, [each.bag for each in state.racers])
        view.flock.show_lambs(racer.bag.lambs)

    def show_racers(self, state: RivalState, person: int | None = None) -> None:
        view, players = self._view, state.setup.players
        self._person = self._person if person is None else person
        player, racer = players[self._person], state.racers[self._person]
        at, to_go = position(state.board, racer.position.cell)
        if racer.home_in is not None:
            at, to_go = self.tr("Finish"), ""
        if sum(not each.computer for each in players) > 1:
            at, to_go = turn_title(player), to_go or at
        view.banner.show_turn(player, at, to_go)
        view.banner.token.setVisible(not state.rules.lambs)  # their meter needs the room
        view.popup.token.set_player(player)
        learner = racer.learner
        for part in (view, view.popup):
            part.shield.show_run(racer.position.run, racer.position.has_shield)
            part.diamonds.show_count(learner.diamonds, learner.gathered - learner.diamonds)
        racing = [seat for seat, each in enumerate(state.racers) if each.home_in is None]
        self.show_pieces(state)
        view.board.show_shields([seat for seat in racing if state.racers[seat].position.has_shield])
        view.board.show_tailwind(racing if state.has_tailwind else ())
        tokens = list(zip(players, state.cells, strict=True))
        rows = [Standing(each, str(cell)) for each, cell in tokens]
        view.standings.show_rows(rows, self._person)
        view.popup.players.show_rows(rows if self._speaker(state) is None else (), self._person)
        tokens.append(tokens.pop(self._person))  # on top
        view.popup.map.show_places(state.board, tokens)

    def show_due(self, state: RivalState, has_begun: bool) -> None:
        view, player = self._view, state.setup.players[state.turn]
        self.show_racers(state, None if player.computer else state.turn)
        view.board.set_current(state.turn)
        view.show_question(state.round is not None)
        view.show_tips(bool(view.tips.lines) and not has_begun)
        offers = []
        if state.dice:
            view.show_below_dice(*view.die_buttons)
            view.message.setText(narration.invitation(state))
            self.say(state, chatter.about_choices(state))
            for die, (value, move) in enumerate(zip(state.dice, state.choices, strict=True)):
                is_twice = die == 1 and value == state.dice[0]
                offers.append(Offer(move, value, 1 + is_twice))
                view.die_buttons[die].relabel(*narration.choice(state, move))
            announce(view, view.message.text(), *(each.text() for each in view.die_buttons))
        else:
            view.show_below_dice(view.places if has_begun else view.go_button)
        view.board.offer(player, offers)

    def show_question(self, state: RivalState) -> None:
        popup, is_asking = self._view.popup, state.phase is Phase.ASKING
        heading, _, detail = narration.heading(state).partition("\n")
        is_good = state.is_right or (is_asking and state.is_mending)
        popup.heading.setText(heading)
        popup.detail.setText(detail)
        set_style_property(popup.heading, "tone", "good" if is_good else "")
        popup.go_button.relabel(*narration.way_on(state))
        if is_asking and (seat := self._speaker(state)) is not None:
            self.say(state, chatter.about_question(state, seat))
        elif rival := self._speaking_rival(state):
            self.say(state, chatter.about_answer(state, rival))

    def _speaker(self, state: RivalState) -> int | None:
        return chatter.nearest_rival(state, self._person)

    def _speaking_rival(self, state: RivalState) -> Rival | None:
        seat = self._speaker(state)
        return None if seat is None else rival_of(state.setup.players[seat])

    def show_dice(self, state: RivalState, seat: int) -> None:
        tray, player = self._view.tray, state.setup.players[seat]
        colours: tuple[QColor, QColor] = tray.face, tray.pips
        if player.computer:
            colours = token_colour(player.colour), NIGHT if player.colour == "yellow" else WHITE
        elif (die := self._roster.profile_of(player).die) != PLAIN_DIE:
            colours = die_colours(die)
        tray.set_dice([colours, colours])
        self._view.board.choices.die_colours = colours
