"""How long the voice holds up the event loop: `python -m tests.benchmarks.voice`.

Linux only. It needs speech-dispatcher, speech-dispatcher-espeak-ng and pulseaudio, and starts
servers of its own, which make no sound.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QLocale, Qt, QTimer

from qtgames.models.sound.voice import Voice

TEXT = "Üç artı dört kaç eder?"
QUITTER = """
from PySide6.QtCore import QCoreApplication, QTimer
from qtgames.models.sound.voice import Voice
app = QCoreApplication([])
voice = Voice(app)
voice.read("A text that is still being read. " * 9)
QTimer.singleShot(4000, app.quit)
app.exec()
print(flush=True)
"""


@contextmanager
def server(socket, *command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not socket.exists():
                assert process.poll() is None, f"{command[0]} did not start"
                time.sleep(0.05)
            yield process
        finally:
            process.send_signal(signal.SIGCONT)
            process.terminate()


@contextmanager
def speech_server():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sound, speech = folder / "sound", folder / "speech"
        for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = str(folder)
        os.environ.update(PULSE_SERVER=f"unix:{sound}", SPEECHD_ADDRESS=f"unix_socket:{speech}")
        modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix socket={sound}"]
        stack.enter_context(server(sound, "pulseaudio", "-n", "--exit-idle-time=-1", *modules))
        options = ["-s", "-t", "0", "-c", "unix_socket", "-S", speech]
        yield stack.enter_context(server(speech, "speech-dispatcher", *options))


def measure(name, voice, action, end):
    loop, timer = QEventLoop(), QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    ticks = [time.perf_counter()]
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    end.connect(loop.quit)
    QTimer.singleShot(0, action)
    loop.exec()
    ticks.append(time.perf_counter())
    gap = max(later - earlier for earlier, later in pairwise(ticks))
    result = "a voice" if voice.is_available else "no voice"
    print(f"{name}: {ticks[-1] - ticks[0]:.1f} s, longest gap {gap * 1000:.0f} ms, {result}")


def measure_quitting(name):
    with subprocess.Popen([sys.executable, "-c", QUITTER], stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        start = time.perf_counter()
    print(f"{name}: {(time.perf_counter() - start) * 1000:.0f} ms, status {app.returncode}")


def main():
    sys.setswitchinterval(0.001)  # as in the app
    app = QCoreApplication([])
    QLocale.setDefault(QLocale("tr_TR"))  # not the server's own, so the voices must be searched
    with speech_server() as speech:
        voice, late = Voice(app), Voice(app)
        measure("Loading", voice, voice.prepare, voice.loaded)
        measure("First reading", voice, lambda: voice.read(TEXT), voice.finished)
        measure_quitting("Quitting while reading")
        speech.send_signal(signal.SIGSTOP)
        measure("Reading, server stuck", voice, lambda: voice.read(TEXT), voice.finished)
        measure("Loading, server stuck", late, late.prepare, late.loaded)
        measure_quitting("Quitting, server stuck")


if __name__ == "__main__":
    main()
