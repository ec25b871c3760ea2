"""A command's slash form and message menu, built from its one definition."""

import hashlib
import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.commands import picker
from bot.commands.call import Call
from bot.commands.context import choose_event, locate
from bot.commands.services import Services
from bot.commands.spec import Command, Option
from bot.commands.typed import fold
from bot.gateway.incoming import contents
from bot.text.catalogues import catalogue
from bot.text.i18n import N_, Language
from bot.text.locales import discord_language
from bot.text.mistakes import MistakeError

log = logging.getLogger(__name__)

Entry = TypeVar("Entry", app_commands.Group, app_commands.Command[Any, ..., None])
Run = Callable[[Call, Command, dict[str, str]], Awaitable[None]]

_GROUP_LENGTH = 7_500  # of the 8,000 characters that Discord allows a command
_GROUP_MEMBERS = 25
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
        if not (language := discord_language(locale.value)):
            return None
        is_name = context.location in _NAMES or (
            context.location is app_commands.TranslationContextLocation.command_name
            and not isinstance(context.data, app_commands.ContextMenu)
        )
        if is_name:
            return None
        translated = catalogue(language).gettext(string.message)
        return None if translated == string.message else translated


def digest(tree: app_commands.CommandTree[Any]) -> str:
    """Changes whenever what Discord should hold does: a command, a translation or a language."""
    entries = [command.to_dict(tree) for command in tree.get_commands()]
    translations = [_translations(text) for entry in entries for text in _texts(entry)]
    languages = {locale.value: discord_language(locale.value) for locale in discord.Locale}
    held = [tree.client.application_id, entries, translations, languages]
    return hashlib.sha256(json.dumps(held).encode()).hexdigest()


def install(
    tree: app_commands.CommandTree[Any], services: Services, command: Command, run: Run
) -> None:
    if command.menu:
        tree.add_command(_menu(services, command, command.menu, run))
    if not (path := picker.slash_path(command.name)):
        return
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=path[-1], description=command.description, callback=_callback(services, command, run)
    )
    for option in command.options:
        if option.suggest:
            slash.autocomplete(option.name)(_suggester(services, option))
    if len(path) == 1:
        tree.add_command(_hidden(slash) if picker.is_for_staff(command.name) else slash)
        return
    root = tree.get_command(path[0])
    if not isinstance(root, app_commands.Group):
        tree.add_command(root := _hidden(_group(path[:1])))
    group = root.get_command(path[1]) if path[2:] else root
    length = _length(root.to_dict(tree)) + _length(slash.to_dict(tree))
    if length > _GROUP_LENGTH or len(getattr(group or root, "commands", ())) == _GROUP_MEMBERS:
        log.debug("/%s is full, so `%s` is left to /%s", root.name, command.name, picker.MORE)
        return
    if not isinstance(group, app_commands.Group):
        root.add_command(group := _group(path[:2]))
    group.add_command(slash)


def _group(path: list[str]) -> app_commands.Group:
    return app_commands.Group(name=path[-1], description=picker.GROUPS[" ".join(path)])


def _hidden(entry: Entry) -> Entry:
    """From members who do not manage the server, and in DMs, where Discord would show it to all."""
    entry.default_permissions = discord.Permissions(manage_guild=True)
    entry.allowed_contexts = app_commands.AppCommandContext(guild=True)
    return entry


def _length(entry: dict[str, Any]) -> int:
    """As Discord counts it: each text in the language in which it is longest."""
    return sum(map(_longest, _texts(entry)))


def _texts(entry: dict[str, Any]) -> Iterator[str]:
    yield from (str(entry.get(key, "")) for key in ("name", "description", "value"))
    for part in (*entry.get("options", ()), *entry.get("choices", ())):
        yield from _texts(part)


@cache
def _longest(text: str) -> int:
    return max(map(len, _translations(text)))


def _translations(text: str) -> list[str]:
    return [catalogue(language).gettext(text) for language in Language]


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
        text, call.attachments = contents(message)
        option = command.text_option
        await run(call, command, {option.name: text} if option else {})

    return app_commands.ContextMenu(name=name, callback=callback)
