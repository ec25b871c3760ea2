"""Files that members send."""

from dataclasses import dataclass
from typing import Protocol

import discord


class SentFile(Protocol):
    """A file that is still with Discord. A `discord.Attachment` is one."""

    @property
    def filename(self) -> str: ...

    @property
    def size(self) -> int: ...

    async def read(self) -> bytes: ...


@dataclass(frozen=True)
class FormFile:
    """A file sent in a form. discord.py reads these only for forms that it still has in memory."""

    client: discord.Client
    filename: str
    size: int
    url: str

    async def read(self) -> bytes:
        return await self.client.http.get_from_cdn(self.url)
