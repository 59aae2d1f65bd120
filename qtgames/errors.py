"""The one kind of error that is the input's fault and not the program's."""


class BadInputError(Exception):
    """Its message names the cause in words that a user can act on, so it is shown as it is."""
