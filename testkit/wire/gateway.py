"""The gateway: one shard, whose session can be resumed, with a replay of what was missed."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from testkit.wire.world import BOT, ME, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS = 0, 1, 2, 6, 8
RECONNECT, INVALID_SESSION, HELLO, ACK = 7, 9, 10, 11
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


class Gateway:
    def __init__(self, double):
        self._double = double
        self._socket = None
        self._session = None
        self._sent = []  # the session's events, for a resume
        self._outgoing = asyncio.Queue()
        self.open = asyncio.Event()  # while clear, a new connection waits for its hello
        self.open.set()
        self.silent = False  # the connection is dead, and nobody has been told
        self.refusals = 0  # of the next connections
        self.repeats = False  # every event is sent twice
        self.identified = self.resumed = 0
        self.close_codes = []

    def dispatch(self, name, data):
        for _ in range(1 + self.repeats if self._session else 0):
            event = {"op": DISPATCH, "t": name, "s": len(self._sent) + 1, "d": data}
            self._sent.append(json.dumps(event))
            if not self.silent:
                self._outgoing.put_nowait(self._sent[-1])

    async def drop(self, *, resumable=True):
        """Close the connection. It stays down until `open` is set again."""
        self.open.clear()
        self.silent = False
        if not resumable:
            self._session = None
        if self._socket is not None:
            await self._socket.close(code=4000)

    async def ask_to_reconnect(self):
        """As Discord does every few hours."""
        await self._socket.send_json({"op": RECONNECT, "d": None})

    async def serve(self, request):
        if self.refusals:
            self.refusals -= 1
            return web.Response(status=502)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await self.open.wait()
        self._socket, writer = socket, None
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not self.silent:
                    writer = await self._receive(socket, **frame.json()) or writer
        self.close_codes.append(socket.close_code)
        if writer:
            writer.cancel()
        return socket

    async def _receive(self, socket, op, d):
        """Returns the task that writes events, once there is a session."""
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif op == REQUEST_MEMBERS:
            guild = self._double.guilds[int(d["guild_id"])]
            chunk = {"members": [guild.member_json(ME)], "chunk_index": 0, "chunk_count": 1}
            about = {"guild_id": str(guild.id), "nonce": d["nonce"]}
            self.dispatch("GUILD_MEMBERS_CHUNK", chunk | about)
        elif op == IDENTIFY and d["intents"] & PRIVILEGED:
            await socket.close(code=4014)
        elif op == IDENTIFY:
            self._identify()
            return asyncio.create_task(self._write(socket, self._outgoing))
        elif op == RESUME and d["session_id"] == self._session:
            self._resume(d["seq"])
            return asyncio.create_task(self._write(socket, self._outgoing))
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None

    def _identify(self):
        self.identified += 1
        self._session, self._sent, self._outgoing = str(snowflake()), [], asyncio.Queue()
        guilds = self._double.guilds.values()
        ready = {
            "user": ME.json(),
            "application": {"id": str(BOT), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self._double.gateway_url,
            "shard": [0, 1],
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                self.dispatch("GUILD_CREATE", guild.json())

    def _resume(self, seen):
        self.resumed += 1
        self._outgoing = asyncio.Queue()
        for event in self._sent[seen:]:
            self._outgoing.put_nowait(event)
        self.dispatch("RESUMED", {})

    async def _write(self, socket, outgoing):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await outgoing.get())
