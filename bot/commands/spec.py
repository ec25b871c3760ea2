"""How a cog defines a command."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.text.mistakes import MistakeError
from bot.text.names import Naming, local_name, translations

if TYPE_CHECKING:
    from bot.commands.call import Call
    from bot.engine.journals import EventJournal

Handler = Callable[..., Awaitable[None]]


class AskFirstError(Exception):
    """The step would lose its author a game. Its text is the question, ready to send."""


class Choice(NamedTuple):
    """An event, or a game of it, that a command could be for. `label` is plain text."""

    label: str
    journal: "EventJournal"
    game: int = 0
    zone: str = ""  # if it is the member's time zone that is asked for, which the answer saves


class ChoiceError(MistakeError):
    """The command fits several events or games. Its text is the question that offers them."""

    def __init__(self, question: str, choices: Sequence[Choice]) -> None:
        super().__init__(question)
        self.choices = choices


class Typed(Enum):
    """Where an option goes when the command is typed. Any option can also be `name: value`."""

    FLAG = auto()
    WORD = auto()  # by position. An optional one is skipped if the word does not fit it
    TEXT = auto()  # the rest, up to a flag
    PROSE = auto()  # the rest, less any flags that end it
    VERBATIM = auto()  # the rest, whatever is in it, less an `event:` that ends its only line


@dataclass(frozen=True)
class Option:
    """`read` turns the text into the handler's argument, or raises `MistakeError`."""

    name: str
    description: str
    read: Callable[["Call", str], Any]
    typed: Typed = Typed.FLAG
    required: bool = False
    slash: type = str
    choices: Mapping[str, str] = field(default_factory=dict)  # value to label
    suggest: Callable[["Call"], Iterable[tuple[str, str]]] | None = None  # (label, value)
    spaces: bool = False  # as a flag, its value runs up to the next flag
    may_ask: bool = False  # a question in it is for a referee, and casts no doubt on the command
    # Whether it is a text for others to read, given the options. Its marks are then its own.
    is_kept_whole: Callable[[Mapping[str, str]], bool] = lambda given: False
    sense: str = ""  # sets it apart in the catalogues from another option of the same name

    @property
    def msgid(self) -> str:
        return f"{self.name} ({self.sense})" if self.sense else self.name

    @property
    def spellings(self) -> list[str]:
        """Its names in every language."""
        return [self.name, *translations(Naming.OPTION, self.msgid)]

    @property
    def local_name(self) -> str:
        return local_name(Naming.OPTION, self.msgid) or self.name

    @property
    def is_text(self) -> bool:
        return self.typed in (Typed.TEXT, Typed.PROSE, Typed.VERBATIM)


@dataclass
class Command:
    name: str
    description: str
    options: tuple[Option, ...]
    handler: Handler
    also: tuple[str, ...] = ()
    files: bool = False  # it takes attachments
    form: bool = True  # with none, a button or a bare slash command opens a form for them
    public: bool = False  # its slash form answers for all to see
    menu: str | None = None  # a message menu that gives it that message as its text
    phrases: Mapping[str, str] = field(default_factory=dict)  # said alone, to the options they mean

    @property
    def spellings(self) -> list[str]:
        return [self.name, *self.also, *translations(Naming.COMMAND, self.name)]

    @property
    def text_option(self) -> Option | None:
        return next((option for option in self.options if option.is_text), None)

    @property
    def is_delegable(self) -> bool:
        """Whether a referee may give it for a player."""
        return any(getattr(option, "delegable", False) for option in self.options)

    @property
    def local_name(self) -> str:
        return local_name(Naming.COMMAND, self.name) or self.name


def command(
    name: str,
    description: str,
    *options: Option,
    also: tuple[str, ...] = (),
    files: bool = False,
    form: bool = True,
    public: bool = False,
    menu: str | None = None,
    phrases: Mapping[str, str] | None = None,
) -> Callable[[Handler], Command]:
    """The handler gets a `Call`, and each option by name: None if it was not given."""
    return lambda handler: Command(
        name, description, options, handler, also, files, form, public, menu, phrases or {}
    )
