"""Discord on loopback: it checks, rations and answers requests, and fails when told to."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord
from aiohttp import web

from testkit.wire.gateway import Gateway
from testkit.wire.rest import ROUTES
from testkit.wire.rules import Bucket, Description, Rates
from testkit.wire.world import ApiError, Channel, Guild, User, snowflake

TOKEN = "a-made-up-token-that-only-the-double-takes"
PATIENCE = 30  # seconds: enough on a busy machine, and only a failure waits so long
SENDING, OPENING = "/channels/{channel_id}/messages", "/channels/{channel_id}/threads"


@dataclass
class Request:
    method: str
    route: str
    path: str
    query: dict
    body: object
    files: dict = field(repr=False)
    status: int = 0
    at: float = field(default_factory=time.monotonic)


@dataclass
class Fault:
    """Fails requests whose path has `path` in it. With `done`, Discord did the work first."""

    path: str
    status: int
    times: int = 1
    done: bool = False
    then: Callable[[], None] | None = None


class Double:
    def __init__(self, description=None, rates=None):
        self._description = description and Description(description)
        self._rates = rates or Rates()
        self._buckets = {}
        self.gateway = Gateway(self)
        self.users, self.guilds, self.channels = {}, {}, {}
        self.commands, self.interactions, self.nonces, self.uploads = {}, {}, {}, {}
        self.requests, self.faults = [], []
        self.upload_seconds = 0  # that a request with files takes to arrive
        self.breaches = []  # what Discord would have refused as malformed

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        for (method, route), handler in ROUTES.items():
            app.router.add_route(method, f"/api/v10{route}", partial(self._serve, route, handler))
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/{id}", self._download)
        app.router.add_route("*", "/{path:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    def add_user(self, name, guild=None, **details):
        user = User(name, **details)
        self.users[user.id] = user
        if guild:
            guild.members[user.id] = set()
        return user

    def add_guild(self):
        guild = Guild(self.add_user("organiser"))
        guild.members[guild.owner.id] = set()
        self.guilds[guild.id] = guild
        self.gateway.dispatch("GUILD_CREATE", guild.json())
        self.add_channel(guild, "tournament")
        return guild

    def make_unavailable(self, guild):
        guild.available = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def remove_bot(self, guild):
        del self.guilds[guild.id]
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def bring_back(self, guild):
        """After either of those. A server that the bot joins has no `unavailable`."""
        data, joins = guild.json(), guild.id not in self.guilds
        self.guilds[guild.id], guild.available, guild.has_bot = guild, True, True
        if joins:
            del data["unavailable"]
        self.gateway.dispatch("GUILD_CREATE", data)

    def thread_limit(self, guild, *rate):
        """The server's bucket. A `rate` replaces it."""
        if rate or guild not in self._buckets:
            self._buckets[guild] = Bucket(*(rate or self._rates.threads))
        return self._buckets[guild]

    def add_channel(self, guild, name, parent=None, **details):
        channel = Channel(name, guild, parent, **details)
        self.channels[channel.id] = guild.channels[channel.id] = channel
        self.gateway.dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel.json())
        return channel

    def delete_channel(self, channel):
        for each in (channel, *(t for t in channel.guild.threads if t.parent is channel)):
            del self.channels[each.id], channel.guild.channels[each.id]
        name = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(name, channel.json())

    def archive(self, thread, *, archived=True, locked=False):
        thread.archived, thread.locked = archived, locked
        self.gateway.dispatch("THREAD_UPDATE", thread.json())

    def direct(self, user):
        if user.direct is None:
            user.direct = Channel(user.name, recipient=user)
            self.channels[user.direct.id] = user.direct
        return user.direct

    def add_role(self, guild, name):
        guild.roles[id := snowflake()] = name
        self._tell_role("GUILD_ROLE_CREATE", guild, id)
        return id

    def delete_role(self, guild, id):
        del guild.roles[id]
        self.gateway.dispatch("GUILD_ROLE_DELETE", {"guild_id": str(guild.id), "role_id": str(id)})

    def permit(self, guild, **permissions):
        guild.allowed.update(**permissions)
        self._tell_role("GUILD_ROLE_UPDATE", guild, guild.id)

    def deny_members(self, channel, *permissions):
        """To everyone but the bot."""
        channel.denied = discord.Permissions(**dict.fromkeys(permissions, True))
        self.gateway.dispatch("CHANNEL_UPDATE", channel.json())

    def _tell_role(self, name, guild, id):
        self.gateway.dispatch(name, {"guild_id": str(guild.id), "role": guild.role_json(id)})

    def post(self, message):
        message.channel.messages.append(message)
        self.gateway.dispatch("MESSAGE_CREATE", message.json())

    def upload(self, name, data):
        """Returns it as an attachment."""
        self.uploads[id := snowflake()] = data
        url = f"http://127.0.0.1:{self.port}/cdn/{id}"
        return {"id": str(id), "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def fail(self, *args, **details):
        self.faults.append(Fault(*args, **details))
        return self.faults[-1]

    def refuse(self, request, faults):
        if faults:
            self.breaches.append(f"{request.method} {request.route}: {faults}")
            raise ApiError(400, 50035, "Invalid Form Body")

    async def _download(self, http):
        return web.Response(body=self.uploads[int(http.match_info["id"])])

    async def _unknown(self, http):
        self.breaches.append(f"{http.method} {http.path} is not a route of the double")
        return _response(404, {"code": 0, "message": "Not Found"})

    async def _serve(self, route, handler, http):
        try:
            request = Request(http.method, route, http.path, http.query, *await _read(http))
        except ConnectionError:  # the bot was killed while it was sending
            return web.Response(status=400)
        if request.files:
            await asyncio.sleep(self.upload_seconds)
        self.requests.append(request)
        headers = {}
        try:
            if not route.startswith(("/interactions", "/webhooks")):
                if http.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise ApiError(401, 0, "401: Unauthorized")
                self._ration(request, headers)
            if self._description:
                self.refuse(request, self._description.faults(http.method, route, request.body))
            answer = self._carry_out(request, partial(handler, self, request, **http.match_info))
            request.status = 204 if answer is None else 200
        except ApiError as error:
            request.status, answer = error.status, {"code": error.code, "message": error.message}
            if error.status == 429:
                answer["retry_after"] = float(headers.get("Retry-After", 0.2))
                answer["global"] = "X-RateLimit-Global" in headers
        return _response(request.status, answer, headers)

    def _carry_out(self, request, work):
        fault = next((f for f in self.faults if f.times and f.path in request.path), None)
        if fault is None:
            return work()
        fault.times -= 1
        if fault.done:
            work()
        if fault.then:
            fault.then()
        raise ApiError(fault.status)

    def _ration(self, request, headers):
        everything = self._buckets.setdefault(None, Bucket(*self._rates.bot))
        if not everything.take():
            headers |= {"Retry-After": str(everything.reset_after), "X-RateLimit-Global": "true"}
            raise ApiError(429)
        if request.method != "POST":
            return
        if request.route == OPENING and (
            parent := self.channels.get(int(request.path.split("/")[-2]))
        ):
            bucket = self.thread_limit(parent.guild)  # no header warns of it
            if not bucket.take():
                headers |= {"Retry-After": str(bucket.next_after), "X-RateLimit-Scope": "shared"}
                raise ApiError(429)
        if request.route == SENDING:
            bucket = self._buckets.setdefault(request.path, Bucket(*self._rates.messages))
            taken = bucket.take()
            headers |= {
                "X-RateLimit-Bucket": request.route.rpartition("/")[2],
                "X-RateLimit-Limit": str(bucket.limit),
                "X-RateLimit-Remaining": str(bucket.remaining),
                "X-RateLimit-Reset-After": f"{bucket.reset_after:.3f}",
            }
            if not taken:
                headers["Retry-After"] = str(bucket.reset_after)
                raise ApiError(429)


async def _read(http):
    """A request's JSON and its files."""
    if not http.content_type.startswith("multipart"):
        return json.loads(await http.read() or "null"), {}
    parts = {part.filename: await part.read() async for part in await http.multipart()}
    return json.loads(parts.pop(None)), {name: bytes(data) for name, data in parts.items()}


def _response(status, answer, headers=()):
    # discord.py takes a 429 without `Via` for a ban, and a content type with a charset for text.
    headers = {"Via": "1.1 double", "Content-Type": "application/json", **dict(headers)}
    if answer is None:
        return web.Response(status=status)
    return web.Response(status=status, body=json.dumps(answer).encode(), headers=headers)


async def until(found, seconds=PATIENCE):
    """Wait for `found` to return something, and return that."""
    deadline = time.monotonic() + seconds
    while not (value := found()):
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.01)
    return value
