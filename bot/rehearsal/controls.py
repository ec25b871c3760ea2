"""Buttons, selects, forms and slash options, found by what a member sees of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from discord import ButtonStyle
from simcord import ChannelHandle
from simcord.components import walk_components
from simcord.enums import ComponentType, OptionType
from simcord.interactions import command_leaves, parse_option_input

from bot.commands.picker import MORE
from bot.commands.spec import Command
from bot.rehearsal.errors import StageError
from bot.rehearsal.messages import Control, File
from bot.rehearsal.world import World

Payload = dict[str, Any]

_PICKED = {
    ComponentType.USER_SELECT: OptionType.USER,
    ComponentType.ROLE_SELECT: OptionType.ROLE,
    ComponentType.CHANNEL_SELECT: OptionType.CHANNEL,
}


def _usable(components: list[Payload], kind: ComponentType) -> list[Payload]:
    return [
        each
        for each in walk_components(components)
        if each["type"] == kind and not each.get("disabled")
    ]


def buttons(components: list[Payload]) -> dict[str, Payload]:
    return {each.get("label", ""): each for each in _usable(components, ComponentType.BUTTON)}


def choices(components: list[Payload]) -> dict[str, Payload]:
    """Each option of a message's selects, with its select's id."""
    return {
        option["label"]: option | {"custom_id": select["custom_id"]}
        for select in _usable(components, ComponentType.STRING_SELECT)
        for option in select["options"]
    }


def offers(components: list[Payload]) -> dict[str, Payload]:
    return buttons(components) | choices(components)


def rows(components: list[Payload]) -> tuple[tuple[Control, ...], ...]:
    """The controls as Discord lays them out."""
    return tuple(
        tuple(
            Control(each.get("label", ""), ButtonStyle(each["style"]).name)
            if each["type"] == ComponentType.BUTTON
            else Control(each.get("placeholder") or "", "select", tuple(choices([each])))
            for each in row["components"]
        )
        for row in _usable(components, ComponentType.ACTION_ROW)
    )


def fields(form: Payload) -> dict[str, Payload]:
    """A field's label is on the field itself, or on a wrapper around it."""
    return {
        each["label"]: each.get("component", each)
        for row in form["components"]
        for each in row.get("components", [row])
        if "label" in each
    }


def labelled(controls: Mapping[str, Payload], label: str) -> Payload | None:
    """A move is found with or without the mark of its capture."""
    names = {name.casefold(): each for name, each in controls.items()}
    return ({n.partition(" × ")[0]: each for n, each in names.items()} | names).get(
        label.casefold()
    )


def form_values(
    form: Payload, text: str, files: Sequence[File], world: World, at: ChannelHandle
) -> Payload:
    """Text goes in the first box, except after a field's label and a colon."""
    controls = fields(form)
    unlabelled, given = _split(text, controls)
    for label, control in controls.items():
        if unlabelled and control["type"] == ComponentType.TEXT_INPUT and label not in given:
            given[label], unlabelled = unlabelled, ""
    values: Payload = {}
    for label, control in controls.items():
        if files and control["type"] == ComponentType.FILE_UPLOAD:
            values[control["custom_id"]], files = [(file.name, file.data) for file in files], ()
        elif label in given and control["type"] == ComponentType.STRING_SELECT:
            option = labelled({each["label"]: each for each in control["options"]}, given[label])
            values[control["custom_id"]] = [option["value"] if option else given[label]]
        elif label in given and control["type"] in _PICKED:
            values[control["custom_id"]] = [
                _value("", {"type": _PICKED[control["type"]]}, given[label], world, at)
            ]
        elif label in given:
            values[control["custom_id"]] = given[label]
    if unlabelled or files:
        raise StageError(f"The form has no place for that. Its fields: {', '.join(controls)}.")
    return values


def unlisted(
    line: str, offered: Iterable[Payload], commands: Mapping[str, Command]
) -> Command | None:
    """The command that a slash line names, if the bot has it and the picker does not."""
    listed = [" ".join(path) for each in offered for path, _ in command_leaves(each)]
    name = _name_opening(line, [*listed, *commands])
    return commands[name] if name and name not in listed else None


def _name_opening(line: str, names: Iterable[str]) -> str | None:
    fitting = (name for name in names if re.match(rf"/?{re.escape(name)}(?!\S)", line))
    return max(fitting, key=len, default=None)


def through_more(
    command: Command, line: str, files: Sequence[File], world: World, at: ChannelHandle
) -> tuple[str, Payload]:
    """A slash line as `/more` takes it: in its typed form, where the free text comes last."""
    rest = line.removeprefix("/").removeprefix(command.name)
    details, given = _split(rest, [option.name for option in command.options])
    if details:
        details = rest.strip()
    else:
        for option in sorted(command.options, key=lambda option: option.is_text):
            if text := given.get(option.name):
                text = {label: value for value, label in option.choices.items()}.get(text, text)
                quoted = text if option.is_text else f"“{text}”"
                details += f" {option.name}: {quoted}"
    values: Payload = {"command": command.name}
    if details:
        values["details"] = world.with_mentions(details.strip(), at)
    if files[1:]:
        raise StageError(f"/{MORE} has no place for {files[-1].name}.")
    if files:
        values["file"] = files[0].name, files[0].data
    return MORE, values


def slash_call(
    line: str, files: Sequence[File], commands: Iterable[Payload], world: World, at: ChannelHandle
) -> tuple[str, Payload]:
    """The command and options in a line such as `/join region: Hubei`."""
    line = line.removeprefix("/")
    leaves = {" ".join(path): leaf for each in commands for path, leaf in command_leaves(each)}
    name = _name_opening(line, leaves)
    if name is None:
        raise StageError(f"There is no such slash command here. There are: {', '.join(leaves)}.")
    options = {option["name"]: option for option in leaves[name].get("options") or []}
    stray, given = _split(line[len(name) :], options)
    uploads = [key for key, option in options.items() if option["type"] == OptionType.ATTACHMENT]
    if stray or len(files) > len(uploads):
        takes = " ".join(f"{key}: …" for key in options) or "no options"
        raise StageError(f"/{name} has no place for {stray or files[-1].name}. It takes {takes}")
    values = {key: _value(name, options[key], text, world, at) for key, text in given.items()}
    return name, values | {
        key: (file.name, file.data) for key, file in zip(uploads, files, strict=False)
    }


def _value(command: str, option: Payload, text: str, world: World, at: ChannelHandle) -> object:
    match option["type"]:
        case OptionType.USER:
            return world.actor(text.removeprefix("@"), at)
        case OptionType.ROLE:
            return world.role(text, at)
        case OptionType.CHANNEL:
            return world.find(text)
        case OptionType.BOOLEAN:
            truth = {"true": True, "false": False}.get(text.lower())
            return parse_option_input(command, option, truth)
    if choice := labelled({each["name"]: each for each in option.get("choices") or []}, text):
        return choice["value"]
    return parse_option_input(command, option, world.with_mentions(text, at))


def _split(text: str, names: Iterable[str]) -> tuple[str, dict[str, str]]:
    """What stands before the first `name:`, and what follows each."""
    pattern = "|".join(map(re.escape, names)) or "(?!)"
    first, *rest = (part.strip() for part in re.split(rf"(?<!\S)({pattern})[:：]", text))
    return first, dict(zip(rest[::2], rest[1::2], strict=True))
