"""How a rehearsal can fail. These are for its operator, so they are in English only."""


class StageError(Exception):
    """A step that nobody could take in Discord, such as pressing a button that is not there."""


class BotFailedError(Exception):
    """The bot raised or logged an unexpected error, which is this one's cause."""
