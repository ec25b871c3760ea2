"""The REST routes that a tournament bot uses, under the names that Discord's description gives."""

import time
from datetime import UTC, datetime

from testkit.wire import rules
from testkit.wire.world import (
    ANSWER,
    BOT,
    FORUM,
    ME,
    NEWS,
    THREAD_STARTED,
    ApiError,
    Message,
    User,
    snowflake,
)

FIRST_ANSWER_WITHIN = 3
MESSAGE, THINKING, NOD, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
EPHEMERAL = 64

ROUTES = {}


def route(method, path):
    def register(handler):
        ROUTES[method, path] = handler
        return handler

    return register


def _found(things, id, code):
    if int(id) not in things:
        raise ApiError(404, code, "Unknown")
    return things[int(id)]


def _require(guild, permission):
    if guild and not guild.has_bot:
        raise ApiError(403, 50001, "Missing Access")
    if guild and not (guild.allowed.view_channel and getattr(guild.allowed, permission)):
        raise ApiError(403, 50013, "Missing Permissions")


@route("GET", "/users/@me")
def me(double, request):
    return ME.json()


@route("GET", "/oauth2/applications/@me")
def application(double, request):
    return {
        "id": str(BOT),
        "name": ME.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": User("host").json(),
        "verify_key": "",
    }


@route("GET", "/gateway/bot")
def gateway(double, request):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": double.gateway_url, "shards": 1, "session_start_limit": limit}


@route("PUT", "/applications/{application_id}/commands")
def set_commands(double, request, application_id):
    double.refuse(request, rules.command_faults(request.body))
    double.commands = {each["name"]: each for each in request.body}
    known = {"application_id": application_id, "description": ""}
    return [known | each | {"id": str(snowflake())} for each in request.body]


@route("GET", "/channels/{channel_id}")
def get_channel(double, request, channel_id):
    channel = _found(double.channels, channel_id, 10003)
    _require(channel.guild, "view_channel")
    return channel.json()


@route("GET", "/channels/{channel_id}/messages")
def history(double, request, channel_id):
    channel = _found(double.channels, channel_id, 10003)
    _require(channel.guild, "view_channel")
    if channel.guild and not channel.guild.allowed.read_message_history:
        return []
    later = [each for each in channel.messages if each.id > int(request.query.get("after", 0))]
    return [each.json() for each in reversed(later[: int(request.query["limit"])])]


@route("POST", "/channels/{channel_id}/messages")
def send(double, request, channel_id):
    channel, body = _found(double.channels, channel_id, 10003), request.body
    double.refuse(request, rules.message_faults(body, request.files))
    _require(channel.guild, "send_messages_in_threads" if channel.parent else "send_messages")
    if request.files:
        _require(channel.guild, "attach_files")
    if body.get("message_reference"):
        _require(channel.guild, "read_message_history")
    if channel.recipient and not channel.recipient.takes_dms:
        raise ApiError(403, 50007, "Cannot send messages to this user")
    if channel.kind == FORUM:
        raise ApiError(400, 40058, "Cannot send messages in a forum channel")
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")
    if body.get("enforce_nonce") and (earlier := double.nonces.get(body["nonce"])):
        return earlier.json()
    if channel.archived:
        double.archive(channel, archived=False)
    message = double.nonces[body.get("nonce")] = Message(channel, ME, body, request.files)
    double.post(message)
    return message.json() | {
        "attachments": [double.upload(*each) for each in request.files.items()]
    }


@route("POST", "/channels/{channel_id}/threads")
def open_thread(double, request, channel_id):
    parent = _found(double.channels, channel_id, 10003)
    guild = parent.guild
    body = request.body
    _require(guild, "send_messages" if parent.kind == FORUM else "create_public_threads")
    if parent.kind == NEWS:  # what Discord does with a public thread there is not known
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    if parent.required_tag and parent.required_tag not in map(int, body.get("applied_tags", ())):
        raise ApiError(400, 40067, "A tag is required to create a forum post in this channel")
    if sum(not each.archived for each in guild.threads) >= guild.thread_cap:
        raise ApiError(400, 160006, "Maximum number of active threads reached")
    thread = double.add_channel(guild, body["name"], parent)
    if parent.kind != FORUM:
        double.post(
            Message(parent, ME, {"content": thread.name}, kind=THREAD_STARTED, id=thread.id)
        )
        return thread.json()
    double.refuse(request, rules.message_faults(body["message"], request.files))
    double.post(first := Message(thread, ME, body["message"], request.files))
    return thread.json() | {"message": first.json()}


@route("PATCH", "/channels/{channel_id}")
def change_thread(double, request, channel_id):
    thread = _found(double.channels, channel_id, 10003)
    if thread.locked:
        _require(thread.guild, "manage_threads")
    double.archive(thread, archived=request.body["archived"])
    return thread.json()


@route("DELETE", "/channels/{channel_id}")
def delete_thread(double, request, channel_id):
    thread = _found(double.channels, channel_id, 10003)
    _require(thread.guild, "manage_threads")
    double.delete_channel(thread)
    return thread.json()


