"""The command that some words are taken to mean, and which commands need no asking."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.commands.call import Call
from bot.commands.plain.sentence import Span
from bot.commands.spec import Command, Typed
from bot.text.i18n import Language
from bot.text.names import local_word

# Commands that only show something, and so can answer a question.
VIEWS = {
    *("me", "pairings", "standings", "players", "schedule", "rules", "why", "board", "help"),
    *("turn", "where", "again", "bracket", "profile", "ratings", "season", "privacy", "events"),
    *("event status", "ref queue", "ref log", "team list", "team card", "regions", "bulletin"),
}
# Those that a sure reading carries out at once: each costs nobody a game, and can be taken back.
HARMLESS = {"here", "time", "settings", "join", "unskip", "play", "takeback", "referee", "witness"}
# Those about the speaker alone, which words about someone else never mean.
PERSONAL = {"here", "resign", "leave", "join", "skip", "unskip", "settings", "erase"}


def is_costly(command: Command, given: Mapping[str, str]) -> bool:
    """Whether the speaker would lose a game by it."""
    return command.name in ("resign", "leave") or given.get("result") == "loss"


@dataclass
class Reading:
    """The command that some words mean, with its options as text."""

    command: Command
    given: dict[str, str] = field(default_factory=dict)
    sure: bool = False  # it may be carried out without asking
    fits: bool = True  # the speaker could do it now
    is_whole: bool = True  # it accounts for every word
    is_guess: bool = False  # no example phrase gave it
    spans: list[Span] = field(default_factory=list)  # the words that gave its options
    advice: str = ""  # said in place of the command
    language: Language | None = None

    @property
    def is_view(self) -> bool:
        return self.command.name in VIEWS or bool(self.advice)

    def shown(self, call: Call) -> str:
        """As the reader would type it, less the speaker's own words."""
        parts = [self.command.local_name]
        for option in self.command.options:
            if (value := self.given.get(option.name)) and option.typed is not Typed.PROSE:
                flag = f"{option.local_name}: " if option.typed is Typed.FLAG else ""
                parts += [flag + local_word([value])] * (option.name != "record")
        line = " ".join(parts)
        for member in call.message.mentions if call.message else ():  # code shows no mentions
            line = line.replace(member.mention, f"@{member.display_name}")
        return "`{}`".format(line.replace("`", "'"))
