"""The bot's account of itself."""

import re
from difflib import get_close_matches

from bot.commands.menus import command_menus
from bot.commands.picker import MORE
from bot.commands.regulations import shown
from bot.commands.spec import Command
from bot.commands.typed import Vocabulary, fold
from bot.commands.usage import manual
from bot.gateway.markup import escape
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import _, by_ear, current_language, listed, sentences
from bot.text.names import Naming, translations
from core.journal import Actor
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


def help_post(vocabulary: Vocabulary, topic: str, me: str, actor: Actor, target: Target) -> Post:
    """`me` is a mention of the bot, and `target` what the buttons are to be about."""
    key = fold(topic).strip(" ?？")
    for audience, words in _AUDIENCES.items():
        if key in (*words.split(), *translations(Naming.AUDIENCE, audience)):
            return _audience_post(vocabulary, audience, target)
    if spoken := vocabulary.find(topic):
        use = Button(_("Use this command"), f"{MORE} {spoken.command.name}", target, True)
        return Post(manual(spoken.command), [use])
    return Post(not_understood(vocabulary, topic)) if key else _welcome(me, actor)


def _welcome(me: str, actor: Actor) -> Post:
    text = _(
        "I run this server's tournaments. `join` enters you, and `me` always shows your next "
        "step.\nTap a button, use a slash command, put {bot} before a command, or DM me. "
        "`help player` lists them all, and `settings text: yes` suits a screen reader.",
        bot=me,
    )
    buttons = [
        Button(_("My next step"), "me", primary=True),
        Button(_("Standings"), "standings"),
        Button(_("My settings"), f"{MORE} settings"),
        Button(_("For players"), "help player"),
        Button(_("For captains"), "help captain"),
    ]
    if actor.referee:
        buttons.append(Button(_("For referees"), "help referee"))
        text += "\n" + _("For you there are also `help referee` and `help organiser`.")
    if actor.organiser:
        buttons.append(Button(_("Organise an event"), "event panel", primary=True))
    return Post(text, buttons)


def _audience_post(vocabulary: Vocabulary, audience: str, target: Target) -> Post:
    pastimes = _("With no event: `play @member` starts a casual game, and try `puzzle 7 8`.")
    steps = {
        "player": f"{_player_steps()}\n{pastimes}",
        "referee": _referee_steps(),
        "captain": _captain_steps(),
        "organiser": f"{_organiser_steps()}\n{_organiser_mishaps()}",
    }
    commands = [each for each in vocabulary.commands.values() if _audience(each) == audience]
    names = listed(f"`{each.local_name}`" for each in commands)
    buttons = {
        "referee": [Button(_("Open the queue"), "ref queue", target, True)],
        "organiser": [Button(_("Organise an event"), "event panel", target, True)],
    }
    return Post(
        "\n".join([steps[audience], names, _("`help COMMAND` explains one of them.")]),
        buttons.get(audience, []),
        menus=[] if by_ear() else command_menus(_("Pick a command"), commands, target),
    )


def not_understood(vocabulary: Vocabulary, topic: str) -> str:
    key = fold(topic).strip(" ?？")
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


def _player_steps() -> str:
    return _(
        "1. `join` enters you, and `me` always shows your next step.\n"
        "2. In your board's thread, agree a time: `time tomorrow 8pm`, then `accept`.\n"
        "3. At that time say `here`, and play on any site, or in the thread with `play`. "
        "If your opponent is cut off, say `dropped`.\n"
        "4. `report win`, `report loss` or `report draw`, with the record. "
        "Your opponent says `confirm`."
    )


def _referee_steps() -> str:
    return _(
        "`ref queue` shows what needs you, the most urgent first. Every ruling needs a reason. "
        "In a board's thread you can leave out the board number."
    )


def _organiser_steps() -> str:
    return _(
        "1. In the event's channel: `setup zone: YOUR CITY referees: @Role`.\n"
        "2. `event new` creates an event from menus. Or type `event create Spring Cup March 4` for "
        "nine rounds of two days, or `event create Blitz start: today 8pm preset: one-evening`.\n"
        "3. From then on it runs by itself. `event panel` shows what it is waiting for."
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
        "Change one like this: `settings zone: YOUR CITY`, `settings text: yes`, "
        "`settings language: 中文`.",
        language=shown(current_language()),
        zone=escape(zone),
        text=shown(preferences.text_only),
        marks=_("Western marks") if preferences.marks == "western" else _("Chinese characters"),
        readback=shown(preferences.read_back),
        dm=shown(preferences.dm_copies),
    )
