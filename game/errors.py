"""The error that reaches the user as one line."""


class UserError(Exception):
    """A bad option or file. The command line prints the message and exits with status 2."""
