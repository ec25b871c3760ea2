"""What is seen in a rehearsal, as plain values."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from bot.rehearsal.markdown import Span, plain


@dataclass(frozen=True)
class Place:
    id: int
    kind: Literal["channel", "thread", "dm"]
    name: str
    """A DM has its member's name."""
    parent: "Place | None" = None

    def __str__(self) -> str:
        return {"channel": "#", "thread": "thread ", "dm": "DM with "}[self.kind] + self.name


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    alt: str = ""


@dataclass(frozen=True)
class Control:
    """A button as it is drawn, or a select with its options."""

    label: str
    style: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Message:
    id: int
    time: datetime
    author: str
    from_bot: bool
    place: Place
    content: str
    """As it was sent, with its markup."""
    spans: tuple[Span, ...] = field(repr=False)
    kind: Literal["message", "action", "form"] = "message"
    """An action is a member's press or slash command. A form is a modal, with its title as text."""
    only_for: str | None = None
    """The one member who can see it: in a DM, or as an only-you reply."""
    pinged: tuple[str, ...] = ()
    """The members and roles that were notified, which is fewer than were mentioned."""
    files: tuple[File, ...] = ()
    buttons: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    deleted: bool = False
    edited_at: datetime | None = None
    rows: tuple[tuple[Control, ...], ...] = field(default=(), repr=False)

    @property
    def text(self) -> str:
        """As a reader in UTC sees it."""
        return plain(self.spans)

    @property
    def edited(self) -> bool:
        return self.edited_at is not None

    @property
    def only_you(self) -> bool:
        return self.only_for is not None and self.place.kind != "dm"

    def __str__(self) -> str:
        marks = [
            f"{self.author} in {self.place}",
            *[f"only {self.only_for} sees this"] * self.only_you,
            *["a form"] * (self.kind == "form"),
            *["edited"] * self.edited,
            *[f"pings {', '.join(self.pinged)}"] * bool(self.pinged),
        ]
        lines = [
            *self.text.splitlines(),
            *(f"(file {file.name}) {file.alt}".rstrip() for file in self.files),
            *(f"(field) {label}" for label in self.fields),
            *[f"(pick) {' / '.join(self.choices)}"] * bool(self.choices),
            *[" ".join(f"[{label}]" for label in self.buttons)] * bool(self.buttons),
        ]
        time = self.edited_at or self.time
        return "\n  ".join([f"{time:%a %d %b %H:%M:%S} {'; '.join(marks)}", *lines])


@dataclass(frozen=True)
class Note:
    """The narrator's word, which nobody in the server sees."""

    time: datetime
    text: str
    about: Place | None = None


class Replies(list[Message]):
    """What the bot posted during one step, or reworded in answer to a press.

    `edits` are the other cards that it brought up to date, which notify nobody.
    """

    def __init__(self) -> None:
        super().__init__()
        self.edits: list[Message] = []

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self)

    def __str__(self) -> str:
        return "\n".join(map(str, [*self, *self.edits]))
