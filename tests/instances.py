"""Finds a window's objects of one class. `findChildren` would wrap each of its thousands."""

from weakref import WeakKeyDictionary

from shiboken6 import isValid


class Instances:
    """It knows those that are made after it, in that order."""

    def __init__(self, kind):
        self._made, make = WeakKeyDictionary(), kind.__init__

        def make_and_note(instance, *arguments, **named):
            make(instance, *arguments, **named)
            self._made[instance] = None

        kind.__init__ = make_and_note

    def inside(self, owner, is_wanted=bool):
        alive = filter(isValid, list(self._made))
        return [each for each in alive if is_wanted(each) and _is_inside(each, owner)]


def _is_inside(child, owner):
    while child is not None and child is not owner:
        child = child.parent()
    return child is owner
