"""What members do in their Discord apps, sent to the bot as the gateway would send it."""

import time
from dataclasses import dataclass, field

from bot.commands.picker import MORE, slash_path
from testkit.wire.double import until
from testkit.wire.world import BOT, Channel, Message, User, snowflake

COMMAND, PRESS, SUGGEST, SUBMIT = 2, 3, 4, 5
SUBCOMMAND, GROUP, USER, CHANNEL, ROLE, FILE = 1, 2, 6, 7, 8, 11
LABEL, TEXT_BOX = 18, 4


@dataclass(eq=False)
class Interaction:
    """Awaiting it waits for its answer."""

    user: User
    channel: Channel = field(repr=False)
    name: str
    message: Message | None = field(default=None, repr=False)  # whose control was used
    at: float = field(default_factory=time.monotonic)
    answered_in: float | None = None
    deferred: bool = False
    nodded: bool = False  # it was answered with no message
    private: bool = False
    replies: list[Message] = field(default_factory=list)
    offer: dict | None = None  # a form, or suggestions

    @property
    def text(self):
        return "\n".join(reply.content for reply in self.replies)

    def __await__(self):
        yield from until(lambda: self.replies or self.offer or self.nodded).__await__()
        return self


class Person:
    def __init__(self, double, guild, user):
        self._double, self.guild, self.user = double, guild, user

    def slash(self, name, where=None, /, *, typing=None, **values):
        """A command outside the picker goes through `/more`. `typing` asks for suggestions."""
        if not (path := slash_path(name)):
            details = " ".join(f"{option}: {value}" for option, value in values.items())
            path, values = [MORE], {"command": name, "details": details}
        top, *subs = path
        command = self._double.commands[top]
        for sub in subs:
            command = next(each for each in command["options"] if each["name"] == sub)
        kinds = {each["name"]: each["type"] for each in command["options"]}
        resolved, options = {}, []
        for option, value in values.items():
            value = self._resolve(kinds[option], value, resolved)
            given = {"name": option, "type": kinds[option], "value": value}
            options.append(given | {"focused": option == typing})
        for sub, kind in zip(reversed(subs), (SUBCOMMAND, GROUP), strict=False):
            options = [{"name": sub, "type": kind, "options": options}]
        data = {"id": "1", "name": top, "type": 1, "options": options, "resolved": resolved}
        return self._interact(SUGGEST if typing else COMMAND, name, data, where)

    def press(self, message, label):
        data = {"custom_id": message.buttons[label], "component_type": 2}
        return self._interact(PRESS, label, data, message.channel, message)

    def pick(self, message, label):
        data = next(
            {"custom_id": select["custom_id"], "component_type": 3, "values": [option["value"]]}
            for row in message.body["components"]
            for select in row["components"]
            for option in select.get("options", ())
            if option["label"] == label
        )
        return self._interact(PRESS, label, data, message.channel, message)

    def fill(self, shown, text="", *files):
        """Submit the form that an interaction was answered with. A file is (name, bytes)."""
        resolved, fields = {}, []
        for label in shown.offer["components"]:
            entry = {key: label["component"][key] for key in ("type", "custom_id")}
            if entry["type"] == TEXT_BOX:
                entry["value"] = text
            else:
                assert len(files) <= (label["component"].get("max_values") or 1), "too many files"
                entry["values"] = [self._resolve(FILE, file, resolved) for file in files]
            fields.append({"type": LABEL, "component": entry})
        data = {"custom_id": shown.offer["custom_id"], "components": fields, "resolved": resolved}
        return self._interact(SUBMIT, "form", data, shown.channel, shown.message)

    def say(self, text, where=None, file=None):
        """Mention the bot, or DM it."""
        channel = where or self.guild.channel
        body = {
            "content": f"<@{BOT}> {text}" if channel.guild else text,
            "attachments": [self._upload(*file)] if file else [],
        }
        self._double.post(message := Message(channel, self.user, body))
        return message

    def reply(self, message, text, *, pings=True):
        sent = Message(
            message.channel, self.user, {"content": text}, replies_to=message, pings=pings
        )
        self._double.post(sent)
        return sent

    def forward(self, text, where, file=None):
        """Someone's message from elsewhere."""
        body = {"content": text, "attachments": [self._upload(*file)] if file else []}
        original = Message(self.guild.channel, self.guild.owner, body)
        self._double.post(sent := Message(where, self.user, {}, forwards=original))
        return sent

    async def ask(self, text, where=None, file=None):
        """The bot's next message in the place where this is typed."""
        sent = self.say(text, where, file)
        return (await until(lambda: [m for m in sent.channel.posts if m.id > sent.id]))[0]

    def _upload(self, name, data):
        self._double.uploads[id := snowflake()] = data
        url = f"http://127.0.0.1:{self._double.port}/cdn/{id}"
        return {"id": str(id), "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def _resolve(self, kind, value, resolved):
        if kind == FILE:
            group, data = "attachments", self._upload(*value)
        elif kind == ROLE:
            group, data = "roles", self.guild.role_json(value)
        elif kind == CHANNEL:
            group, data = "channels", value.json() | {"permissions": "0"}
        elif kind == USER:
            group, data = "users", value.json()
        else:
            return value
        resolved.setdefault(group, {})[data["id"]] = data
        return data["id"]

    def _interact(self, kind, name, data, where, message=None):
        channel, id = where or self.guild.channel, snowflake()
        assert not channel.archived, "commands do not work in an archived thread"
        asked = self._double.interactions[f"secret-{id}"] = Interaction(
            self.user, channel, name, message
        )
        more = {"message": message.json()} if message else {}
        if guild := channel.guild:
            more |= {"guild_id": str(guild.id), "member": guild.member_json(self.user)}
        else:
            more |= {"user": self.user.json()}
        event = {
            "id": str(id),
            "application_id": str(BOT),
            "type": kind,
            "token": f"secret-{id}",
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "locale": self.user.locale,
            "attachment_size_limit": 10 * 2**20,
        }
        self._double.gateway.dispatch("INTERACTION_CREATE", event | more)
        return asked
