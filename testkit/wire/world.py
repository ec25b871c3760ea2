"""What the double holds: servers, channels and messages, each able to give Discord's JSON."""

import time
from dataclasses import dataclass, field

import discord

TEXT, DIRECT, NEWS, THREAD, FORUM = 0, 1, 5, 11, 15
PLAIN, THREAD_STARTED, REPLY, ANSWER = 0, 18, 19, 20  # kinds of message
REQUIRE_TAG = 16
WITHHELD = {"content": "", "attachments": [], "components": []}
EPOCH = "2020-01-01T00:00:00+00:00"
BOT = 900_000_000_000_000_001  # its user and its application
USUAL = discord.Permissions(
    view_channel=True,
    send_messages=True,
    read_message_history=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    manage_roles=True,
    create_events=True,
    use_application_commands=True,
)

_last_id = 0


def snowflake():
    """Rising ids that hold the present time, as Discord's do."""
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22)
    return _last_id


class ApiError(Exception):
    def __init__(self, status, code=0, message=""):
        super().__init__(status, code, message)
        self.status, self.code, self.message = status, code, message


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    locale: str = "en-US"
    takes_dms: bool = True
    direct: "Channel | None" = None

    def json(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.id == BOT,
        }


ME = User("caipan", BOT)


@dataclass(eq=False)
class Guild:
    owner: User
    id: int = field(default_factory=snowflake)
    members: dict[int, set[int]] = field(default_factory=dict)  # to their roles
    roles: dict[int, str] = field(default_factory=dict)
    channels: dict[int, "Channel"] = field(default_factory=dict)
    allowed: discord.Permissions = field(default_factory=lambda: discord.Permissions(USUAL.value))
    calendar: dict = field(default_factory=dict)
    thread_cap: int = 1_000
    available: bool = True
    has_bot: bool = True

    @property
    def channel(self):
        return next(iter(self.channels.values()))

    @property
    def threads(self):
        return [each for each in self.channels.values() if each.parent]

    def role_json(self, id):
        everyone = id == self.id
        return {
            "id": str(id),
            "name": "@everyone" if everyone else self.roles[id],
            "permissions": str(self.allowed.value if everyone else 0),
            "position": 0 if everyone else 1,
        }

    def member_json(self, user):
        roles = [str(role) for role in self.members.get(user.id, ())]
        return {"user": user.json(), "roles": roles, "joined_at": EPOCH, "flags": 0}

    def json(self):
        return {
            "id": str(self.id),
            "name": "A made-up club",
            "owner_id": str(self.owner.id),
            "unavailable": False,
            "member_count": len(self.members),
            "roles": [self.role_json(id) for id in (self.id, *self.roles)],
            "members": [self.member_json(ME)],
            "channels": [each.json() for each in self.channels.values() if not each.parent],
            "threads": [each.json() for each in self.threads if not each.archived],
        }


@dataclass(eq=False)
class Channel:
    name: str
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    id: int = field(default_factory=snowflake)
    kind: int = TEXT  # unless it is a thread or a DM
    required_tag: int | None = None  # of a forum
    denied: discord.Permissions | None = None  # to members
    archived: bool = False
    locked: bool = False
    messages: list["Message"] = field(default_factory=list, repr=False)
    deleted: list["Message"] = field(default_factory=list, repr=False)

    @property
    def posts(self):
        """The bot's messages that everyone here can see."""
        return [each for each in self.messages if each.author is ME and each.kind == PLAIN]

    @property
    def sent(self):
        """The same, with those that have been deleted since."""
        return sorted([*self.posts, *self.deleted], key=lambda each: each.id)

    def saying(self, text):
        """The bot's messages that say this, or did before an edit or their deletion."""
        return [each for each in self.sent if any(text in words for words in each.wordings)]

    def json(self):
        if self.recipient:
            return {"id": str(self.id), "type": DIRECT, "recipients": [self.recipient.json()]}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if not self.parent:
            common |= {"type": self.kind, "position": 0, "permission_overwrites": []}
            if self.denied:
                bits = str(self.denied.value)
                common["permission_overwrites"] = [
                    {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": bits},
                    {"id": str(BOT), "type": 1, "allow": bits, "deny": "0"},
                ]
            if self.required_tag:
                tag = {"id": str(self.required_tag), "name": "Game", "moderated": False}
                tag |= {"emoji_id": None, "emoji_name": None}
                common |= {"flags": REQUIRE_TAG, "available_tags": [tag]}
            return common
        return common | {
            "type": THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 4320,
                "archive_timestamp": EPOCH,
            },
        }


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User
    body: dict
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    id: int = field(default_factory=snowflake)
    at: float = field(default_factory=time.monotonic)
    earlier: list[str] = field(default_factory=list, repr=False)  # its words before each edit
    edited: str | None = None
    kind: int = PLAIN
    replies_to: "Message | None" = field(default=None, repr=False)
    pings: bool = True  # the author of what it replies to
    forwards: "Message | None" = field(default=None, repr=False)

    def __post_init__(self):
        allowed = map(int, self.body.get("allowed_mentions", {}).get("users", ()))
        self.notified = {id for id in allowed if f"<@{id}>" in self.content}  # an edit pings nobody

    @property
    def is_readable(self):
        """By a bot that lacks the content intent."""
        to = self.replies_to
        answers_me = to and to.author is ME and to.kind != ANSWER and self.pings
        is_mine = self.author is ME or not self.channel.guild
        return bool(is_mine or answers_me or f"<@{BOT}>" in self.content)

    @property
    def content(self):
        return self.body.get("content") or ""

    @property
    def wordings(self):
        return [*self.earlier, self.content]

    @property
    def buttons(self):
        """Each label's custom id."""
        rows = self.body.get("components") or ()
        return {each.get("label"): each["custom_id"] for row in rows for each in row["components"]}

    def json(self):
        data, readable = self._whole_json(), self.is_readable
        if to := self.replies_to or self.forwards:
            reference = {"message_id": str(to.id), "channel_id": str(to.channel.id)}
            data["message_reference"] = reference | {"type": int(to is self.forwards)}
        if to := self.replies_to:
            data |= {"type": REPLY, "referenced_message": to.json()}
            data["mentions"] += [to.author.json()] * self.pings
        if self.forwards:
            snapshot = self.forwards._whole_json() | {"timestamp": EPOCH}
            data["message_snapshots"] = [{"message": snapshot | ({} if readable else WITHHELD)}]
        return data | ({} if readable else WITHHELD)

    def _whole_json(self):
        guild = self.channel.guild
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.json(),
            "content": self.content,
            "type": self.kind,
            "edited_timestamp": self.edited,
            "mentions": [ME.json()] if f"<@{BOT}>" in self.content else [],
            "mention_roles": [],
            "attachments": self.body.get("attachments", []) if self.author is not ME else [],
            "embeds": [],
            "components": self.body.get("components") or [],
            **(
                {"guild_id": str(guild.id), "member": guild.member_json(self.author)}
                if guild
                else {}
            ),
        }
