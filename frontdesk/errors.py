"""Errors, split by who can put them right."""


class UserError(Exception):
    """Bad input or a wrong setting. The message is one line with the remedy; the command exits with 2."""


class Unavailable(Exception):
    """Something that we depend on is missing or down. The command exits with 1."""
