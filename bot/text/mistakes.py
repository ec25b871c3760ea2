"""The error that carries a sentence for the member who caused it."""


class MistakeError(Exception):
    """Bad input. Its text names the cause and the next step, and is ready to send."""
