"""Every request to Discord: how fast they leave, which goes first, and which may be repeated."""

import asyncio
import heapq
import itertools
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp
import discord

from storage.outbox import Priority

# The priority of the current task's requests. discord.py passes nothing else on to the hooks.
urgency: ContextVar[int] = ContextVar("urgency", default=Priority.ORDINARY)

_NOT_RATE_LIMITED = ("/interactions/", "/webhooks/", "/attachments/")
# Unlike a message, these take no nonce, so a blind repeat could make a second one.
_UNSAFE_TO_REPEAT = ("/threads", "/roles")


class Pace:
    """Spaces requests out, the most urgent first, to stay under Discord's limit for a bot."""

    def __init__(self, per_second: float) -> None:
        self._gap = 1 / per_second
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._in_gap = False

    async def wait(self) -> None:
        """Returns when this request may leave."""
        mine = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency.get(), next(self._arrivals), mine))
        if not self._in_gap:
            self._release()
        await mine

    def _release(self) -> None:
        self._in_gap = bool(self._waiting)
        if self._waiting:
            first = heapq.heappop(self._waiting)[-1]
            if not first.cancelled():
                first.set_result(None)
            asyncio.get_running_loop().call_later(self._gap, self._release)


def request_hooks(per_second: float) -> aiohttp.TraceConfig:
    """Hooks into discord.py's HTTP session, so that no caller can forget them. 0 is no pacing."""
    pace = Pace(per_second) if per_second else None

    async def before(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if pace and not any(part in request.url.path for part in _NOT_RATE_LIMITED):
            await pace.wait()

    async def after(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        """Correct which server errors discord.py repeats. It has no setting for that."""
        response = request.response
        if response.status < HTTPStatus.INTERNAL_SERVER_ERROR:
            return
        if request.method == "POST" and request.url.path.endswith(_UNSAFE_TO_REPEAT):
            response.release()
            raise discord.DiscordServerError(response, "It may have been carried out")
        if response.status == HTTPStatus.SERVICE_UNAVAILABLE:
            response.status = HTTPStatus.BAD_GATEWAY  # it repeats a 502, but gives up at a 503

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(before)
    trace.on_request_end.append(after)
    return trace


def is_temporary(error: BaseException) -> bool:
    """Whether trying again later could help. Repeating a refused request gets a bot banned."""
    if isinstance(error, discord.HTTPException):
        return error.status in (401, 429) or error.status >= 500  # 401: the host reset the token
    return isinstance(error, aiohttp.ClientError | OSError | discord.RateLimited)
