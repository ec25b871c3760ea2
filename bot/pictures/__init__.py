"""Boards, games and tables as pictures. Pillow is imported only by the modules that draw."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.text.i18n import sentences

MAX_ALT = 1024  # Discord's limit


@dataclass(frozen=True, slots=True)
class Picture:
    filename: str
    data: bytes
    alt: str


def alt_text(parts: Iterable[str]) -> str:
    """As many whole sentences as fit, with an ellipsis where some are left out."""
    kept = ""
    for part in parts:
        longer = sentences(kept, part)
        if len(longer) > MAX_ALT - 2:
            return sentences(kept or part[: MAX_ALT - 2], "…")
        kept = longer
    return kept
