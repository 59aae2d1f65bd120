"""Plays whole games through the real rules and stores them, to fill a history."""

from dataclasses import replace
from datetime import datetime
from random import Random

from qtgames.rules.diamond.actions import Batch, MoveTool, Play, Stop
from qtgames.rules.diamond.house_rules import DiamondRules
from qtgames.rules.diamond.matrix import draw_bare_matrix, draw_batch
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.game import Ask, Respond, Reveal, Wait
from qtgames.rules.players.player import seated
from qtgames.rules.players.profile import Profile
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.question import Card
from qtgames.rules.questions.selection import Selection
from qtgames.rules.setup import GameSetup
from qtgames.rules.snakes.actions import Roll, Submit
from qtgames.rules.snakes.house_rules import CLASSIC_OPTIONS, SnakesRules
from qtgames.rules.snakes.state import Phase, SnakesState
from qtgames.storage.history.games import Origin
from qtgames.storage.history.journal import Journal
from qtgames.storage.history.players import add_players, with_new_id
from tests.samples import CLASSIC, marked, record_of


def add_player(database, name):
    add_players(database, [profile := with_new_id(Profile(name=name))])
    return profile.id


def setup_of(*people, **options):
    """Each person is a name and a profile."""
    seats = enumerate(people)
    return GameSetup(
        tuple(replace(seated(n, name), profile=key) for n, (name, key) in seats), **options
    )


def store(database, start, actions, now, bank="General", **origin):
    """Returns the game's id."""
    state = start
    for action in actions:
        state, _ = state.after(action)
    journal = Journal(
        record_of(start), Origin(1, bank=bank, **{"selection": Selection(bank), **origin})
    )
    journal.write(database, actions, state, now)
    return journal.game_id


def play(start, questions, rng, knows):
    """The actions of a whole game. `knows(player, question)` is the chance of a right answer."""
    next_action = _snakes_action if isinstance(start, SnakesState) else _diamond_action
    state, actions = start, []

    def choose(seat):
        card = state.round.card
        if rng.random() < knows(state.setup.players[seat], card.question):
            return card.key.right
        wrong = [choice for choice in range(len(card.order)) if choice != card.key.right]
        return rng.choices(wrong, [1 / (1 + card.order[choice]) for choice in wrong])[0]

    while not state.is_over:
        actions.append(next_action(state, rng.choice(questions), rng, choose))
        state, _ = state.after(actions[-1])
    return actions


def _answer(state, at, choose):
    return Respond(at, state.turn, choose(state.turn))


def _snakes_action(state, question, rng, choose):
    at = state.at + rng.randint(1500, 4000)
    if state.phase is Phase.ROLL:
        return Roll(at, rng.randint(1, 6))
    if state.phase is Phase.QUESTION_DUE:
        return Ask(at, Card.deal(rng, question, CLASSIC_OPTIONS))
    if state.phase is Phase.ANSWERED:
        return Submit(at, None if state.is_for_roll else rng.choice(state.destinations))
    if state.is_for_everyone:
        return Reveal(at + 15_000, tuple(map(choose, state.setup.seats)))
    if state.question_ms and rng.random() < 0.1:
        return Wait(state.asked_at + state.question_ms + 1)
    return _answer(state, at, choose)


def _diamond_action(state, question, rng, choose):
    at, matrix = state.at + rng.randint(400, 1200), state.matrix
    if matrix and not matrix.diamonds:
        return Batch(state.at, draw_batch(rng, matrix))
    if matrix:
        is_bored = rng.random() < 0.04
        return Stop(at) if is_bored else MoveTool(at, matrix.route_to_nearest_diamond()[0])
    if state.is_asking:
        return _answer(state, at, choose)
    if state.can_ask and (state.rules.question_limit or rng.random() < 0.92):
        return Ask(at, Card.deal(rng, question))
    if not state.can_play:
        return Stop(at)
    matrix = draw_bare_matrix(rng, state.rules.rocks)
    return Play(0, matrix.tool, draw_batch(rng, matrix), tuple(sorted(matrix.rocks)))


def quiz(database, person, answers, now, bank="General", **origin):
    """Stores an unfinished game for each question and its option. None lets the time run out."""
    rules = SnakesRules(answer_to_roll=True, game_minutes=0)
    for question, option in answers:
        start = SnakesState.start(CLASSIC, setup_of(person, rules=rules))
        ask = Ask(0, Card(question, tuple(range(len(question.key.options)))))
        end = Wait(10_001) if option is None else Respond(1, 0, option)
        store(database, start, [ask, end], now, bank, **origin)


def missed_game(database, questions, now, person=("", None), answers=None, bank="General"):
    """Stores one unfinished game in which each question, of any kind, is answered wrongly."""
    rules, rng = SnakesRules(answer_to_roll=True, game_minutes=0), Random(1)
    start = SnakesState.start(CLASSIC, setup_of(person, rules=rules))
    actions = []
    for number, question in enumerate(questions):
        card = Card.deal(rng, question)
        answer = answers[number] if answers else card.key.guess(rng, is_right=False)
        actions += [Ask(number, card), Respond(number, 0, answer), Submit(number, None)]
    return store(database, start, actions, now, bank)


def diamond_game(database, person, points, now, **options):
    """Stores a finished game of Earn Diamond. The points are a multiple of 10."""
    start = DiamondState.start(setup_of(person, rules=options.pop("rules", DiamondRules())))
    answers = [marked(0, True, category=Category.EASY)] * (points // 10)
    return store(database, start, [*answers, Stop(points)], now, **options)


def at(month, day, hour=12, minute=0, year=2025):
    """A time of day, by the local clock."""
    return datetime(year, month, day, hour, minute).timestamp()
