"""Fills a history with classes, lessons and answers, through the app's own writers."""

from random import Random

from qtgames.games.live_hoard import LIVE_HOARD
from qtgames.rules.classes.school_class import SchoolClass
from qtgames.rules.live.hoard.house_rules import HoardRules
from qtgames.rules.live.hoard.state import HoardState
from qtgames.rules.players.profile import newcomer
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.round import Attempt
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.state import SnakesState
from qtgames.rules.teach.teams import Teams
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.storage.history.answers import insert_answer
from qtgames.storage.history.classes import add_class
from qtgames.storage.history.games import Origin
from qtgames.storage.history.lessons import Lesson, add_lesson
from qtgames.storage.history.live_hoard import HoardJournal
from qtgames.storage.history.players import add_players, new_id, with_new_id
from qtgames.storage.records import Record
from tests.histories import at, setup_of, store
from tests.samples import CLASSIC, make_question

RIGHT, WRONG, OTHER, LATE = 0, 1, 2, None  # of a question whose first option is right
COLOURS = ("Red", "Blue", "Green", "Yellow")


def about(topic, number=0):
    return make_question(f"{topic} {number}?", ("yes", "no", "maybe"), 0, topic=topic)


def marks(topic, right, answers):
    """That many answers to one question each, of which the first are right."""
    return [(about(topic, n), RIGHT if n < right else WRONG) for n in range(answers)]


class StoredClass:
    def __init__(self, database, name, pupils, bank="General"):
        self.database, self.bank, profiles = database, bank, []
        for each in pupils:
            profiles.append(with_new_id(newcomer(each, profiles)))
        add_players(database, profiles)
        self.ids = {each.name: each.id for each in profiles}
        self.scope = ClassScope(new_id(), name)
        add_class(database, SchoolClass(self.scope.class_id, name, frozenset(self.ids.values())))

    def play(self, pupil, answers, now, lesson=None):
        """Each answer is a question and its option. None lets the time run out."""
        attempts = [_attempt(0, *each) for each in answers]
        self._store([(pupil, self.ids[pupil])], attempts, now, lesson)

    def lesson(self, title, teams=((), ()), absent=()):
        members = tuple(frozenset(map(self.ids.get, team)) for team in teams)
        away = frozenset(map(self.ids.get, absent))
        return Lesson(title, self.scope.class_id, Teams(members, away))

    def teach(self, lesson, rounds, now, names=COLOURS):
        """Each round is a question and the option of each team."""
        attempts = [
            _attempt(seat, question, option)
            for question, *options in rounds
            for seat, option in enumerate(options)
        ]
        seats = [(name, None) for name in names[: len(lesson.teams.members)]]
        self._store(seats, attempts, now, lesson)

    def set_for_a_mark(self, title, quota, answers, now):
        """A live lesson of so many questions, with the answers of each pupil who gave any."""
        start = HoardState.start(setup_of(("Whole class", None), rules=HoardRules(quota=quota)))
        journal = HoardJournal(Record(LIVE_HOARD, start), Origin(1, bank=self.bank, has_teams=True))
        journal.lesson = self.lesson(title)
        journal.write(self.database, [], start, now)
        given = [(self.ids[name], each) for name, own in answers.items() for each in own]
        with self.database.transaction() as connection:
            for number, (pupil, each) in enumerate(given):
                place, attempt = (journal.game_id, number), _attempt(0, *each)
                insert_answer(connection, place, attempt, pupil, self.bank, now, is_teams=False)

    def _store(self, seats, attempts, now, lesson):
        start = SnakesState.start(CLASSIC, setup_of(*seats, rules=SnakesRules()))
        game, (_, pupil) = store(self.database, start, [], now, self.bank), seats[0]
        with self.database.transaction() as connection:
            connection.execute("UPDATE games SET is_offered = 0 WHERE id = ?", [game])
            if lesson:
                add_lesson(connection, lesson, game, now)
            for number, each in enumerate(attempts):
                place = game, number
                insert_answer(connection, place, each, pupil, self.bank, now, is_teams=not pupil)


def _attempt(seat, question, option):
    card = Card(question, tuple(range(len(question.key.options))))
    is_right = option is not None and question.key.is_right(option)
    return Attempt(seat, card, is_right, option, timed_out=option is None)


def fill_a_term(stored, questions, first_day, teams, title, miskeyed=None):
    """Lessons in teams and on devices, and uneven play at home. The last pupil does nothing."""
    rng, pupils = Random(1), list(stored.ids)[:-1]
    skills = {name: rng.uniform(0.35, 0.95) for name in pupils}

    def option(question, skill):
        right, count = question.key.right, len(question.key.options)
        true = (right + 1) % count if question == miskeyed else right
        others = [each for each in range(count) if each != true]
        return true if rng.random() < skill else rng.choice(others * 5 + [LATE])

    for day in range(4):
        now, order = first_day + day * 86_400, rng.sample(pupils, len(pupils))
        asked = rng.sample(questions, min(len(questions), 6 + 3 * day))
        absent, present = order[:2], order[2:]
        if day % 2:
            lesson = stored.lesson(f"{title} {day + 1}", absent=absent)
            for name in present:
                stored.play(name, [(q, option(q, skills[name])) for q in asked], now, lesson)
        else:
            dealt = [present[seat :: len(teams)] for seat in range(len(teams))]
            rounds = [(each, *(option(each, 0.7) for _ in teams)) for each in asked]
            stored.teach(stored.lesson(f"{title} {day + 1}", dealt, absent), rounds, now, teams)
    for name in pupils:
        asked = rng.choices(questions, k=rng.choice([0, 3, 40, 5 * len(questions)]))
        stored.play(name, [(q, option(q, skills[name])) for q in asked], first_day + 5 * 86_400)


def two_classes(database):
    """Returns 7A. Its answers, with `+` for right, `-` for wrong and `?` for timed out:

    June  Lesson            Ada              Bo               Cy          Di
    2     none              9+ 3- Fractions  2+ 8- Fractions
    3     Angles, in teams  Red: + + -       Blue: - ? +      absent
    4     Quiz, on devices  + - Angles       absent           + ? Angles
    """
    stored = StoredClass(database, "7A", ["Bo", "Ada", "Di", "Cy"])
    stored.play("Ada", marks("Fractions", 9, 12), at(6, 2))
    stored.play("Bo", marks("Fractions", 2, 10), at(6, 2))
    angles = [about("Angles", number) for number in range(3)]
    rounds = zip(angles, (RIGHT, RIGHT, OTHER), (WRONG, LATE, RIGHT), strict=True)
    stored.teach(stored.lesson("Angles", (["Ada"], ["Bo"]), ["Cy"]), rounds, at(6, 3))
    quiz = stored.lesson("Quiz", absent=["Bo"])
    stored.play("Ada", [(angles[0], RIGHT), (angles[1], WRONG)], at(6, 4), quiz)
    stored.play("Cy", [(angles[0], RIGHT), (angles[1], LATE)], at(6, 4), quiz)
    other = StoredClass(database, "7B", ["Eve", "Fay"])
    other.play("Eve", marks("Fractions", 0, 5), at(6, 2))
    other.teach(other.lesson("Money", (["Eve"], ["Fay"])), [(about("Money"), 0, 1)], at(6, 3))
    return stored


def click_cell(user, row, section):
    grid = user.view.gradebook.grid
    middle = grid.visualRect(grid.model().index(row, section)).center()
    user.click_at(grid.viewport().mapTo(user.window, middle))
    user.wait()
