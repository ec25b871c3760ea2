"""The organiser's panel, and changing settings from menus that are built from their table."""

from dataclasses import replace
from enum import StrEnum

import discord

from bot.chat.panel import panel_post
from bot.client import Caipan
from bot.commands import forms
from bot.commands.call import Call
from bot.commands.charters import (
    OWN_WORDS,
    SETTING,
    SETTINGS,
    START,
    VALUE,
    amendment,
    listing,
    preview,
    value_of,
)
from bot.commands.context import choose_event, event_of, journal_of
from bot.commands.guilds import CHANNEL, guild_of
from bot.commands.menus import MENU_OPTIONS, command_menus, menus, show
from bot.commands.options import EVENT, as_typed
from bot.commands.outcome import write
from bot.commands.regulations import GAME, shown
from bot.commands.spec import AskFirstError, ChoiceError, Option, command
from bot.gateway.markup import channel_mention, when
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import N_, _
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.tournament.access import Access, require_access
from core.tournament.state import Event

ANY_EVENT = Option("event", EVENT.description, as_typed, suggest=EVENT.suggest)
GROUP = Option("group", N_("List the group that has this setting"), SETTING.read, sense="settings")
# Each heading, by the setting that opens it. A setting is under the last heading above it.
_HEADINGS = {
    "name": N_("Name, date and place"),
    "cap": N_("Rounds and pace"),
    "boards": N_("Pairing and scoring"),
    "game": N_("Play and reporting"),
    "forfeits-to-withdraw": N_("Discipline and titles"),
}


class Panel(Subject):
    @command(
        "event panel",
        N_("What the event waits for, with buttons for the next steps"),
        ANY_EVENT,
        also=("panel",),
    )
    async def panel(self, call: Call, event: str | None) -> None:
        try:
            await choose_event(call, event, None)
        except MistakeError as error:
            if event or isinstance(error, ChoiceError):
                raise
            await self.bot.dispatcher.run_line(call, "event new")
            return
        require_access(Access.SETTINGS, await call.actor())
        with call.speaking():
            post = panel_post(journal_of(call))
            commands = self.bot.dispatcher.vocabulary.commands.values()
            others = sorted(
                (each for each in commands if each.name.startswith(("event ", "setup"))),
                key=lambda each: each.name,
            )
            post.menus = command_menus(_("Other steps"), others, _target(call))
            await show(call, post)

    @command(
        "event edit",
        N_("Change settings from menus, with a preview"),
        SETTING,
        VALUE,
        GROUP,
        EVENT,
    )
    async def edit(
        self, call: Call, setting: Option | None, value: str | None, group: Option | None
    ) -> None:
        require_access(Access.SETTINGS, await call.actor())
        if setting is None:
            await show(call, _group_post(call, group or SETTINGS[0]))
        elif value is None:
            await _ask_for(call, setting)
        else:
            await _change(call, setting, value)
            await show(call, _group_post(call, setting))


def _target(call: Call) -> Target:
    return Target(journal_of(call).id)


def _group_post(call: Call, member: Option) -> Post:
    groups: list[list[Option]] = []
    for each in SETTINGS:
        if each.name in _HEADINGS:
            groups.append([])
        groups[-1].append(each)
    group, target = next(each for each in groups if member in each), _target(call)
    buttons = [
        Button(_(_HEADINGS[first.name]), f"event edit group: {first.name}", target)
        for first, *_rest in groups
        if first is not group[0]
    ]
    options = {each.name: _(each.description) for each in group}
    return Post(
        f"**{_(_HEADINGS[group[0].name])}**\n{listing(event_of(call), group)}",
        [*buttons, Button(_("Back to the panel"), "event panel", target, primary=True)],
        menus=menus(_("Change a setting"), "event edit", options, target),
    )


async def _ask_for(call: Call, setting: Option) -> None:
    """From a menu where its values can be listed, and else in a form."""
    event, line, target = event_of(call), f"event edit {setting.name}", _target(call)
    now = listing(event, [setting])
    if not (choices := _choices(call, setting)):
        box = forms.Field(_(setting.description), hint=_value_text(event, setting), required=True)
        if setting in OWN_WORDS:
            written = getattr(event.charter, setting.name) or None
            box = box._replace(default=written, hint=_("A dash removes the text."), is_long=True)
        elif setting is START:
            box = box._replace(hint=f"{event.schedule[0].astimezone(event.zone):%Y-%m-%d %H:%M}")
        if await forms.ask(call, line, setting.local_name, [box]):
            return
    back = Button(_("Back"), f"event edit group: {setting.name}", target)
    typed = _("Type it as `{form}`.", form=f"{line} {VALUE.local_name.upper()}")
    post = Post(f"{now}\n{typed}", [back], menus=menus(_(VALUE.description), line, choices, target))
    await show(call, post)


def _choices(call: Call, setting: Option) -> dict[str, str]:
    value = value_of(event_of(call), setting)
    if setting is CHANNEL:
        channels = guild_of(call).text_channels[: 4 * MENU_OPTIONS]
        member = guild_of(call).get_member(call.account) or call.user
        return {
            str(each.id): f"#{each.name}"
            for each in channels
            if isinstance(member, discord.Member) and each.permissions_for(member).view_channel
        }
    if isinstance(value, bool):
        return {"yes": _("yes"), "no": _("no")}
    if isinstance(value, StrEnum) and (setting is GAME or not setting.choices):
        return {each.value: shown(each) for each in type(value)}
    return dict(setting.choices)


async def _change(call: Call, setting: Option, value: str) -> None:
    event, request = event_of(call), amendment(call, setting, value)
    if not (call.sure or setting in OWN_WORDS):  # the form was their preview
        request.decide(event, await call.actor(), call.sent)
        changed = replace(event, charter=request.charter)
        if request.first_round:
            changed.schedule = (request.first_round,)
        lines = [
            f"{_(each.description)}: {old} → **{new}**"
            for each in SETTINGS
            if (old := _value_text(event, each)) != (new := _value_text(changed, each))
        ]
        after = "" if event.round else preview(event, request.charter, changed.schedule[0])
        raise AskFirstError("\n".join(filter(None, [*lines, after, _("Change it?")])))
    await write(call, request)


def _value_text(event: Event, setting: Option) -> str:
    if setting is START:
        return when(event.schedule[0])
    if setting is CHANNEL and event.charter.channel:
        return channel_mention(event.charter.channel)
    return "–" if (value := value_of(event, setting)) in (None, ()) else shown(value)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Panel(bot))
