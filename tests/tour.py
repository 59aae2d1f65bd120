"""One seeded walk through every screen, overlay and state. It yields a name at each stop.

All that a user would have typed is in Greek letters, which tells it from the app's own words.
"""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer

from qtgames.banks import drills
from qtgames.banks.drafts import Draft
from qtgames.banks.drill_names import Topic
from qtgames.games.snakes import SNAKES
from qtgames.games.treasure import TREASURE
from qtgames.models.backups import Damage
from qtgames.models.operation import Operation
from qtgames.models.studio.odds import BoardOdds
from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import seated
from qtgames.rules.players.prizes import PrizeKind, prize_of
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Picture
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.selection import Selection
from qtgames.rules.rivals.house_rules import RivalRules
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.rules.treasure.house_rules import TreasureRules
from qtgames.storage.backups.generations import list_backups
from qtgames.storage.backups.losses import Loss
from qtgames.storage.bank_keys import GIVEN
from qtgames.storage.history.contents import Contents
from qtgames.storage.settings import Intro
from qtgames.views.kit.buttons import Button
from tests import tour_classes
from tests.controllers.library.teacher import Teacher, workbook
from tests.driver import Driver, Key, fire
from tests.histories import at, missed_game, play, setup_of, store
from tests.instances import Instances
from tests.journeys import go_on, play_on, to_the_map
from tests.people import click_tile, give_diamonds
from tests.samples import CLASSIC, make_question, rules_of, several, typed
from tests.school_questions import ask, drawing
from tests.tour_gradebook import gradebook
from tests.tour_live_hoard import live_hoard
from tests.tour_live_teams import live_teams
from tests.tour_lobby import lobby
from tests.tour_teach import teach
from tests.treasure_player import enter_cave, gather
from tests.unpainted import Unpainted

OPERATIONS = Instances(Operation)
NOW = at(6, 18)
NAMES = ("Ζωή", "Νίκος", "Ελένη", "Άρης", "Μαρία", "Πέτρος")
BANK_NAME = "Αριθμοί"
SHEET = "Ερώτηση,A,B,Απάντηση\nΈνα;,α,β,A\nΔύο;,γ,δ,B\n"
BANK = [
    make_question(
        f"Πόσο κάνει {number} + {number};",
        tuple(str(2 * number + slip) for slip in range(4)),
        0,
        Category(1 + number % 3),
        ("Πρόσθεση", "Διπλάσια")[number % 2],
        f"Είναι το διπλάσιο του {number}.",
    )
    for number in range(1, 13)
]


def is_users(text):
    return bool(re.search("[α-ω]", text))


class TourDriver(Teacher):
    def __init__(self, folder, **options):
        super().__init__(rolls=[6, 4, 4, 3], cells=[17], **options)
        self.folder = folder
        self.unpainted = Unpainted(self.window)  # whoever looks at a stop paints it
        self.app.history.now = lambda: NOW
        self.app.settings.set("intro", Intro(NAMES[0], "17", "Β2"))
        self.bank = self.keep(BANK_NAME, [*BANK, Draft.plain("Μισή ερώτηση")])
        for game in ("snakes", "diamond", "journey"):
            self.app.library.select(game, Selection(self.bank))

    def wait(self, seconds=0.5):
        """Also sees out a board's analysis, which starts on a timer and comes in two parts."""
        super().wait(seconds)
        for forecast in OPERATIONS.inside(self.window):
            forecast.wait()
        for odds in self.app.findChildren(BoardOdds):
            while (timer := odds.findChild(QTimer)).isActive():
                fire(timer)
                super().wait(0)

    def go(self, screen):
        self.show(screen)
        self.wait()
        return self.view

    def start(self, game, setup=None):
        self.play(game, setup)
        self.wait()
        return self.view

    def pick_row(self, box, row):
        box.setCurrentIndex(row)
        box.activated.emit(row)
        self.wait()

    def click_option(self, right):
        self.click(self.view.question_card.options[self.key_for(right) - Key.Key_1])

    def drop_text(self, text, suffix="csv"):
        path = self.folder / f"Τεστ.{suffix}"
        path.write_text(text, encoding="utf-8")
        self.drop(path)


