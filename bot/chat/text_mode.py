"""Who gets short new messages, with no pictures and no edits."""

from collections.abc import Iterable

from core.tournament.state import Event
from storage.members import Preferences


def in_text_mode(event: Event, readers: Iterable[Preferences] = ()) -> bool:
    """Whether the event, or any of these readers of it, needs every change as a new message.

    A screen reader does not announce an edit.
    """
    return event.regulations.text_mode or any(reader.text_only for reader in readers)
