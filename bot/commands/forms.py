"""The forms that ask for a command's text or options after a button or a bare slash command.

Like a button, a form carries its command in its id, so a paste survives a restart.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import discord

from bot.commands.call import Call
from bot.commands.spec import Command, Option, Typed
from bot.commands.uploads import MAX_FILES
from bot.gateway.files import FormFile
from bot.gateway.markup import mention
from bot.gateway.posts import Target
from bot.text.i18n import _

_TEXT = "text"
_CUSTOM_ID_LENGTH = 100
_RUNS_ON = "="  # ends the flag of a text, which takes the rest of the line and needs no quotes
_LABEL_LENGTH = 45
_MOST_FIELDS = 5


class Field(NamedTuple):
    """A box, or a menu if it has `choices`. With no `flag`, it holds the command's text."""

    label: str
    flag: str = _TEXT
    required: bool = False
    default: str | None = None
    hint: str | None = None
    choices: Mapping[str, str] = MappingProxyType({})
    is_long: bool = False
    kind: type = str  # a member, a role or a channel is picked from a list


async def show(call: Call, command: Command, option: Option, given: dict[str, str]) -> bool:
    """Ask for a command's text. Returns False where Discord allows no form."""
    line = command.name + "".join(f' {name}: "{value}"' for name, value in given.items())
    target = call.target
    if call.journal and call.acting_for:
        target = target._replace(journal=call.journal.id)
        line = f"ref for #{call.acting_for} {line}"
    box = Field(_(option.description), required=not command.files, is_long=True)
    return await ask(call, line, _(command.description), [box], files=command.files, target=target)


def fields_of(command: Command) -> list[Field]:
    """As many of its options as a form holds: what it needs, its text, and then the others."""
    options = [each for each in command.options if each.name != "event"]
    options.sort(key=lambda each: each.is_text)  # the text is typed last
    kept = sorted(options, key=lambda each: (not each.required, not each.is_text))
    return [
        Field(
            _(each.description),
            f"{each.name}{_RUNS_ON if each.is_text else ':'}",
            each.required and not (command.files and each.is_text),
            choices={"yes": _("yes"), "no": _("no")}
            if each.slash is bool
            else {value: _(label) for value, label in each.choices.items()},
            is_long=each.typed in (Typed.PROSE, Typed.VERBATIM),
            kind=each.slash,
        )
        for each in options
        if each in kept[: _MOST_FIELDS - command.files]
    ]


async def ask(
    call: Call,
    line: str,
    title: str,
    fields: Sequence[Field],
    *,
    files: bool = False,
    target: Target | None = None,
) -> bool:
    """Open a form whose answers are added to `line`. Returns False where Discord allows none."""
    interaction = call.interaction
    if target is None:
        target = call.target._replace(journal=call.journal.id) if call.journal else call.target
    custom_id = target.custom_id(line)
    if (
        interaction is None
        or interaction.type is discord.InteractionType.modal_submit
        or len(custom_id) > _CUSTOM_ID_LENGTH
    ):
        return False
    form = discord.ui.Modal(title=_short(title), custom_id=custom_id)
    for field in fields:
        label = _short(field.label)
        whole = None if label == field.label else field.label[:100]
        form.add_item(discord.ui.Label(text=label, description=whole, component=_control(field)))
    if files:
        upload: discord.ui.FileUpload[Any] = discord.ui.FileUpload(
            custom_id="file", required=False, max_values=MAX_FILES
        )
        form.add_item(discord.ui.Label(text=_("A file or a screenshot"), component=upload))
    form.stop()
    async with call.answering:
        if interaction.response.is_done():
            return False
        await interaction.response.send_modal(form)
    return True


def _short(text: str) -> str:
    """Cut between words, where it has any."""
    if len(text) <= _LABEL_LENGTH:
        return text
    return text[: _LABEL_LENGTH - 1].rsplit(" ", 1)[0].rstrip(",;") + "…"


def _control(field: Field) -> discord.ui.Item[Any]:
    if field.kind is discord.User:
        return discord.ui.UserSelect(custom_id=field.flag, required=field.required)
    if field.kind is discord.Role:
        return discord.ui.RoleSelect(custom_id=field.flag, required=field.required)
    if field.kind in (discord.TextChannel, discord.ForumChannel):
        is_text = field.kind is discord.TextChannel
        kinds = [discord.ChannelType.text if is_text else discord.ChannelType.forum]
        return discord.ui.ChannelSelect(
            custom_id=field.flag, required=field.required, channel_types=kinds
        )
    if field.choices:
        options = [discord.SelectOption(label=v, value=k) for k, v in field.choices.items()]
        return discord.ui.Select(custom_id=field.flag, options=options, required=field.required)
    return discord.ui.TextInput(
        custom_id=field.flag,
        style=discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short,
        required=field.required,
        default=field.default,
        placeholder=field.hint and field.hint[:100],
    )


def submitted(interaction: discord.Interaction) -> tuple[str, list[FormFile]]:
    """A form's answers as they would be typed, and its files."""
    data: dict[str, Any] = dict(interaction.data or {})
    answers = {
        field["custom_id"]: _answer(field)
        for field in (label["component"] for label in data["components"])
        if field["type"] != discord.ComponentType.file_upload.value
    }
    text = answers.pop(_TEXT, "")
    flags = " ".join(
        f"{flag}{value}" if flag.endswith(_RUNS_ON) else f"{flag} 「{value}」"
        for flag, value in answers.items()
        if value
    )
    files = data.get("resolved", {}).get("attachments", {}).values()
    return flags + text, [
        FormFile(interaction.client, file["filename"], file["size"], file["url"]) for file in files
    ]


def _answer(field: dict[str, Any]) -> str:
    picked = field.get("values") or ()
    if field["type"] == discord.ComponentType.user_select.value:
        picked = [mention(int(account)) for account in picked]
    return field.get("value") or " ".join(picked)