def tour(user):
    legs = (_first_visit, _players, _set_up, _snakes_alone, _snakes_together, _classroom)
    legs += (
        _diamond_alone,
        _diamond_together,
        _pictures,
        _prizes,
        _dice,
        _library,
        _importing,
        _editor,
    )
    legs += (_treasure, _rivals)
    legs += (tour_classes.classes,)
    for leg in (
        *legs,
        _progress,
        gradebook,
        live_teams,
        _journey,
        _studio,
        teach,
        lobby,
        live_hoard,
        _kinds,
        _settings,
    ):
        for stop in leg(user):
            yield f"{leg.__name__.strip('_')}-{stop}".replace("_", "-")


def _six(**rules):
    return GameSetup(
        tuple(seated(seat, name) for seat, name in enumerate(NAMES)), rules_of(**rules)
    )


def _first_visit(user):
    user.app.welcome()
    user.wait()
    yield "welcome"
    user.click(user.view.back_button)
    yield "home"
    user.click(user.view.menu_button)
    yield "menu"
    view = user.go("progress")
    for tab in ("learning", "games", "scores"):
        user.click(getattr(view, f"{tab}_button"))
        yield f"no_{tab}"
    user.go("players")
    yield "no_players"


def _players(user):
    view = user.go("players")
    yield from tour_classes.first_list(user, NAMES)
    user.click(view.add_button)
    yield "new"
    user.view.name_edit.setText(NAMES[0])
    click_tile(user, user.view.ages, AgeBand.NINE_TO_ELEVEN)
    user.click(user.view.done_button)
    yield "name_taken"
    user.view.name_edit.setText("Σοφία")
    user.press(Key.Key_Return)
    user.click(user.view.player_button)
    yield "profile"
    give_diamonds(user, 40)
    user.click(view.profile.looks_button)
    yield "shop"
    click_tile(user, user.view.wands, prize_of(PrizeKind.WAND, "planet"))
    yield "too_dear"
    click_tile(user, user.view.tokens, prize_of(PrizeKind.TOKEN, "ghost"))
    yield "for_sale"
    user.click(user.view.act_button)
    yield "bought"
    user.click(user.view.act_button)
    user.click(user.view.back_button)
    user.click(view.profile.delete_button)
    yield "delete"
    user.press(Key.Key_Escape)


def _set_up(user):
    user.go("home")
    user.click(user.controller.cards["snakes"].setup_button)
    view = user.view
    yield "snakes"
    user.click(view.board_row.choose_button)
    yield "boards"
    user.press(Key.Key_Escape)
    user.click(view.questions_button)
    yield "questions"
    chooser = user.controller_of("questions").view
    user.click(chooser.more_button)
    yield "topics"
    user.press(Key.Key_Escape)
    click_tile(user, view.seat_tiles, 1)
    yield "seat"
    user.click(view.picker.token_button)
    user.click(view.picker.remove_button)
    click_tile(user, view.ways, view.ways.tiles[2].value)
    yield "rivals"
    click_tile(user, view.seat_tiles, view.seat_tiles.tiles[-1].value)
    yield "new_seat"
    user.click(view.picker.close_button)
    user.click(view.more_button)
    yield "rivals_rules"
    user.pick_row(view.preset_box, view.preset_box.findText(SNAKES.preset("classroom").name))
    for _ in range(2):
        user.click(view.add_button)
    user.pick_row(view.seats[2].kind_box, 3)
    yield "classroom"
    user.click(view.seats[1].remove_button)
    user.click(view.add_button)
    user.click(view.game_buttons.button(1))
    user.click(view.save_preset_button)
    view.prompt.name_edit.setText("Τρίτη")
    user.press(Key.Key_Return)
    for row in view.seats:
        user.pick_row(row.kind_box, 3)
    yield "diamond"
    user.click(view.more_button)
    yield "six_tokens"


