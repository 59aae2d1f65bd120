"""A class in a list."""

from dataclasses import dataclass

from qtgames.messages import translate
from qtgames.rules.classes.school_class import SchoolClass
from qtgames.views.kit.icon_row import IconRow


def pupils_text(count: int) -> str:
    return translate("classes", "{count} pupils", "{count} pupil", count)


@dataclass(frozen=True)
class ClassRow(IconRow):
    class_id: int | None = None  # None for the players who are in no class

    @classmethod
    def of(cls, school_class: SchoolClass) -> "ClassRow":
        count = pupils_text(len(school_class.pupils))
        if not school_class.is_archived:
            return cls(school_class.label, count, "players", class_id=school_class.id)
        detail = translate("classes", "Archived, {pupils}").format(pupils=count)
        return cls(school_class.label, detail, "archive", is_faint=True, class_id=school_class.id)

    @classmethod
    def of_the_rest(cls, count: int) -> "ClassRow":
        players = translate("backups", "{count:,} players", "{count:,} player", count)
        return cls(translate("classes", "In no class"), players, "home", is_faint=True)
