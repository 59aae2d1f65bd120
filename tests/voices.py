"""Engines for `Voice`, so that no test needs the system's speech server or touches it."""

from qtgames.models.sound.voice_engine import Engine


class ScriptedEngine:
    """Loads and finishes reading when the test says so."""

    def __init__(self, voice):
        self.is_working = self.is_lost = False
        self.last_finished = 0
        self.said = []
        self._voice = voice
        self._speaking = None
        voice._new_engine = lambda: self

    def end_loading(self, *, works=True):
        self._voice.prepare()
        self.is_working, self.is_lost = works, False
        self._voice._loading_ended.set()
        self._voice._check()

    def end_reading(self):
        assert self._speaking
        self.last_finished, self._speaking = self._speaking, None
        self._voice._check()

    def say(self, number, text, locale):
        self._speaking = number
        self.said.append(text)

    def stop(self):
        self._speaking = None

    def close(self):
        pass


def use_qt_engine(voice, name="mock"):
    """In the real process. "mock" is the silent engine that Qt has for tests."""
    voice._new_engine = lambda: Engine(voice._loading_ended, "en_GB", name)