def _snakes_alone(user):
    view = user.start("snakes")
    yield "start"
    user.press(Key.Key_F1)
    yield "help"
    user.press(Key.Key_Escape)
    user.click(view.go_button)
    yield "question_due"
    user.click(view.bar.pause_button)
    yield "pause"
    for _ in range(2):
        user.click(view.dialog.second_button)  # Sound off, and on
    user.click(view.dialog.first_button)
    user.click(view.go_button)
    yield "question"
    user.click_option(right=True)
    yield "answered"
    user.click(view.popup.submit_button)
    yield "moved"
    user.click(view.bar.new_button)
    yield "start_again"
    user.press(Key.Key_Escape)
    user.click(view.bar.home_button)
    yield "home_to_continue"
    user.click(user.controller.cards["snakes"].continue_button)
    yield "welcome_back"
    user.press(Key.Key_Escape)
    user.wait(180)
    yield "end"


def _snakes_together(user):
    user.start("snakes", _six(answer_to_roll=True))
    yield "start"
    user.press(Key.Key_Space)
    yield "question"
    user.wait(11)
    yield "timed_out"
    user.press(Key.Key_Return)
    user.wait(180)
    yield "end"


def _classroom(user):
    rules = SNAKES.preset("classroom").rules
    view = user.start("snakes", replace(_six(), rules=rules))
    yield "start"
    user.click(view.go_button)
    user.press(Key.Key_1, Key.Key_0)
    yield "question"
    user.wait(60 * rules.game_minutes)
    user.click(view.bar.pause_button)
    yield "last_round_held"
    user.click(view.bar.pause_button)
    user.press(*[user.key_for(right=True)] * 4)
    user.click(view.popup.submit_button)
    yield "answered"


def _kinds(user):
    def playing(name, question, setup=None):
        user.app.library.give(BANK_NAME, [question])
        user.app.library.select(name, Selection(GIVEN))
        return user.start(name, setup)

    picture = drawing("Τρίγωνο", '<path d="M90 40V250H370Z"/>')
    number = ask(
        "", [r"Πόσο κάνει \(\frac{6}{2}\);", picture], ["3"], kind=Kind.NUMBER
    ).to_question()
    word = typed(Kind.TEXT, "Ποια λέξη;", "νερό", "ύδωρ")
    playing("diamond", number)
    yield "needs_other_rules"
    user.click(user.app.dialog.second_button)
    user.press(Key.Key_Space)
    yield "keypad"
    user.press(Key.Key_F2)
    yield "enlarged"
    user.press(Key.Key_Escape)
    user.click((entry := user.view.card.entry).findChild(Button, "key_4"))
    user.click(entry.answer_button)
    yield "typed_wrong"
    view = playing(
        "snakes", several("Ποια;", ("ένα", "δύο", "τρία"), 0, 1), _six(answer_to_roll=True)
    )
    user.press(Key.Key_Space)
    user.click(view.popup.card.options[0])
    yield "several"
    user.click(view.popup.card.confirm_button)
    yield "several_wrong"
    rules = replace(SNAKES.preset("classroom").rules, question_seconds=60)
    view = playing("snakes", word, replace(_six(), rules=rules))
    user.press(Key.Key_Space)
    yield "on_paper"
    user.click(view.popup.submit_button)
    user.click(view.popup.right_button)
    yield "marking"


def _diamond_alone(user):
    view = user.start("diamond")
    yield "categories"
    user.press(Key.Key_F1)
    yield "help"
    user.press(Key.Key_Escape, Key.Key_P)
    yield "no_points"
    user.press(Key.Key_Return)
    user.click(view.easy_button)
    yield "question"
    user.click_option(right=False)
    yield "wrong"
    for _ in range(5):  # enough to unlock a prize
        user.click(view.next_button)
        user.click(view.difficult_button)
        user.click_option(right=True)
    yield "right"
    user.click(view.play_button)
    yield "field"
    user.click(view.stop_button)
    yield "end_turn"
    user.click(view.dialog.second_button)
    yield "end"
    user.click(view.end.review_button)
    yield "missed"
    user.click(view.end.mend_button)
    yield "mending"
    mending = user.controller.end.mending
    user.click(mending.view.question_card.options[mending.model.state.round.card.key.right])
    yield "mended"
    user.click(mending.view.next_button)
    yield "all_mended"


