"""A quicker `dataclasses.replace`, for the states that a live lesson copies a million times."""

import dataclasses
from functools import cache, cached_property
from typing import TYPE_CHECKING

__all__ = ["replace"]


@cache
def _is_plain(kind: type) -> bool:
    """Its `__dict__` holds its fields, and nothing else."""
    members = (each for base in kind.__mro__ for each in vars(base).values())
    has_more = any(isinstance(each, cached_property) for each in members)
    return not (has_more or hasattr(kind, "__slots__"))


if TYPE_CHECKING:  # mypy checks the fields' names and types only for the real one
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        kind = type(value)
        if not _is_plain(kind) or len(fields := value.__dict__ | changes) > len(value.__dict__):
            return dataclasses.replace(value, **changes)
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", fields)
        if check := getattr(copy, "__post_init__", None):
            check()
        return copy
