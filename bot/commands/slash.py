"""Each command's slash form and message menu, built from its one definition."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.commands.call import Call
from bot.commands.context import choose_event, locate
from bot.commands.services import Services
from bot.commands.spec import Command, Option
from bot.commands.typed import fold
from bot.text.catalogues import catalogue
from bot.text.i18n import N_
from bot.text.locales import discord_language
from bot.text.mistakes import MistakeError

Run = Callable[[Call, Command, dict[str, str]], Awaitable[None]]

_GROUPS = {
    "event": N_("For organisers: create and direct an event"),
    "team": N_("For captains: roster, line-up and match card"),
    "ref": N_("For referees: the queue and rulings"),
}
_FILE = N_("A file or a screenshot")
_NAMES = (
    app_commands.TranslationContextLocation.group_name,
    app_commands.TranslationContextLocation.parameter_name,
)


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. Names stay as the manuals give them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        is_name = context.location in _NAMES or (
            context.location is app_commands.TranslationContextLocation.command_name
            and not isinstance(context.data, app_commands.ContextMenu)
        )
        if is_name or not (language := discord_language(locale.value)):
            return None
        translated = catalogue(language).gettext(string.message)
        return None if translated == string.message else translated


def install(
    tree: app_commands.CommandTree[Any], services: Services, command: Command, run: Run
) -> None:
    *group_name, name = command.name.split()
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name, description=command.description, callback=_callback(services, command, run)
    )
    for option in command.options:
        if option.suggest:
            slash.autocomplete(option.name)(_suggester(services, option))
    if not group_name:
        tree.add_command(slash)
    else:
        if not isinstance(group := tree.get_command(group_name[0]), app_commands.Group):
            group = app_commands.Group(name=group_name[0], description=_GROUPS[group_name[0]])
            tree.add_command(group)
        group.add_command(slash)
    if command.menu:
        tree.add_command(_menu(services, command, command.menu, run))


def _callback(services: Services, command: Command, run: Run) -> Any:  # noqa: ANN401
    async def callback(interaction: discord.Interaction, **values: Any) -> None:  # noqa: ANN401
        call = Call(services, interaction)
        call.attachments = [file] if (file := values.pop("file", None)) else []
        given = {name: value for name, value in values.items() if value is not None}
        await run(call, command, {k: str(getattr(v, "mention", v)) for k, v in given.items()})

    # discord.py reads a command's options from its callback's signature.
    keyword, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    parameters = [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
    descriptions = {option.name: option.description for option in command.options}
    for option in command.options:
        default = empty if option.required and not (command.files and option.is_text) else None
        parameters.append(
            inspect.Parameter(option.name, keyword, default=default, annotation=option.slash)
        )
    if command.files:
        parameters.append(
            inspect.Parameter("file", keyword, default=None, annotation=discord.Attachment)
        )
        descriptions["file"] = _FILE
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    choices = {
        option.name: [
            app_commands.Choice(name=app_commands.locale_str(label), value=value)
            for value, label in option.choices.items()
        ]
        for option in command.options
        if option.choices
    }
    return app_commands.choices(**choices)(app_commands.describe(**descriptions)(callback))


def _suggester(services: Services, option: Option) -> Any:  # noqa: ANN401
    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        call = Call(services, interaction)
        with suppress(MistakeError):
            await locate(call)
            if call.guild:
                await choose_event(call, interaction.namespace.event or None, None)
        offers = option.suggest(call) if option.suggest else ()
        matches = [
            (label, value) for label, value in offers if label and fold(typed) in fold(label)
        ]
        return [app_commands.Choice(name=label[:100], value=value) for label, value in matches[:25]]

    return suggest


def _menu(services: Services, command: Command, name: str, run: Run) -> app_commands.ContextMenu:
    async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
        call = Call(services, interaction)
        call.attachments = message.attachments
        option = command.text_option
        await run(call, command, {option.name: message.content} if option else {})

    return app_commands.ContextMenu(name=name, callback=callback)