def _diamond_together(user):
    view = user.start("diamond", _six(question_limit=2, rounds=2, streak_bonus=True, rocks=7))
    for key in (Key.Key_1, Key.Key_Return, Key.Key_2):
        user.press(key)
        if user.card:
            user.answer(right=True)
    yield "streak"
    user.click(view.next_button)
    yield "field"
    user.click(view.stop_button)
    user.click(view.dialog.second_button)
    yield "hand_over"
    user.command(Key.Key_N)
    yield "start_again"
    user.press(Key.Key_Escape, Key.Key_Return)
    yield "categories"
    user.start("diamond", _six())
    user.press(Key.Key_1)
    user.answer(right=True)  # with no score there is no podium
    while not user.state.is_over:
        user.controller.model.stop()
        view.dialog.uncover()
    user.wait()
    yield "end"


def _pictures(user):
    for topic in (Topic.COUNTING, Topic.PIPS, Topic.MORE, Topic.SHAPES, Topic.PATTERNS):
        user.app.library.select("diamond", Selection("ages-4-6", (topic,)))
        user.start("diamond")
        user.press(Key.Key_3)
        yield topic.name.lower()
    user.click_option(right=False)
    yield "wrong"
    user.app.library.select("diamond", Selection(user.bank))


def _rivals(user):
    user.app.library.select("snakes", Selection(user.bank))
    view = user.start("rivals")
    yield "start"
    user.press(Key.Key_F1)
    yield "help"
    user.press(Key.Key_Escape)
    user.click(view.go_button)
    yield "question"
    user.click_option(right=True)
    yield "right"
    user.click(view.popup.go_button)
    yield "choice"
    user.click(view.first_button)
    yield "rival"
    user.wait(3)
    user.wait(3)
    user.wait()
    user.click_option(right=False)
    yield "wrong"
    twists = RivalRules(lambs=True, toadstools=True, chests=True, parrot=True)
    user.start("rivals", replace(_six(), rules=twists))
    yield "twists"
    user.click(view.go_button)
    yield "together"
    user.click_option(right=False)
    user.wait(7)
    user.click(view.popup.go_button)
    yield "step"


def _treasure(user):
    user.app.library.select("diamond", Selection(user.bank))
    rules = TreasureRules(rounds=1, chest=True, tunnel=True, rainbow_gem=True, leap=True)
    view = user.start("treasure", GameSetup(rules=rules))
    yield "start"
    user.press(Key.Key_F1)
    yield "help"
    user.press(Key.Key_Escape)
    user.click(view.next_button)
    yield "question"
    user.click(view.skip_button)
    user.click_option(right=False)
    yield "wrong"
    user.wait(7)
    enter_cave(user, stop_at_intro=True)
    yield "twist"
    user.click(view.next_button)
    yield "cave"
    gather(user)
    yield "haul"
    user.click(view.next_button)
    yield "end"
    user.start("treasure", replace(_six(), rules=TREASURE.presets[0].rules))
    yield "together"
    user.go("home")
    user.click(user.controller.cards["diamond"].setup_button)
    ways = user.view.ways
    click_tile(user, ways, ways.tiles[0].value)
    user.click(user.view.more_button)
    yield "rules"


def _prizes(user):
    user.app.roster.choose(user.app.roster.guest)
    user.start("diamond")
    for _ in range(5):
        user.press(Key.Key_1)
        user.answer(right=True)
        user.press(Key.Key_Return)
    view = user.go("home")
    yield "home"
    user.click(view.rewards.choose_button)
    yield "new_look"
    for _ in range(2):
        user.press(Key.Key_Return)
    user.click(user.go("players").add_button)
    user.view.name_edit.setText("Άννα")
    user.click(user.view.done_button)
    yield "from_guest"
    user.press(Key.Key_Return)


