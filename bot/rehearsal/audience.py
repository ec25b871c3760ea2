"""Watching the simulated server: what has been said, and what each member can see of it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Literal

from simcord.backend.access import channel_accessible
from simcord.backend.models import Message as Stored

from bot.rehearsal import controls
from bot.rehearsal.markdown import Span, spans
from bot.rehearsal.messages import File, Message, Note, Place, Replies
from bot.rehearsal.simulation import Recorder
from bot.rehearsal.world import World


class Audience:
    def __init__(self, backend: Recorder, world: World) -> None:
        self._backend = backend
        self._world = world
        self.seen: dict[int, Message | Note] = {}  # in order, each as it last stood

    def collect(self, used_in: int | None = None) -> Replies:
        """Take in what has changed since the last call. `used_in` is an interaction's channel."""
        replies = Replies()
        changed, self._backend.changed = self._backend.changed, {}
        for stored in changed.values():
            message, before = self._read(stored), self.seen.get(stored.id)
            reworded = not isinstance(before, Message) or (
                (before.content, before.files) != (message.content, message.files)
                or (message.rows and message.rows != before.rows)
            )
            if isinstance(before, Message):
                now = self._backend.clock.now()
                message = replace(message, edited_at=now, pinged=())  # an edit notifies nobody
            self.seen[stored.id] = message
            if message.from_bot and reworded:
                is_card = message.edited and not (stored.interaction_metadata or stored.reference)
                answers = stored.channel_id == used_in and message.place.kind != "channel"
                (replies.edits if is_card and not answers else replies).append(message)
            if message.from_bot and message.place.kind == "thread":
                for member in stored.mention_user_ids:
                    self._world.boards.setdefault(member, set()).add(stored.channel_id)
        while self._backend.deleted:
            if isinstance(gone := self.seen.get(self._backend.deleted.pop()), Message):
                self.seen[gone.id] = replace(gone, deleted=True)
        return replies

    def note(self, text: str, about: Place | None) -> None:
        self.seen[self._backend.snowflake()] = Note(self._backend.clock.now(), text, about)

    def aside(
        self,
        kind: Literal["action", "form"],
        member: str,
        channel: int,
        text: str,
        files: tuple[File, ...] = (),
        fields: tuple[str, ...] = (),
    ) -> Message:
        """Record something that Discord does not keep as a message."""
        message = Message(
            id=self._backend.snowflake(),
            time=self._backend.clock.now(),
            author=self._backend.bot_user.name if kind == "form" else member,
            from_bot=kind == "form",
            place=self._world.place(channel),
            content=text,
            spans=(Span(text),),
            kind=kind,
            only_for=member,
            files=files,
            fields=fields,
        )
        self.seen[message.id] = message
        return message

    def with_controls(self, member: int) -> Iterator[Stored]:
        """Messages with buttons or selects: those meant for a member first, the newest first."""
        others = []
        for stored in reversed(self._backend.posted.values()):
            if not stored.components or not stored.visible_to(member):
                continue
            if self._is_for(stored, member):
                yield stored
            else:
                others.append(stored)
        yield from (
            each for each in others if channel_accessible(self._backend, each.channel_id, member)
        )

    def _is_for(self, stored: Stored, member: int) -> bool:
        return (
            stored.is_ephemeral
            or member in (*stored.mention_user_ids, stored.reply_author_id)
            or stored.channel_id == self._backend.dm_channels.get(member)
            or stored.channel_id in self._world.boards.get(member, ())
        )

    def _read(self, stored: Stored) -> Message:
        world, place = self._world, self._world.place(stored.channel_id)
        time = datetime.fromisoformat(stored.timestamp)
        only_for = place.name if place.kind == "dm" else None
        if stored.is_ephemeral and stored.interaction_metadata:
            only_for = self._backend.users[int(stored.interaction_metadata["user"]["id"])].name
        pinged = [
            world.name_of(f"@{each}")[1:] for each in stored.ping_user_ids + stored.ping_role_ids
        ]
        return Message(
            id=stored.id,
            time=time,
            author=self._backend.users[stored.author_id].name,
            from_bot=stored.author_id == self._backend.bot_user.id,
            place=place,
            content=stored.content,
            spans=tuple(run for run in spans(stored.content, world.name_of, time) if run.text),
            only_for=only_for,
            pinged=(*pinged, *["everyone"] * stored.mention_everyone),
            files=tuple(
                File(
                    each["filename"],
                    self._backend.cdn.get(each["url"]) or b"",
                    each["description"] or "",
                )
                for each in stored.attachments
            ),
            buttons=tuple(controls.buttons(stored.components)),
            rows=controls.rows(stored.components),
            choices=tuple(controls.choices(stored.components)),
        )
