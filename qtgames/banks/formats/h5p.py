"""H5P packages. The work is done in `banks/packages/h5p`, which loads on first use."""

from qtgames.banks.packages.archive import member_names
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

_ABOUT = "h5p.json"


def _roots(source: Source) -> list[str]:
    """Someone who unpacks the file and zips it again may zip the folder around it too."""
    names = member_names(source)
    return [name.removesuffix(_ABOUT) for name in names if name.split("/", 1)[-1] == _ABOUT]


def _read(source: Source) -> Reading:
    from qtgames.banks.packages.h5p.reading import read_package

    return read_package(source, min(_roots(source), key=len))


FORMAT = Format("H5P", lambda source: bool(_roots(source)), _read)
