"""QTI, as a package or as one XML file. The work is done in `banks/packages/qti`."""

import re

from qtgames.banks.packages.archive import is_zip, member_names
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

_ROOT = re.compile(
    r"""(?> <\?[^<>]*+> | <!--.*?--> | <!DOCTYPE(?>[^\[>]++|\[[^\]]*+\])*+> | \s++ )*+
        <(?:\w+:)?(questestinterop|POOL|assessment(?:Item|Test)|qti-assessment-(?:item|test))[\s>]""",
    re.DOTALL | re.VERBOSE,
)


def _root_of(text: str) -> str:
    return found[1] if (found := _ROOT.match(text)) else ""


def _is_package(source: Source) -> bool:
    return any(name.lower().split("/")[-1] == "imsmanifest.xml" for name in member_names(source))


def _read(source: Source) -> Reading:
    from qtgames.banks.packages.qti.reading import read_file, read_package

    return read_package(source, _root_of) if is_zip(source) else read_file(source)


PACKAGE_FORMAT = Format("QTI", _is_package, _read)
FORMAT = Format("QTI", lambda source: bool(_root_of(source.head)), _read)
