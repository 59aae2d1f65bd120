"""Opens the app's window, or says why it cannot."""

from typing import Any


def open_window(game: str | None, **options: Any) -> None:
    raise NotImplementedError