def _dice(user):
    view = user.start("dice")
    yield "intro"
    user.press(Key.Key_F1)
    yield "help"
    user.press(Key.Key_Escape)
    user.click(view.go_button, wait=False)
    yield "shaking"
    user.wait()
    user.click(view.many_button)
    yield "chart"
    user.click(view.finish_button)
    yield "end"


def _library(user):
    user.visit("fractions")
    yield "built_in"
    user.visit(user.bank)
    yield "own"
    user.click(user.view.card_button)
    yield "card"
    user.press(Key.Key_Escape)
    user.click(user.view.rename_button)
    yield "rename"
    user.press(Key.Key_Escape)
    user.click(user.view.delete_button)
    yield "delete"
    user.press(Key.Key_Escape)


def _importing(user):
    user.app.drops.hint.appear()
    yield "drop"
    user.app.drops.hint.uncover()
    (sheet := user.app.work.view).begin(BANK_NAME, can_cancel=True)
    fire(sheet.findChild(QTimer))
    yield "slow"
    sheet.end()
    user.drop_text("1,1,Ένα;,α,β,γ,δ,A\n2,1,Ένα;,α,β,γ,δ,A\n3,2,Τρία;,α,β,γ,δ,\n")
    yield "problems"
    user.drop_text("Ερώτηση,A,B,C,D,Απάντηση\nΔύο και δύο;,2,3,4,5,4\nΈνα και δύο;,2,3,4,5,3\n")
    yield "unclear"
    user.drop_text("ένα\tμονάδα\nδύο\tζεύγος\nτρία\tτριάδα\nδέκα\tδεκάδα\n")
    yield "flashcards"
    user.drop_text("Ερώτηση,A,B,Απάντηση\n" + "Ένα;,α,β,A\nΈνα;,α,β,B\n" * 3)
    yield "doubted"
    user.drop(workbook(user.folder / "Τεστ.xlsx", {"Πρώτο": SHEET, "Δεύτερο": SHEET}))
    user.click(user.preview.ambiguity.options[2])
    yield "sheets"
    asked = (f"{n}. Πόσο κάνει {n} + 1;\nα) {n}\nβ) {n + 1}\nγ) 一\n" for n in range(1, 9))
    user.drop_text("Διαγώνισμα\n\n" + "\n".join(asked), "txt")
    yield "no_key"
    user.press(Key.Key_B)
    user.click_chip(1, 1)
    user.click(user.preview.several_box)
    user.click(user.preview.passed_button)
    yield "passed_over"
    user.click(user.preview.cancel_button)
    yield "discard"
    user.click(user.app.dialog.second_button)
    user.drop_text(SHEET)
    user.click(user.preview.correct_box)
    yield "changing"
    user.click(user.preview.cancel_button)
    user.click(user.view.template_button, wait=False)
    user.controller.exporter.chooser.reject()
    user.window.activateWindow()


def _editor(user):
    user.edit(user.bank)
    view = user.view
    yield "question"
    user.click(view.add_button)
    yield "new_question"
    user.type("Πόσο;")
    for kind in ("several", "truth", "number", "text"):
        user.pick(view.form.kind_box, kind)
        yield f"kind_{kind}"
    user.click(view.form.tools.formula_button)
    user.click(view.formula_sheet.fraction_button)
    yield "formula"
    user.press(Key.Key_Escape)
    view.form.text_edit.put(Picture("", "Τρίγωνο", source="τρίγωνο"))
    user.wait()
    yield "missing_picture"
    user.click(view.form.tools.picture_button)
    yield "picture"
    user.press(Key.Key_Escape)
    user.click(view.delete_button)
    user.click(view.undo_button)
    view.grid.selectAll()
    user.wait()
    yield "several"
    user.write(view.search_edit, "ωω")
    user.wait()
    yield "none"
    user.click(view.back_button)
    yield "unsaved"
    user.click(user.app.dialog.third_button)