def _message(double, channel_id, message_id):
    channel = _found(double.channels, channel_id, 10003)
    return _found({each.id: each for each in channel.messages}, message_id, 10008)


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def edit(double, request, channel_id, message_id):
    return _edit(double, request, _message(double, channel_id, message_id), request.body).json()


def _edit(double, request, message, changes):
    if message.channel.archived:
        raise ApiError(400, 50083, "Thread is archived")
    if request.files:
        _require(message.channel.guild, "attach_files")
    body = message.body | changes
    files = request.files if "attachments" in changes else message.files
    double.refuse(request, rules.message_faults(body, files))
    message.earlier.append(message.content)
    message.body, message.files, message.edited = body, files, datetime.now(UTC).isoformat()
    return message


@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def delete(double, request, channel_id, message_id):
    message = _message(double, channel_id, message_id)
    message.channel.messages.remove(message)
    message.channel.deleted.append(message)


@route("GET", "/guilds/{guild_id}/threads/active")
def active_threads(double, request, guild_id):
    return {"threads": _found(double.guilds, guild_id, 10004).json()["threads"], "members": []}


@route("POST", "/users/@me/channels")
def open_dm(double, request):
    return double.direct(_found(double.users, request.body["recipient_id"], 10013)).json()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def member(double, request, guild_id, user_id):
    guild = _found(double.guilds, guild_id, 10004)
    _found(guild.members, user_id, 10007)
    return guild.member_json(double.users[int(user_id)])


@route("POST", "/guilds/{guild_id}/roles")
def create_role(double, request, guild_id):
    guild = _found(double.guilds, guild_id, 10004)
    _require(guild, "manage_roles")
    return guild.role_json(double.add_role(guild, request.body["name"]))


@route("PUT", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}")
@route("DELETE", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}")
def change_role(double, request, guild_id, user_id, role_id):
    guild = _found(double.guilds, guild_id, 10004)
    _require(guild, "manage_roles")
    _found(guild.roles, role_id, 10011)
    held = _found(guild.members, user_id, 10007)
    (held.add if request.method == "PUT" else held.discard)(int(role_id))


@route("GET", "/guilds/{guild_id}/scheduled-events")
def calendar(double, request, guild_id):
    return list(_found(double.guilds, guild_id, 10004).calendar.values())


@route("POST", "/guilds/{guild_id}/scheduled-events")
def add_to_calendar(double, request, guild_id):
    guild, id = _found(double.guilds, guild_id, 10004), snowflake()
    guild.calendar[id] = {"id": str(id), "guild_id": guild_id, "creator_id": str(BOT), "status": 1}
    try:
        return edit_calendar(double, request, guild_id, id)
    except ApiError:
        del guild.calendar[id]
        raise


@route("PATCH", "/guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}")
@route("DELETE", "/guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}")
def edit_calendar(double, request, guild_id, guild_scheduled_event_id):
    guild = _found(double.guilds, guild_id, 10004)
    _require(guild, "create_events")
    entry = _found(guild.calendar, guild_scheduled_event_id, 10070)
    if request.method == "DELETE":
        del guild.calendar[int(guild_scheduled_event_id)]
        return None
    start = request.body.get("scheduled_start_time")
    if start and datetime.fromisoformat(start) <= datetime.now(UTC):
        raise ApiError(400, 50035, "Cannot schedule event in the past")
    entry |= request.body
    return entry


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def first_answer(double, request, interaction_id, interaction_token):
    asked = double.interactions[interaction_token]
    if asked.answered_in is not None:
        raise ApiError(400, 40060, "Interaction has already been acknowledged")
    if time.monotonic() - asked.at > FIRST_ANSWER_WITHIN:
        raise ApiError(404, 10062, "Unknown interaction")
    kind, data = request.body["type"], request.body.get("data") or {}
    if kind in (NOD, UPDATE):
        double.refuse(request, [] if asked.message else ["no message was pressed"])
    if kind == MESSAGE:
        _answer(double, request, asked, data)
    elif kind == UPDATE:
        asked.replies.append(_edit(double, request, asked.message, data))
    elif kind == NOD:
        asked.nodded = True
    elif kind in (FORM, CHOICES):
        asked.offer = data
    asked.answered_in = time.monotonic() - asked.at
    asked.deferred = kind == THINKING
    asked.private = bool(data.get("flags", 0) & EPHEMERAL)
    return {"interaction": {"id": interaction_id, "type": 2}}


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
def later_answer(double, request, webhook_id, webhook_token):
    asked = double.interactions[webhook_token]
    if asked.answered_in is None:
        raise ApiError(404, 10015, "Unknown Webhook")
    return _answer(double, request, asked, request.body).json()


def _answer(double, request, asked, body):
    double.refuse(request, rules.message_faults(body, request.files))
    asked.replies.append(Message(asked.channel, ME, body, request.files, kind=ANSWER))
    return asked.replies[-1]
