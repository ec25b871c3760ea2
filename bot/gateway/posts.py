"""What the bot says, whether as a reply or a notice, and its cutting into Discord messages."""

import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from bot.engine.workers import Workers
from bot.gateway.markup import escape, mentioned
from bot.pictures import Picture
from bot.pictures.cache import PictureCache
from bot.text.i18n import _

# Discord allows 2,000 but does not say what it counts, so UTF-16 units are counted here.
MESSAGE_LENGTH = 2_000
UPLOAD_BYTES = 10 * 2**20  # the limit on one file, here kept to for a whole message
UPLOAD_FILES = 10
ROWS = ROW_LENGTH = 5
_TARGET = re.compile(r"(\d+)/(\d+)/(\d+)/(.*)", re.DOTALL)


class Target(NamedTuple):
    """What a button or a form is about: a journal, a game of it, and a line of it. 0 is none."""

    journal: int = 0
    game: int = 0
    line: int = 0

    def custom_id(self, command: str) -> str:
        return f"{self.journal}/{self.game}/{self.line}/{command}"

    @staticmethod
    def parse(custom_id: str) -> "tuple[Target, str] | None":
        found = _TARGET.fullmatch(custom_id)
        return (Target(*map(int, found.groups()[:3])), found[4]) if found else None


class Button(NamedTuple):
    """Pressing it is typing `command`. All that it needs is in its id, so it outlives restarts."""

    label: str
    command: str
    target: Target = Target()
    primary: bool = False
    danger: bool = False
    new_row: bool = False


class Menu(NamedTuple):
    """Picking from it is typing `command` and the option's key."""

    label: str
    command: str
    options: Mapping[str, str]  # key to label
    target: Target = Target()


class Attachment(NamedTuple):
    filename: str
    data: bytes
    alt: str | None = None


@dataclass
class Post:
    """Pictures are drawn only if they are sent. Only the `pings` are notified."""

    text: str
    buttons: Sequence[Button] = ()
    pictures: Sequence[Callable[[], Picture]] = ()
    files: Sequence[Attachment] = ()
    menus: Sequence[Menu] = ()
    pings: set[int] = field(default_factory=set)
    role_pings: set[int] = field(default_factory=set)


async def messages(
    post: Post,
    picture_cache: PictureCache,
    workers: Workers,
    *,
    text_only: bool = False,
    may_attach: bool = True,
) -> list[dict[str, Any]]:
    """The arguments of each `send`. Buttons go with the last words, and so do the first files."""
    pictures = [
        await picture_cache.draw(each, workers)
        for each in post.pictures
        if may_attach and not text_only
    ]
    uploads = [*(Attachment(each.filename, each.data, each.alt) for each in pictures), *post.files]
    fitting = [each for each in uploads if may_attach and len(each.data) <= UPLOAD_BYTES]
    text = post.text
    if len(fitting) < len(uploads):
        text += "\n" + _("A file was left out: it is too large, or I may not attach files.")
    parts: list[dict[str, Any]] = [{"content": each} for each in split(text)]
    if post.buttons or post.menus:
        parts[-1]["view"] = view(post.buttons, post.menus)
    for batch in _batches(fitting):
        if "files" in parts[-1]:
            parts.append({"content": escape(batch[0].filename)})
        parts[-1]["files"] = [
            discord.File(io.BytesIO(each.data), each.filename, description=each.alt)
            for each in batch
        ]
    return [part | {"allowed_mentions": _allowed(post, part["content"])} for part in parts]


def _allowed(post: Post, text: str) -> discord.AllowedMentions:
    """One message may name 100 members to notify, which is more than its text has room for."""
    accounts = sorted(post.pings.intersection(mentioned(text)))
    return discord.AllowedMentions(
        everyone=False,
        replied_user=False,
        users=[discord.Object(account) for account in accounts],
        roles=[discord.Object(role) for role in sorted(post.role_pings)],
    )


def _batches(files: Sequence[Attachment]) -> Iterator[list[Attachment]]:
    """As many at a time as one message can carry."""
    batch: list[Attachment] = []
    for file in files:
        size = sum(len(each.data) for each in (*batch, file))
        if len(batch) == UPLOAD_FILES or size > UPLOAD_BYTES:
            yield batch
            batch = []
        batch.append(file)
    if batch:
        yield batch


def view(buttons: Sequence[Button], menus: Sequence[Menu]) -> discord.ui.View:
    """A row for each menu, and then the buttons, five to a row."""
    built = discord.ui.View(timeout=None)
    for menu in menus:
        options = [discord.SelectOption(label=v[:100], value=k) for k, v in menu.options.items()]
        custom_id = menu.target.custom_id(menu.command)
        built.add_item(
            discord.ui.Select(custom_id=custom_id, placeholder=menu.label, options=options)
        )
    row, filled = len(menus), 0
    for button in buttons:
        if filled == ROW_LENGTH or (filled and button.new_row and row < ROWS - 1):
            row, filled = row + 1, 0
        style = "danger" if button.danger else "primary" if button.primary else "secondary"
        built.add_item(
            discord.ui.Button(
                label=button.label[:80],
                custom_id=button.target.custom_id(button.command),
                style=discord.ButtonStyle[style],
                row=row,
            )
        )
        filled += 1
    built.stop()  # presses are routed by their id, so discord.py need not remember the view
    return built


def split(text: str, length: int = MESSAGE_LENGTH) -> list[str]:
    """Cut between lines, and inside one only if it is too long by itself."""
    parts = [""]
    for line in _lines(text.strip()):
        if length_of(parts[-1]) + length_of(line) > length:
            parts.append("")
        parts[-1] += line
    return [part.strip() for part in parts if part.strip()]


def _lines(text: str) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        if length_of(line) <= MESSAGE_LENGTH:
            yield line
        else:
            yield from re.findall(r"(?:\\.|<[^<>]{1,40}>|.){1,20}", line, re.DOTALL)


def length_of(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2
