"""The builder's one error."""


class BuildError(Exception):
    """A build cannot go on. The message is a sentence for the person who asked for it."""
