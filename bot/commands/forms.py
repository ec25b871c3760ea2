"""The form that asks for a command's text after a button or a bare slash command.

Like a button, a form carries its command in its id, so a paste survives a restart.
"""

from typing import Any

import discord

from bot.commands.call import Call
from bot.commands.spec import Command, Option
from bot.gateway.files import FormFile
from bot.text.i18n import _

_TEXT = "text"
_CUSTOM_ID_LENGTH = 100


async def show(call: Call, command: Command, option: Option, given: dict[str, str]) -> bool:
    """Returns False where Discord allows no form."""
    interaction = call.interaction
    flags = "".join(f' {name}: "{value}"' for name, value in given.items())
    target, line = call.target, command.name + flags
    if call.journal and call.acting_for:
        target = target._replace(journal=call.journal.id)
        line = f"ref for #{call.acting_for} {line}"
    custom_id = target.custom_id(line)
    if (
        interaction is None
        or interaction.type is discord.InteractionType.modal_submit
        or len(custom_id) > _CUSTOM_ID_LENGTH
    ):
        return False
    form = discord.ui.Modal(title=_(command.description)[:45], custom_id=custom_id)
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=_TEXT, style=discord.TextStyle.paragraph, required=not command.files
    )
    form.add_item(discord.ui.Label(text=_(option.description)[:45], component=box))
    if command.files:
        upload: discord.ui.FileUpload[Any] = discord.ui.FileUpload(custom_id="file", required=False)
        form.add_item(discord.ui.Label(text=_("A file or a screenshot"), component=upload))
    form.stop()
    async with call.answering:
        if interaction.response.is_done():
            return False
        await interaction.response.send_modal(form)
    return True


def submitted(interaction: discord.Interaction) -> tuple[str, list[FormFile]]:
    data: dict[str, Any] = dict(interaction.data or {})
    fields = [label["component"] for label in data["components"]]
    text = next((each.get("value") or "" for each in fields if each["custom_id"] == _TEXT), "")
    files = data.get("resolved", {}).get("attachments", {}).values()
    return text, [
        FormFile(interaction.client, file["filename"], file["size"], file["url"]) for file in files
    ]
