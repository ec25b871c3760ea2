"""Asking the sites for games and boards, one request at a time and at each site's own pace."""

import asyncio
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from bot.sites.links import READERS, Link, find_links
from bot.sites.web import MOST_BYTES, Offline, SiteError, Trouble, Web
from core.sites import Progress, Site, SiteGame
from core.text import decoded
from core.tournament.regulations import TimeControl

log = logging.getLogger(__name__)

# In seconds.
REST = 60  # after a site has said that it is asked too often
LONGEST_WAIT = 35  # for a turn
KEPT = 300  # a finished game, which is often judged, reported and confirmed in a row
RATION, RATION_PERIOD = 6, 60  # one member's games


@dataclass
class _Line:
    """The requests that wait for one site."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    next_turn: float = 0


class Fetcher:
    """Its methods raise `SiteError`. A rehearsal is not `paced`, and so keeps nothing either."""

    def __init__(
        self, web: Web, *, paced: bool = True, clock: Callable[[], float] = monotonic
    ) -> None:
        self._web = web
        self._paced = paced
        self._clock = clock
        self._lines: dict[Site, _Line] = defaultdict(_Line)
        self._finished: dict[Link, tuple[float, SiteGame]] = {}
        self._asked: list[tuple[float, int]] = []

    @property
    def is_on(self) -> bool:
        return not isinstance(self._web, Offline)

    async def game(self, link: Link, member: int | None = None) -> SiteGame:
        now, reader = self._clock(), READERS[link.site]
        self._finished = {k: kept for k, kept in self._finished.items() if now - kept[0] < KEPT}
        if link in self._finished:
            return self._finished[link][1]
        if member and self._paced and self.is_on:
            self._ration(member, now)
        texts = [await self._text(link.site, each.format(id=link.id)) for each in reader.sources]
        with _understanding(link.site):
            game = await asyncio.to_thread(reader.read, link.id, texts)
            if game.progress is Progress.FINISHED and not game.result:
                raise ValueError("no result")
        if game.progress is Progress.FINISHED and self._paced:
            self._finished[link] = now, game
        return game

    async def board(
        self, site: Site, clock: TimeControl, title: str, accounts: Sequence[str] = ()
    ) -> tuple[str, str, str]:
        """A new board's id and each side's address. `accounts` get its seats, where they can."""
        maker = READERS[site].maker
        assert maker
        times = {"limit": clock.base, "increment": clock.increment}
        form = {f"clock.{name}": str(int(time.total_seconds())) for name, time in times.items()}
        form |= {"variant": maker.variant, "name": title}
        if clock.per_move:
            form |= {"clock.byoyomi": str(clock.per_move.seconds), "clock.periods": "1"}
        if accounts and maker.reserves:
            form["users"] = ",".join(accounts)
        text = await self._text(site, maker.address, form)
        with _understanding(site):
            id, red, black = maker.read(text)
            for seat in (red, black):  # players will open it, so it has to be that board's
                is_plain = re.fullmatch(r"https://[\w./?=&-]{1,100}", seat, re.ASCII)
                if not is_plain or find_links(seat) != ([Link(site, id)], ""):
                    raise ValueError("a seat elsewhere")
        return id, red, black

    def _ration(self, member: int, now: float) -> None:
        self._asked = [each for each in self._asked if now - each[0] < RATION_PERIOD]
        if sum(who == member for _, who in self._asked) >= RATION:
            raise SiteError(Trouble.BUSY)
        self._asked.append((now, member))

    async def _text(self, site: Site, url: str, form: Mapping[str, str] | None = None) -> str:
        if self._paced and self.is_on:
            body = await self._in_turn(site, url, form)
        else:
            body = await self._web.request(url, form)
        if len(body) > MOST_BYTES or (text := await asyncio.to_thread(decoded, body)) is None:
            raise SiteError(Trouble.CHANGED)
        return text

    async def _in_turn(self, site: Site, url: str, form: Mapping[str, str] | None) -> bytes:
        line, latest = self._lines[site], self._clock() + LONGEST_WAIT
        async with line.lock:
            if max(line.next_turn, self._clock()) > latest:
                raise SiteError(Trouble.BUSY)
            await asyncio.sleep(max(0, line.next_turn - self._clock()))
            gap = READERS[site].gap
            try:
                return await self._web.request(url, form)
            except SiteError as error:
                gap = REST if error.trouble is Trouble.BUSY else gap
                raise
            finally:
                line.next_turn = self._clock() + gap


@contextmanager
def _understanding(site: Site) -> Iterator[None]:
    try:
        yield
    # html.parser asserts, and a time far out of range is an OSError on some systems.
    except (ValueError, LookupError, OverflowError, RecursionError, AssertionError, OSError) as why:
        log.info("Could not read the answer of %s: %.200r", site.label, why)
        raise SiteError(Trouble.CHANGED) from why
