"""Runs one of our modules in a process of its own, for work that may crash or hang.

The two talk through pipes, so a full disk cannot come between them.
"""

import json
import os
import subprocess
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Self

# The packaged app has no Python to start. Its launcher answers to the same options.
RUN_MODULE = ["-P", "-m"]
CANNOT_ANSWER_STATUS = 74

_ANSWER = b"qtgames answers: "  # libraries and drivers print to standard output too
_REMARKS_KEPT = 100
_LAST_OUTPUT_SECONDS = 2


class SubprocessStartError(Exception):
    """Its message is the system's reason."""


class SubprocessEndedError(Exception):
    def __init__(self, status: int, remarks: list[str]) -> None:
        super().__init__(status)
        self.status = status  # negative for a signal
        self.remarks = remarks  # the last lines that it printed, other than answers


class Subprocess:
    """Only `receive` waits for the process: each pipe has a thread of its own."""

    def __init__(self, module: str, *arguments: str) -> None:
        self._input: SimpleQueue[bytes | None] = SimpleQueue()
        self._output: SimpleQueue[bytes | SubprocessEndedError] = SimpleQueue()
        self._remarks: deque[str] = deque(maxlen=_REMARKS_KEPT)
        try:
            self._process = _start(module, *arguments)
        except OSError as error:
            raise SubprocessStartError(error.strerror or str(error)) from error
        self._reader = Thread(target=self._read, args=[self._process.stdout], daemon=True)
        try:
            self._reader.start()
            Thread(target=self._write, args=[self._process.stdin], daemon=True).start()
            Thread(target=self._watch, daemon=True).start()
        except RuntimeError as error:  # the system has no thread to spare
            self.kill()
            raise SubprocessStartError(str(error)) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._process.wait()

    def send(self, content: bytes) -> None:
        self._input.put(content)

    def end_input(self) -> None:
        self._input.put(None)

    def receive(self, seconds: float | None = None) -> Any:
        """Its next answer. Raises TimeoutError, or ChildEndedError once no more can come."""
        try:
            item = self._output.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        if isinstance(item, SubprocessEndedError):
            self._output.put(item)
            raise item
        return json.loads(item)

    def kill(self) -> None:
        self._process.kill()
        self.end_input()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # it has ended, and `receive` says how
            while (content := self._input.get()) is not None:
                pipe.write(content)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                _, is_answer, content = line.partition(_ANSWER)
                if is_answer and content.endswith(b"\n"):  # or else it was cut short
                    self._output.put(content)
                elif not is_answer and line.strip():
                    self._remarks.append(line.decode(errors="replace").strip())

    def _watch(self) -> None:
        status = self._process.wait()
        self._reader.join(_LAST_OUTPUT_SECONDS)  # a server that it started may keep the pipe open
        self._output.put(SubprocessEndedError(status, list(self._remarks)))


def answer(value: object) -> None:
    """In the child: gives `Child.receive` a value that JSON can hold."""
    line = _ANSWER + json.dumps(value).encode() + b"\n"
    try:
        with open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
            pipe.write(line)
    except OSError:
        os._exit(CANNOT_ANSWER_STATUS)


def _start(module: str, *arguments: str) -> subprocess.Popen[bytes]:
    home = str(Path(__file__).parent.parent)
    paths = os.pathsep.join(filter(None, [home, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, *RUN_MODULE, module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONPATH": paths},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
