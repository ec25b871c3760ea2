"""Each playing site's answers for a made-up game, and a server on loopback that gives them."""

import asyncio
import html
import json
from dataclasses import dataclass
from datetime import datetime

from aiohttp import web
from yarl import URL

from bot.sites import Link
from bot.sites.links import READERS
from bot.sites.web import Internet
from core.sites import Site

LINKS = {site: Link(site, "xq123" if site is Site.PLAYOK else "abcd1234") for site in Site}


@dataclass
class Played:
    """Four moves of xiangqi, or on lichess of chess. With no `result` it is still running."""

    began: datetime
    red: str = "ann88"
    black: str = "dan88"
    result: str | None = "1-0"
    variant: bool = False

    def answers(self, site):
        """By address."""
        bodies = getattr(self, f"_{site}")()
        sources = (each.format(id=LINKS[site].id) for each in READERS[site].sources)
        return {url: body.encode() for url, body in zip(sources, bodies, strict=True)}

    def _playok(self):
        return [
            f"FORMAT  WXF\nRED     {self.red} ; 1200 ;;\nBLACK   {self.black} ; 1240 ;;\n"
            f"RESULT  {self.result or '*'}\nDATE    {self.began:%Y-%m-%d %H:%M:%S}\n"
            "EVENT   PlayOK Game ; 10m+0s\nSTART{\n 1. C2.5 h8+7   2. H2+3 r9.8 }END\n"
        ]

    def _lila(self, variant, sides, moves):
        names = (self.red, self.black)
        game = {
            "id": "abcd1234",
            "variant": "atomic" if self.variant else variant,
            "createdAt": int(self.began.timestamp() * 1000),
            "status": {None: "started", "1/2-1/2": "draw"}.get(self.result, "resign"),
            "moves": moves,
            "players": {
                side: {"user": {"name": name}} if name else {}
                for side, name in zip(sides, names, strict=True)
            },
        }
        if self.result in ("1-0", "0-1"):
            game["winner"] = sides[self.result == "0-1"]
        return [json.dumps(game)]

    def _playstrategy(self):
        return self._lila("xiangqi", ("p1", "p2"), "h3e3 h10g8 h1g3 i10h10")

    def _lichess(self):
        return self._lila("standard", ("white", "black"), "e4 e5 Nf3 Nc6")

    def _pychess(self):
        board = {"status": 2 if self.result else -1, "result": self.result or "*"}
        if self.result:
            board["pgn"] = f'[Variant "Xiangqi"]\n\n1. Che3 Hg8 2. Hg3 Rh10 {self.result}\n'
        return [
            f'<html><body data-variant="{"janggi" if self.variant else "xiangqi"}" '
            f'data-wplayer="{self.red}" data-bplayer="{self.black}" '
            f'data-date="{self.began.isoformat()}" data-board="{html.escape(json.dumps(board))}">'
        ]

    def _elephantchess(self):
        outcomes = {"1-0": "RED_WINS", "0-1": "BLACK_WINS", "1/2-1/2": "DRAW"}
        game = {
            "inviterUsername": self.black,
            "inviteeUsername": self.red,
            "inviterColor": "BLACK",
            "created": int(self.began.timestamp() * 1000),
            "outcome": outcomes.get(self.result),
            "variant": "MANCHU" if self.variant else "XIANGQI",
        }
        moves = [{"move": move, "timestamp": 0} for move in ("h2e2", "h9g7", "h0g2", "i9h9")]
        return [json.dumps(game), json.dumps({"moves": moves})]


class SiteDouble:
    """A `Web` that sends every request, through the real client, to its own port on loopback.

    `fault` is a status, "slow", "huge" or "garbled". `seen` lists the addresses that were asked.
    """

    def __init__(self, timeout=5):
        self.answers, self.fault, self.seen = {}, None, []
        self._client = Internet(None, timeout)
        self._closing = asyncio.Event()

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._answer))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *details):
        self._closing.set()
        await self._runner.cleanup()

    async def request(self, url, form=None):
        return await self._client.request(str(URL(self.origin).with_query(url=url)), form)

    async def _answer(self, request):
        self.seen.append(url := request.query.get("url", request.raw_path))
        match self.fault:
            case int(status):
                return web.Response(status=status, headers={"Location": f"{self.origin}/elsewhere"})
            case "slow":
                await self._closing.wait()
            case "huge":
                return web.Response(body=self.answers[url] + b" " * 2_000_000)
            case "garbled":
                return web.Response(body=b'{"id": <h1>We are back soon, please wait</h1>\xff\x00')
        return web.Response(body=self.answers.get(url), status=200 if url in self.answers else 404)
