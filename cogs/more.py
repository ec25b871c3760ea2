"""The one slash command that gives any other, so that the picker can stay short."""

from collections.abc import Iterator

import discord

from bot.client import Caipan
from bot.commands import forms
from bot.commands.call import Call
from bot.commands.options import as_typed
from bot.commands.picker import MORE, PLAYERS, is_for_staff
from bot.commands.spec import Command, Option, Typed, command
from bot.text.i18n import N_, _
from cogs.base import Subject

_HAVE_MENUS = ("event new", "event edit", "help")


def _commands(call: Call) -> Iterator[tuple[str, str]]:
    """Those that the member has a use for, with the ones that their picker may lack first."""
    bot = call.services.client
    assert isinstance(bot, Caipan)
    is_staff = isinstance(call.user, discord.Member) and call.actor_of(call.user).referee
    for each in sorted(
        bot.dispatcher.vocabulary.commands.values(),
        key=lambda each: (each.name in PLAYERS, not each.name.startswith("ref ")),
    ):
        if each.name != MORE and (is_staff or not is_for_staff(each.name)):
            with call.speaking():
                names = " ".join(dict.fromkeys([each.local_name, each.name]))
                label = f"{names}: {_(each.description)}"
            yield label, each.name


COMMAND = Option("command", N_("Which command"), as_typed, Typed.TEXT, suggest=_commands)
DETAILS = Option("details", N_("What you would type after its name"), as_typed, spaces=True)


class More(Subject):
    @command(MORE, N_("Any other command"), COMMAND, DETAILS, files=True, form=False)
    async def more(self, call: Call, command: str | None, details: str | None) -> None:
        dispatcher = self.bot.dispatcher
        line = f"{command or ''} {details or ''}".strip()
        spoken = dispatcher.vocabulary.find(line)
        if not line or (spoken and spoken.command.name == MORE):
            line = "help player"
        elif spoken and not spoken.rest and await _ask_for_options(call, spoken.command):
            return
        await dispatcher.run_line(call, line)


async def _ask_for_options(call: Call, command: Command) -> bool:
    """After a tap, or if it cannot do without them. Returns whether a form was opened."""
    is_tap = call.interaction and call.interaction.type is discord.InteractionType.component
    fields = forms.fields_of(command)
    is_wanted = any(is_tap or each.required for each in fields) and command.name not in _HAVE_MENUS
    line, title = f"{MORE} {command.name}", _(command.description)
    return is_wanted and await forms.ask(call, line, title, fields, files=command.files)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(More(bot))
