"""The playing sites of a rehearsal: whatever it was told to serve, and no connection."""

from collections.abc import Mapping

from bot.sites.web import SiteError, Trouble


class ServedSites:
    """An address that was not served is a site that is down."""

    def __init__(self) -> None:
        self._bodies: dict[str, bytes] = {}
        self.requests: list[tuple[str, Mapping[str, str] | None]] = []

    def serve(self, url: str, body: bytes) -> None:
        self._bodies[_key(url)] = body

    async def request(self, url: str, form: Mapping[str, str] | None = None) -> bytes:
        self.requests.append((url, form))
        if _key(url) not in self._bodies:
            raise SiteError(Trouble.DOWN)
        return self._bodies[_key(url)]


def _key(url: str) -> str:
    return url.rpartition("://")[2].removeprefix("www.")
