"""What a reader needs of the history. A migration uses readers before there is a `Database`."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

Values = Sequence[object] | Mapping[str, object]


class Queries(Protocol):
    def query(self, sql: str, values: Values = ()) -> list[Any]: ...
