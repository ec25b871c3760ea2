"""Where a notice can go. Each "place" is a short string, which the outbox stores."""

CHANNEL = "channel"
ROUND_PINGS = "roll call"  # the channel too, but a long one holds up nothing else there
ORGANISER = "organiser"  # by DM, for when the channel itself is the trouble
TITLES = "titles"  # roles, not messages
CALENDAR = "calendar"  # the server's scheduled events


def thread(game: int) -> str:
    return f"game:{game}"


def direct(entry: int) -> str:
    return f"dm:{entry}"


def card(kind: str, number: int) -> str:
    """A message that is edited in place."""
    return f"card:{kind}:{number}"


def is_card(place: str) -> bool:
    return place.startswith("card:")


def card_at(place: str) -> tuple[str, int]:
    _, kind, number = place.split(":")
    return kind, int(number)


def confidant(case: int, index: int) -> str:
    """By DM to someone who knows of a private call: 0 is its author, then those who were told."""
    return f"case:{case}:{index}"


def confidant_at(place: str) -> tuple[int, int] | None:
    kind, *numbers = place.split(":")
    return (int(numbers[0]), int(numbers[1])) if kind == "case" else None


def game_at(place: str) -> int | None:
    return _number(place, "game:")


def entry_at(place: str) -> int | None:
    return _number(place, "dm:")


def _number(place: str, prefix: str) -> int | None:
    return int(place.removeprefix(prefix)) if place.startswith(prefix) else None
