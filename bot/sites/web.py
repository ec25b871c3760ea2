"""The way to the sites. A bot has none unless it is given one, as `caipan run` does."""

from collections.abc import Mapping
from enum import Enum, auto
from http import HTTPStatus
from typing import Protocol

import aiohttp

from bot.gateway.proxy import Proxy

MOST_BYTES = 1_000_000
TIMEOUT = 10.0  # seconds, for the whole of one answer
_HEADERS = {
    "User-Agent": "caipan (a tournament bot for Discord)",
    "Accept": "application/json, */*;q=0.5",
    "Accept-Encoding": "identity",  # so that the limit on size is one on memory
}


class Trouble(Enum):
    OFF = auto()
    DOWN = auto()
    BUSY = auto()
    MISSING = auto()
    CHANGED = auto()  # the answer is too large, leads elsewhere or makes no sense


class SiteError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class Web(Protocol):
    async def request(self, url: str, form: Mapping[str, str] | None = None) -> bytes:
        """The body of a GET, or of a POST if there is a `form`. Raises `SiteError`."""


class Offline:
    async def request(self, url: str, form: Mapping[str, str] | None = None) -> bytes:
        raise SiteError(Trouble.OFF)


class Internet:
    """It follows no redirect, keeps no cookie, and uses no proxy but the one that it is given."""

    def __init__(self, proxy: Proxy | None, timeout: float = TIMEOUT) -> None:
        self._proxy = proxy
        self._timeout = aiohttp.ClientTimeout(total=timeout)

    async def request(self, url: str, form: Mapping[str, str] | None = None) -> bytes:
        proxy, login = self._proxy or (None, None)
        try:
            async with (
                aiohttp.ClientSession(timeout=self._timeout, auto_decompress=False) as session,
                session.request(
                    "GET" if form is None else "POST",
                    url,
                    data=form,
                    headers=_HEADERS,
                    allow_redirects=False,
                    proxy=proxy,
                    proxy_auth=login,
                ) as response,
            ):
                return await _body(response)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise SiteError(Trouble.DOWN) from error


async def _body(response: aiohttp.ClientResponse) -> bytes:
    match response.status:
        case HTTPStatus.NOT_FOUND:
            raise SiteError(Trouble.MISSING)
        case HTTPStatus.TOO_MANY_REQUESTS:
            raise SiteError(Trouble.BUSY)
        case status if status >= HTTPStatus.MULTIPLE_CHOICES:
            raise SiteError(Trouble.CHANGED if status < HTTPStatus.BAD_REQUEST else Trouble.DOWN)
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MOST_BYTES:
            raise SiteError(Trouble.CHANGED)
    return bytes(body)
