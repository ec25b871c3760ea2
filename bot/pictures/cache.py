"""Drawing pictures in the workers, and keeping the latest: a whole field asks for the same one."""

import pickle
from collections.abc import Callable
from hashlib import blake2s

from bot.engine.workers import Workers
from bot.pictures import Picture
from bot.text.i18n import current_voice, in_voice

KEPT = 100
LARGEST_KEPT = 200_000  # bytes


class PictureCache:
    """Pillow holds Python's lock while it sets text, so in a thread it would stall every answer."""

    def __init__(self) -> None:
        self._kept: dict[bytes, Picture] = {}  # the longest unused first

    async def draw(self, drawing: Callable[[], Picture], workers: Workers) -> Picture:
        voice = current_voice()
        key = blake2s(pickle.dumps((voice, drawing))).digest()
        if key in self._kept:
            picture = self._kept.pop(key)
        else:
            picture = await workers.run(in_voice, voice, drawing)
        if len(picture.data) <= LARGEST_KEPT:
            self._kept[key] = picture
            if len(self._kept) > KEPT:
                del self._kept[next(iter(self._kept))]
        return picture
