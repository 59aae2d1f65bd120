import ast
import inspect
import os
import re
import signal
import subprocess
from random import Random

import pytest

from qtgames.cli import terminal_dice
from qtgames.rules.dice import FACES, roll_pair
from tests.cli.pseudo_terminal import Terminal

ESC = b"\x1b"
CONTINUE = "Press any key to continue..."
SHAKING = "Shaking dice now..."
AGAIN = "Hit ESC to exit, any other key to roll again..."

SEED_5 = """\
This program rolls two dice.

  Name:           Ada
  Student number: 42
  Set:            -

Shaking dice now...
  ╭───────╮  ╭───────╮
  │ ■   ■ │  │ ■     │
  │   ■   │  │   ■   │
  │ ■   ■ │  │     ■ │
  ╰───────╯  ╰───────╯
  Sum: 5 + 3 = 8

"""


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.close()


def roll(terminal, *keys):
    """Rolls once with each key, leaves by ESC, and gives all that was shown."""
    terminal.expect(CONTINUE)
    for key in keys:
        terminal.press(key)
        terminal.expect(AGAIN)
    terminal.press(ESC)
    assert terminal.finish() == 0
    return terminal.output.decode()


def rolls_in(output):
    return [(int(first), int(second)) for first, second in re.findall(r"(\d) \+ (\d)", output)]


def test_each_face_has_its_pips_in_the_usual_places():
    faces = ["|".join(row[2:7:2] for row in terminal_dice.draw_die(v)[1:4]) for v in FACES]
    assert [re.sub("[^ |]", "o", face) for face in faces] == [
        *("   | o |   ", "o  |   |  o", "o  | o |  o"),
        *("o o|   |o o", "o o| o |o o", "o o|o o|o o"),
    ]


def test_exactly_three_functions_draw_the_rows_each_by_a_match():
    module = ast.parse(inspect.getsource(terminal_dice))
    functions = [node for node in module.body if isinstance(node, ast.FunctionDef)]
    matching = [function.name for function in functions if isinstance(function.body[0], ast.Match)]
    assert matching == ["first_row", "second_row", "third_row"]


def test_with_no_terminal_it_rolls_once(run_qtgames):
    options = ["--seed", 5, "--name", "Ada", "--student-number", 42]
    result = run_qtgames("dice", "--terminal", *options, stdin="more keys", PYTHONUTF8="1")
    assert (result.returncode, result.stdout, result.stderr) == (0, SEED_5, "")


def test_input_that_is_no_terminal_means_no_escapes_even_on_a_screen(terminal):
    terminal.start(stdin=subprocess.DEVNULL)
    assert terminal.finish() == 0
    assert len(rolls_in(terminal.output.decode())) == 1
    assert ESC not in terminal.output


