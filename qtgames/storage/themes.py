"""Which themes there are. The command line asks before it has Qt."""

from qtgames import assets
from qtgames.errors import BadInputError
from qtgames.messages import translate

SYSTEM = "system"


def theme_names() -> list[str]:
    return [SYSTEM, *sorted({path.stem for path in assets.THEMES.glob("*.qss")} - {"base"})]


def find_theme(name: str) -> str:
    if name.lower() not in theme_names():
        cause = translate("themes", 'There is no theme "{name}". Choose from: {names}.')
        raise BadInputError(cause.format(name=name, names=", ".join(theme_names())))
    return name.lower()