def _of_each_kind():
    disc = drawing("Κύκλος", '<circle cx="200" cy="150" r="120"/>')
    return [
        typed(Kind.TEXT, "Ποιο γράμμα;", "ωμέγα", "ω", ignores_accents=True),
        typed(Kind.NUMBER, "Πόσο κάνει 1 ÷ 2;", "0.5", "1/2", one_form=True),
        several("Ποιοι είναι άρτιοι;", "1234", 1, 3),
        ask("", ["Τι σχήμα είναι;", disc], ["κύκλος", "ρόμβος"], 0).to_question(),
    ]


def _progress(user):
    def fill(database):
        people = [(profile.name, profile.id) for profile in user.app.roster.stored()[:3]]
        starts = (
            SnakesState.start(CLASSIC, setup_of(*people, rules=SnakesRules(answer_to_roll=True))),
            DiamondState.start(setup_of(people[0], rules=DiamondRules(question_limit=6))),
        )
        for day, start in enumerate(starts * 2):
            actions = play(start, BANK, Random(day), lambda *_: 0.6)
            store(database, start, actions, at(6, 10 + day), BANK_NAME)
        start = DiamondState.start(setup_of(people[0], rules=DiamondRules(question_limit=50)))
        for day in range(2):
            actions = play(start, drills.sums()[:60], Random(day), lambda *_: 0.8)
            store(database, start, actions, at(6, 8 + day), BANK_NAME)
        missed_game(database, _of_each_kind(), at(6, 15), people[0], bank=BANK_NAME)

    user.app.history.fetch(fill)
    view = user.go("progress")
    user.click(view.learning_button)
    for part in ("topics", "missed", "players"):
        user.click(getattr(view.learning, f"{part}_button"))
        yield part
    for tab in ("games", "scores", "facts"):
        user.click(getattr(view, f"{tab}_button"))
        yield tab


def _journey(user):
    user.click(user.go("home").banner.map_button)
    yield "map"
    user.click(user.view.place_buttons.button(4))
    yield "far_place"
    user.click(user.view.play_button)
    play_on(user, [True, False, False])
    yield "end_of_stop"
    go_on(user)
    play_on(user)
    yield "three_stars"
    to_the_map(user)
    yield "map_later"
    user.view.trail.bring(STOPS[5])
    user.wait()
    yield "finale"
    user.click(user.controller.finale.go_button)
    user.click(user.view.home_button)
    yield "home_later"


def _studio(user):
    view = user.go("studio")
    yield "odds"
    user.click(view.odds.heat_box)
    yield "heat"
    for button in ("board", "print", "copy"):
        user.click(getattr(view, f"{button}_button"))
        yield button
        user.press(Key.Key_Escape)
    user.click(view.rules_button)
    yield "rules"
    user.click(view.generator_button)
    view.generator.minutes_box.setValue(4)  # a small board is quick to make
    view.generator.questions_box.setValue(4)
    user.click(view.generator.make_button)
    yield "generated"
    user.click(view.home_button)
    yield "unsaved"
    user.click(user.app.dialog.third_button)


def _settings(user):
    user.go("settings")
    yield "all"
    user.click(user.view.pin_button)
    yield "new_pin"
    for _ in range(2):
        Driver.write(user, "2468")
        user.press(Key.Key_Return)
    yield "pin_is_on"
    user.press(Key.Key_Escape)
    user.app.go_home()
    user.choose_in_menu("settings")
    Driver.write(user, "1357")
    user.press(Key.Key_Return)
    yield "wrong_pin"
    Driver.write(user, "2468")
    user.press(Key.Key_Return)
    user.click(user.view.pin_button)
    yield "change_pin"
    user.click(user.app.dialog.third_button)
    user.look_after_backups()
    (backup,) = list_backups()
    user.click(user.view.restore_button)
    user.finish_work()
    user.wait()
    yield "automatic_backups"
    user.click(user.controller.backups.sheet.restore_button)
    user.finish_work()
    user.wait()
    yield "restore"
    user.press(Key.Key_Escape)
    user.app.backups.damaged.emit(Damage(Loss(backup, Contents()), Path("ιστορικό.sqlite3")))
    user.wait()
    yield "lost_history"
    user.press(Key.Key_Escape)