def test_it_imports_no_qt(run_qtgames):
    imports = run_qtgames("dice", "--terminal", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "terminal_dice" in imports
    assert "PySide6" not in imports


def test_any_key_is_one_roll_and_a_seed_gives_the_rules_rolls(terminal):
    keys = [b"@", b"\r", b"\x1b[A", b"\x1b[15~", b"\x1b@", b"\x13"]
    terminal.start("--seed", "9", shake_ms=50)
    output = roll(terminal, *keys)
    rng = Random(9)
    assert rolls_in(output) == [roll_pair(rng) for _ in keys]
    assert "@" not in output


def test_the_hourglass_turns_in_place(terminal):
    terminal.start()
    assert "".join(f"\r{SHAKING} {frame}" for frame in "|/-\\") in roll(terminal, b" ")


@pytest.mark.parametrize("key", [ESC, b"\x04"])
def test_esc_or_the_end_of_input_exits_during_the_shake(terminal, key):
    terminal.start(shake_ms=3_600_000)
    terminal.expect(CONTINUE)
    terminal.press(b" ")
    terminal.expect(SHAKING)
    terminal.press(key)
    assert terminal.finish() == 0
    assert not rolls_in(terminal.output.decode())


def test_keys_pressed_during_the_shake_earn_one_more_roll_unechoed(terminal):
    hold_key = f"""
import os
show = dice.Console.show_status
presses = [b"@@@"] * 3
def show_and_press(console, text):
    show(console, text)
    if text.startswith("Shaking") and presses:
        os.write({terminal.master}, presses.pop())
dice.Console.show_status = show_and_press"""
    terminal.start(patch=hold_key, shake_ms=400)
    terminal.expect(CONTINUE)
    terminal.press(b" ")
    terminal.expect(AGAIN)
    terminal.expect(AGAIN)
    terminal.press(ESC)
    assert terminal.finish() == 0
    assert SHAKING.encode() not in terminal.output.split(AGAIN.encode(), 2)[2]
    assert b"@" not in terminal.output


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_a_signal_ends_it_quietly_with_the_terminal_restored(terminal, name):
    terminal.start()
    terminal.expect(CONTINUE)
    assert terminal.modes() != terminal.first_modes
    terminal.process.send_signal(signal.Signals[name])
    assert (terminal.finish(), terminal.errors) == (128 + signal.Signals[name], "")


def test_an_error_restores_the_terminal(terminal):
    terminal.start(patch="dice.roll_pair = lambda rng: 1 / 0")
    terminal.expect(CONTINUE)
    terminal.press(b" ")
    assert terminal.finish() == 1
    assert "ZeroDivisionError" in terminal.errors


def test_ctrl_z_gives_the_terminal_back_until_the_game_resumes(terminal):
    terminal.start()
    for _ in range(2):
        terminal.expect(CONTINUE)
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.expect("\x1b[?25h")
        assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
        terminal.assert_restored()
        terminal.process.send_signal(signal.SIGCONT)
    assert len(rolls_in(roll(terminal, b" "))) == 1


def test_a_hang_up_ends_it(terminal):
    terminal.start()
    terminal.expect(CONTINUE)
    terminal.hang_up()
    assert (terminal.finish(), terminal.errors) == (0, "")


def test_each_die_has_its_own_colours(terminal):
    terminal.start("--face1", "dyellow", "--pips1", "blue", "--face2", "white", "--pips2", "dred")
    assert re.search(r"\x1b\[94m\x1b\[43m│.*\x1b\[31m\x1b\[107m│", roll(terminal, b" "))


@pytest.mark.parametrize("plain", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_with_no_colour_there_are_outlined_dice_and_no_escapes(terminal, plain):
    terminal.start("--seed", "5", **plain)
    output = roll(terminal, b" ")
    assert "│ ■   ■ │  │ ■     │" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("encoding", "row"), [("ascii", "| O   O |"), ("cp1252", "| O   O |"), ("cp437", "| ■   ■ |")]
)
def test_what_cannot_be_encoded_falls_back_to_ascii(terminal, encoding, row):
    options = ["--seed", "5", "--name", "Işık"]
    terminal.start(*options, stdin=subprocess.DEVNULL, PYTHONIOENCODING=encoding)
    assert terminal.finish() == 0
    assert row in terminal.output.decode(encoding)


def test_a_users_words_cannot_drive_the_terminal(run_qtgames):
    output = run_qtgames("dice", "--terminal", "--name", "A\x1b[2J\nB", "--set", " ").stdout
    assert "A\\x1b[2J B\n" in output
    assert re.search(r"Set: +-\n", output)


def test_piped_output_is_plain_lines(terminal, tmp_path):
    with (tmp_path / "log").open("w+b") as log:
        terminal.start(stdout=log, patch="dice.roll_pair = lambda rng: dice.sys.exit()")
        terminal.press(b"\n")
        assert terminal.finish() == 0
        log.seek(0)
        assert log.read().decode().endswith(f"\n{CONTINUE}\n{SHAKING}\n")


def test_a_closed_pipe_ends_it_quietly(terminal):
    reader, writer = os.pipe()
    os.close(reader)
    terminal.start(stdout=writer)
    os.close(writer)
    assert (terminal.finish(), terminal.errors) == (1, "")
