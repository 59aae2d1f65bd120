"""Tells apart players who have the same name, by their classes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from qtgames.rules.classes.school_class import SchoolClass, in_class_order
from qtgames.rules.players.profile import Profile, in_name_order, name_key, tagged


def namesakes(names: Mapping[int, str]) -> list[list[int]]:
    """The ids of each two or more players with one name."""
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for player_id, name in names.items():
        groups[name_key(name)].append(player_id)
    return [sorted(group) for group in groups.values() if len(group) > 1]


def classes_by_pupil(classes: Iterable[SchoolClass]) -> dict[int, list[SchoolClass]]:
    """Archived classes come last."""
    found: dict[int, list[SchoolClass]] = {}
    for each in sorted(classes, key=lambda each: (each.is_archived, in_class_order(each))):
        for pupil in each.pupils:
            found.setdefault(pupil, []).append(each)
    return found


def tags_of(names: Mapping[int, str], classes: Iterable[SchoolClass]) -> dict[int, str]:
    """Each namesake's class, and a number where neither that nor their spelling is enough."""
    theirs, tags = classes_by_pupil(classes), {}
    for group in namesakes(names):
        wanted = {each: theirs[each][0].full_label if each in theirs else "" for each in group}
        labels = {each: tagged(names[each].casefold(), tag) for each, tag in wanted.items()}
        counts, seen = Counter(labels.values()), Counter[str]()
        for each, label in labels.items():
            seen[label] += 1
            number = f"#{seen[label]}" if counts[label] > 1 else ""
            tags[each] = f"{wanted[each]} {number}".strip()
    return {each: tag for each, tag in tags.items() if tag}


def as_classmates(pupils: Sequence[Profile]) -> list[Profile]:
    """In name order. Only those with a namesake among them keep their tags."""
    counts = Counter(name_key(each.name) for each in pupils)
    plain = (
        each if counts[name_key(each.name)] > 1 else each.called(each.id, each.name)
        for each in pupils
    )
    return sorted(plain, key=in_name_order)
