"""A rehearsal as a web page that reads like the channel."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from bot.rehearsal.messages import File, Message, Note, Place

_PICTURES = (".png", ".gif", ".jpg", ".jpeg", ".webp")
_INERT = (*_PICTURES, ".pgn", ".txt", ".csv", ".trf", ".xlsx", ".xqf", ".json", ".zip")


@dataclass
class Thread:
    """It stands in the channel where it was opened, with all that was later said in it."""

    time: datetime
    place: Place
    entries: list[Message | Note] = field(default_factory=list)


def write_transcript(
    entries: Sequence[Message | Note], folder: Path, title: str, home: Place
) -> Path:
    (folder / "files").mkdir(parents=True, exist_ok=True)
    links: dict[File, str] = {}
    for entry in (each for each in entries if isinstance(each, Message)):
        for file in entry.files:
            if file not in links:
                links[file] = f"files/{len(links) + 1:03}-{_safe_name(file, entry)}"
                (folder / links[file]).write_bytes(file.data)
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.tests["note"] = lambda entry: isinstance(entry, Note)
    environment.tests["thread"] = lambda entry: isinstance(entry, Thread)
    environment.tests["picture"] = lambda file: file.name.lower().endswith(_PICTURES)
    templates = files("assets") / "templates"
    page = environment.from_string((templates / "transcript.html").read_text("utf-8")).render(
        title=title,
        home=home,
        entries=_folded(entries),
        notes=[entry for entry in entries if isinstance(entry, Note)],
        links=links,
        style=(templates / "transcript.css").read_text("utf-8"),
    )
    path = folder / "transcript.html"
    path.write_text(page, "utf-8")
    return path


def _safe_name(file: File, message: Message) -> str:
    """A name for any disk. A member's upload must not open as a page."""
    name = re.sub(r"[^\w.-]", "_", file.name)[-60:]
    return name if message.from_bot or name.lower().endswith(_INERT) else f"{name}.txt"


def _folded(entries: Sequence[Message | Note]) -> list[Message | Note | Thread]:
    """A note stands in the thread it is about. Any other also heads the next thread message."""
    channel: list[Message | Note | Thread] = []
    threads: dict[int, Thread] = {}
    notes: list[Note] = []
    for entry in entries:
        if isinstance(entry, Note) and entry.about and entry.about.id in threads:
            threads[entry.about.id].entries.append(entry)
            continue
        if isinstance(entry, Note):
            channel.append(entry)
            notes.append(entry)
            continue
        if entry.place.kind != "thread":
            channel.append(entry)
        else:
            if entry.place.id not in threads:
                threads[entry.place.id] = Thread(entry.time, entry.place)
                channel.append(threads[entry.place.id])
            threads[entry.place.id].entries += [*notes, entry]
        notes = []
    return channel
