"""Any other zip, which may hold question files and their pictures."""

from collections.abc import Callable
from dataclasses import replace

from qtgames.banks.packages.archive import is_zip
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.errors import BadInputError
from qtgames.messages import translate

NAME = "zip"


def format_using(format_of: Callable[[Source], Format]) -> Format:
    """It is handed the choice of a format, since it is itself in the list of them."""

    def read_inner(source: Source) -> Reading:
        if (found := format_of(source)).name == NAME:
            cause = translate("banks", "This is a zip within a zip. Unpack the outer one first.")
            raise BadInputError(cause)
        reading = found.read(source)
        if decoded := source.decoded:
            return replace(reading, encoding=decoded.encoding, encoding_is_guess=decoded.is_guess)
        return reading

    def read(source: Source) -> Reading:
        from qtgames.banks.packages.bundle import read_bundle

        return read_bundle(source, read_inner)

    return Format(NAME, is_zip, read)
