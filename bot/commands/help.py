"""The bot's account of itself."""

import re
from difflib import get_close_matches

from bot.commands.regulations import shown
from bot.commands.spec import Command
from bot.commands.typed import Vocabulary, fold
from bot.commands.usage import manual, typed_form
from bot.gateway.markup import escape
from bot.text.i18n import _, current_language, listed, sentences
from bot.text.names import Naming, translations
from storage.members import Preferences

_AUDIENCES = {
    "player": "player players all",
    "referee": "referee referees ref",
    "captain": "captain captains team teams",
    "organiser": "organiser organisers organizer event",
}
# What people say when they do not know a command's name. It is offered, never run.
_HINTS = {
    "event create": "create new",
    "event publish": "next",
    "ref result": "correct fix forfeit",
    "report": "result won lost score",
    "confirm": "ok okay",
    "accept": "ok okay agree",
    "takeback": "undo",
    "players": "list entrants",
    "join": "enter want",
    "schedule": "when",
    "me": "clock opponent noshow no-show",
}
# Talk of someone else's resigning. Offered `resign`, the winner would lose the game.
_RESIGNED = re.compile(
    r"(?:\b(?:s?he|they|opponent)\b|[他她对對红紅黑]).{0,20}(?:resign|[认認][输輸])"
    r"|resigned|[认認][输輸]了"
)
_SUGGESTED = 3


def help_text(vocabulary: Vocabulary, topic: str, me: str) -> str:
    """`me` is a mention of the bot."""
    commands = vocabulary.commands.values()
    key = fold(topic).strip(" ?？")
    audience = next(
        (
            name
            for name, words in _AUDIENCES.items()
            if key in (*words.split(), *translations(Naming.AUDIENCE, name))
        ),
        None,
    )
    if audience:
        steps = {
            "referee": _referee_steps(),
            "captain": _captain_steps(),
            "organiser": f"{_organiser_steps()}\n{_organiser_mishaps()}",
        }
        listing = [
            f"- `{typed_form(each)}`: {_(each.description)}"
            for each in commands
            if _audience(each) == audience
        ]
        return "\n".join(
            [steps.get(audience, ""), *listing, _("`help COMMAND` explains one of them.")]
        )
    if spoken := vocabulary.find(topic):
        return manual(spoken.command)
    if not key:
        pastimes = _("With no event: `play @member` starts a casual game, and try `puzzle 7 8`.")
        return "\n".join([_overview(me), pastimes])
    names = listed(f"`{each.local_name}`" for each in _likely(vocabulary.commands, key))
    said = " ".join(re.sub(r"<([@#])[!&]?\d+>", r"\1…", topic).split())
    return sentences(
        _("I did not understand “{text}”.", text=escape(said[:40])),
        _("Did you mean {commands}?", commands=names) if names else "",
        _("`help` shows what I can do, and `me` your next step."),
    )


def _likely(commands: dict[str, Command], text: str) -> list[Command]:
    """By a telling word, by the second half of a name, or else by spelling."""
    if _RESIGNED.search(text):
        return [commands["report"]]
    words = text.split()
    names = [
        name
        for name, hints in _HINTS.items()
        if {text, *words} & {*hints.split(), *translations(Naming.HINT, name)}
    ]
    names += [name for name in commands if name.split()[1:] == words[:1]]
    if not names:
        spellings = {each: name for name in commands for each in commands[name].spellings}
        close = get_close_matches(" ".join(words[:2])[:30], spellings)
        names = [spellings[each] for each in close or get_close_matches(words[0][:30], spellings)]
    return [commands[name] for name in dict.fromkeys(names)][:_SUGGESTED]


def _audience(command: Command) -> str:
    group = command.name.split()[0]
    return {"ref": "referee", "team": "captain", "event": "organiser", "setup": "organiser"}.get(
        group, "player"
    )


def _overview(bot: str) -> str:
    return _(
        "I run xiangqi tournaments. Use a slash command, put {bot} before a command, or DM me.\n"
        "1. `join` enters you, and `me` always shows your next step.\n"
        "2. In your board's thread, agree a time: `time tomorrow 8pm`, then `accept`.\n"
        "3. At that time say `here`, and play on any site, or in the thread with `play`. "
        "If your opponent is cut off, say `dropped`.\n"
        "4. `report win`, `report loss` or `report draw`, with the record. "
        "Your opponent says `confirm`.\n"
        "Also `pairings`, `standings`, `rules`, `judge` for any record, `referee` to call one, and "
        "`settings` for language, time zone and text only. "
        "Full lists: `help player`, `help captain`, `help referee`, `help organiser`.",
        bot=bot,
    )


def _referee_steps() -> str:
    return _(
        "`ref queue` shows what needs you, the most urgent first. Every ruling needs a reason. "
        "In a board's thread you can leave out the board number."
    )


def _organiser_steps() -> str:
    return _(
        "1. In the event's channel: `setup zone: Asia/Shanghai referees: @Role`.\n"
        "2. `event create Spring Cup March 4` schedules nine rounds of two days, and opens "
        "signup. For a single evening: `event create Blitz start: today 8pm preset: one-evening`.\n"
        "3. From then on it runs by itself. `event status` shows what it is waiting for."
    )


def _organiser_mishaps() -> str:
    return _(
        "Set the number of rounds before the start: `event set rounds 4`. A late player: "
        "`event add @member`. A no-show forfeits without your help. A wrong result on board 3: "
        "`ref result 3 0-1 REASON`. You can do all that is in `help referee`."
    )


def _captain_steps() -> str:
    return _(
        "Enter your team with `team create NAME`. Its players each `join`, you invite them with "
        "`team add`, and they `team accept`. After each match, `team sign`."
    )


def settings_text(preferences: Preferences, zone: str) -> str:
    return _(
        "Your settings: language {language}, time zone {zone}, text only {text}, "
        "piece marks {marks}, copies by DM {dm}, moves read back {readback}.\n"
        "Change one like this: `settings zone: Asia/Shanghai`, `settings text: yes`, "
        "`settings language: 中文`.",
        language=shown(current_language()),
        zone=escape(zone),
        text=shown(preferences.text_only),
        marks=_("Western marks") if preferences.marks == "western" else _("Chinese characters"),
        readback=shown(preferences.read_back),
        dm=shown(preferences.dm_copies),
    )
