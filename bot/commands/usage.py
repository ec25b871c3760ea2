"""How a command is typed."""

from bot.commands.spec import Command, Option, Typed
from bot.text.i18n import _, listed, sentences
from bot.text.names import Naming, local_name, local_word


def usage(command: Command) -> str:
    if example := local_name(Naming.EXAMPLE, command.name):
        return _("For example: `{example}`.", example=example)
    return _("Type it as `{form}`.", form=typed_form(command))


def explain_missing(command: Command, option: Option) -> str:
    """An example says all there is to say of a command that needs one thing only."""
    needed = [each for each in command.options if each.required]
    if len(needed) == 1 and local_name(Naming.EXAMPLE, command.name):
        return usage(command)
    return sentences(_("This is missing: {option}.", option=_(option.description)), usage(command))


def typed_form(command: Command) -> str:
    placed = [option for option in command.options if option.typed is not Typed.FLAG]
    return " ".join([command.local_name, *map(_placeholder, placed)])


def _placeholder(option: Option) -> str:
    name = option.local_name.upper()
    return name if option.required else f"[{name}]"


def manual(command: Command) -> str:
    lines = [f"`{typed_form(command)}`: {_(command.description)}"]
    for option in command.options:
        name = option.local_name
        shown = f"{name}:" if option.typed is Typed.FLAG else _placeholder(option).strip("[]")
        choices = f" ({listed(map(local_word, option.choices))})" if option.choices else ""
        lines.append(f"- `{shown}` {_(option.description)}{choices}")
    return "\n".join(lines)
