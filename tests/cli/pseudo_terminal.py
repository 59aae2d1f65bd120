"""Runs the terminal dice on a pseudo-terminal, as a shell would."""

import os
import select
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self):
        self.master, self.slave = os.openpty()
        self.first_modes = self.modes()
        self.output = b""
        self.process = None
        self._seen = 0

    def start(self, *options, shake_ms=200, patch="", stdin=None, stdout=None, **environment):
        """`patch` is code for the game's process, which may press keys through `master`."""
        program = (
            f"from qtgames.cli import main, terminal_dice as dice\ndice.SHAKE_MS = {shake_ms}\n"
            f"{patch}\nmain.main()"
        )
        usual = {"TERM": "xterm", "NO_COLOR": "", "PYTHONIOENCODING": "utf-8"}
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, "dice", "--terminal", *options],
            stdin=stdin or self.slave,
            stdout=stdout or self.slave,
            stderr=subprocess.PIPE,
            env={**os.environ, **usual, **environment},
            process_group=0,
            pass_fds=[self.master] if patch else [],
        )

    def modes(self):
        return termios.tcgetattr(self.slave)

    def press(self, code):
        os.write(self.master, code)

    def expect(self, text):
        """Reads until the text appears after whatever was expected last."""
        while (place := self.output.find(text.encode(), self._seen)) < 0:
            assert select.select([self.master], [], [], PATIENCE_SECONDS)[0], self.output
            self.output += os.read(self.master, 4096)
        self._seen = place + len(text.encode())

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def finish(self):
        """Waits for the end and gives the exit status, once the terminal is seen to be restored."""
        self.errors = self.process.communicate(timeout=PATIENCE_SECONDS)[1].decode()
        if self.master:
            os.write(self.slave, b"<end>")
            self.expect("<end>")
            self.assert_restored()
        return self.process.returncode

    def assert_restored(self):
        assert self.modes() == self.first_modes
        assert self.output.count(b"\x1b[?25l") == self.output.count(b"\x1b[0m\x1b[?25h")

    def close(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
        for end in filter(None, (self.master, self.slave)):
            os.close(end)
