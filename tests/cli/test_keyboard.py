from unittest.mock import Mock

import pytest

from qtgames.cli.keyboard import Key, Keyboard, decode_key

UP = b"\x1b[A"
CODES = [UP, b"\x1bOP", b"\x1b[15~", b"\x1b[1;5C", b"\x1b[[A", b"\x1bx"]


def keys_in(*chunks):
    """The key presses in these bytes, each chunk of which arrives by itself."""
    waiting = list(chunks)
    keys = []
    while key := decode_key(lambda _wait: waiting.pop(0) if waiting else None, 0):
        keys.append(key)
    return keys


@pytest.mark.parametrize("code", [*CODES, b"\x1b" + UP, UP * 3, b"\x1bO", "ş".encode(), b"\0"])
def test_a_key_with_a_long_code_is_one_press_and_not_esc(code):
    assert keys_in(code) == [Key.OTHER]


@pytest.mark.parametrize("code", CODES)
def test_a_code_that_trickles_in_is_still_one_press(code):
    assert keys_in(*(bytes([byte]) for byte in code)) == [Key.OTHER]


@pytest.mark.parametrize("typed", [b"\x1b", b"\x1b\x1b", b"ab\x1b", UP + b"\x1b", b"\x04", b""])
def test_esc_and_the_end_of_input_exit(typed):
    assert keys_in(typed) == [Key.EXIT]


class Typist:
    """Presses a key every 30 ms on a clock of its own."""

    def __init__(self, *keys):
        self.keys = list(keys)
        self.now = 0

    def read(self, wait):
        self.now += 0.03 if self.keys else wait
        return self.keys.pop(0) if self.keys else None


def test_a_held_key_does_not_hurry_the_wait_and_counts_once():
    typist = Typist(*[Key.OTHER] * 20)
    keyboard = Keyboard(typist.read, lambda: typist.now)
    assert not keyboard.exits_within(1)
    assert typist.now == pytest.approx(1)
    typist.keys = [Key.EXIT]
    assert [keyboard.next_key(), keyboard.next_key()] == [Key.OTHER, Key.EXIT]


def test_the_wait_for_a_key_is_made_of_short_ones_so_that_no_signal_is_left_unhandled():
    read = Mock(side_effect=[None, None, Key.OTHER])
    assert Keyboard(read).next_key() is Key.OTHER
    assert max(call.args[0] for call in read.call_args_list) < 0.5


def test_esc_cuts_the_wait_short():
    typist = Typist(Key.OTHER, Key.EXIT)
    assert Keyboard(typist.read, lambda: typist.now).exits_within(1)
    assert typist.now == pytest.approx(0.06)
