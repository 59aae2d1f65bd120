"""The tour's leg through Teach: planning a lesson, leading it and teaching it again."""

from itertools import product

from tests.driver import Key
from tests.lessons import add_class, click_row, end_now, open_teach
from tests.people import click_tile

FIRST = ("Κωνσταντίνος", "Ζωή", "Αλεξάνδρα", "Άρης", "Παναγιώτης", "Εύα", "Χριστόδουλος")
LAST = ("Παπαδόπουλος", "Λη", "Χατζηιωάννου", "Οικονόμου", "Βλάχος")


def teach(user):
    view = open_teach(user)
    yield "first"
    chosen = add_class(user, "Γάμμα", [" ".join(name) for name in product(FIRST, LAST)])
    user.app.open_teach(bank=user.bank, class_id=chosen.id)
    user.wait()
    yield "after_import"
    user.click(view.in_order_button)
    user.click(view.questions_button)
    click_tile(user, view.question_sheet.banks, "fractions")
    yield "questions"
    for bank in ("fractions", user.bank):
        click_tile(user, view.question_sheet.banks, bank)
    user.click(view.question_sheet.done_button)
    yield "no_questions"
    user.app.open_teach(bank=user.bank)
    open_teach(user)
    user.click(view.teams_button)
    sheet = view.team_sheet
    click_row(user, sheet.columns[0].pupils, 0)
    yield "moving"
    user.click(sheet.absent_button)
    user.click(sheet.done_button)
    for _ in range(2):
        user.click(view.counter.more_button)
    user.click(view.teams_button)
    user.click(sheet.even_button)
    yield "six_teams"
    user.click(sheet.done_button)
    user.click(view.fit_button)
    yield "planned"
    yield from _lesson(user)


def _lesson(user):
    user.click(user.view.start_button)
    view = user.view
    yield "find_your_team"
    user.press(Key.Key_Return)
    yield "board"
    user.click(view.go_button)
    for right in (True, False, False):
        user.click_option(right)
    user.click(view.bar.time_button)
    yield "sealed"
    user.click(view.popup.skip_button)
    yield "skipping"
    user.click(view.dialog.first_button)
    user.press(Key.Key_0, Key.Key_0, Key.Key_0, Key.Key_Return)
    user.click(view.bar.end_button)
    yield "end_now"
    user.press(Key.Key_Escape, Key.Key_Return)
    user.click(view.bar.home_button)
    open_teach(user)
    yield "to_continue"
    user.click(user.view.continue_button)
    user.press(Key.Key_Return)
    if not user.state.is_for_roll:  # the team has landed on a ?
        user.press(Key.Key_Space, Key.Key_A, Key.Key_Return)
    user.wait(3600)
    user.wait()
    yield "time_up"
    user.click(view.end.time_button)
    end_now(user)
    user.click(view.end.teach_button)
    yield "again"
