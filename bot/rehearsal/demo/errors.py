"""The demo checks the bot as it goes."""


class DemoError(Exception):
    """The bot did not do what the narrator said it would."""


def expect(holds: object, outcome: str) -> None:
    if not holds:
        raise DemoError(f"Expected {outcome}.")
