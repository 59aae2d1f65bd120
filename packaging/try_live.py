"""A pupil of a live lesson, who does as a browser that polls would, on 127.0.0.1 only."""

import json
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode, urlsplit

HOST = "127.0.0.1"
_PATIENCE_SECONDS = 60
_MOST_POLLS = 12
_FILES = ("/", "/static/main.js", "/static/art/logo.svg", "/theme.css", "/words.json", "/art.json")


class LessonError(Exception):
    pass


class Pupil:
    def __init__(self, announcement: bytes) -> None:
        """From the line that `qtgames live --json` prints."""
        if not announcement:
            raise LessonError("It printed no address.")
        address = urlsplit(json.loads(announcement)["url"])
        self._port, self._code = address.port, address.fragment.removeprefix("code=")
        self._device, self._after = "", 0
        self._view: dict[str, Any] = {}
        self._receipts: dict[str, str] = {}

    def join(self) -> None:
        for path in _FILES:
            self._get(path)
        self._device = json.loads(self._get("/poll"))["device"]
        self._send("hello", code=self._code)
        self._send("join")

    def answer(self) -> None:
        """Its receipt comes only once the answer is stored."""
        self._poll_until("question", lambda: self._view.get("question"))
        self._send("answer", question=self._view["question"]["number"], response=0)

    def _send(self, deed: str, **fields: object) -> None:
        message = json.dumps({"id": deed, "do": deed, **fields})
        self._get("/send?" + urlencode({"device": self._device, "message": message}))
        self._poll_until(f"receipt for {deed}", lambda: deed in self._receipts)
        if self._receipts[deed] != "accepted":
            raise LessonError(f"The receipt for {deed} was {self._receipts[deed]}.")

    def _poll_until(self, what: str, has_come: Callable[[], object]) -> None:
        for _ in range(_MOST_POLLS):
            if has_come():
                return
            query = urlencode({"device": self._device, "after": self._after})
            reply = json.loads(self._get(f"/poll?{query}"))
            self._after = reply["next"]
            for message in reply["messages"]:
                self._view = message.get("view", self._view)
                if "ack" in message:
                    self._receipts[message["ack"]] = message["receipt"]
        if not has_come():
            raise LessonError(f"The pupil got no {what}.")

    def _get(self, path: str) -> bytes:
        with closing(HTTPConnection(HOST, self._port, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            if response.status not in (200, 204):
                raise LessonError(f"{path} gave {response.status}.")
            return response.read()
