"""Runs one of our modules in a process of its own, for work that may crash or hang."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

# The packaged app has no Python to start. Its launcher answers to the same options.
RUN_MODULE = ["-P", "-m"]


def start_child(
    module: str, *arguments: str, stdin: IO[bytes] | int, stdout: IO[bytes]
) -> subprocess.Popen[bytes]:
    home = str(Path(__file__).parent.parent)
    paths = os.pathsep.join(filter(None, [home, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, *RUN_MODULE, module, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": paths},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
