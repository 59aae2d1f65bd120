"""The program's entry point."""

import sys

from qtgames.errors import BadInputError


def main() -> None:
    """Most starts are a double click. With no arguments to read, the parser is not even loaded."""
    if sys.argv[1:]:
        from qtgames.cli.main import main as run_command

        run_command()
    else:
        _open_home()


def _open_home() -> None:
    from qtgames.cli.display import show
    from qtgames.controllers.launch import Launch

    try:
        show(Launch())
    except BadInputError as error:
        from qtgames.cli.output import BAD_INPUT_STATUS, checked_output, say

        with checked_output():
            say(f"qtgames: {error}", err=True)
        sys.exit(BAD_INPUT_STATUS)
