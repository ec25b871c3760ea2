"""Finding things by taps: long lists as menus, and screens that replace one another."""

from collections.abc import Iterable, Mapping

from bot.commands.call import Call
from bot.commands.spec import Command
from bot.gateway.posts import Menu, Post, Target
from bot.text.i18n import _

MENU_OPTIONS = 25  # Discord's limit


def menus(label: str, command: str, options: Mapping[str, str], target: Target) -> list[Menu]:
    """As many as the options need. Spaces set their ids apart, as Discord demands."""
    items = list(options.items())
    parts = [dict(items[at : at + MENU_OPTIONS]) for at in range(0, len(items), MENU_OPTIONS)]
    return [
        Menu(
            f"{label} ({at + 1}/{len(parts)})" if parts[1:] else label,
            " " * at + command,
            part,
            target,
        )
        for at, part in enumerate(parts)
    ]


def command_menus(label: str, commands: Iterable[Command], target: Target) -> list[Menu]:
    """A pick explains the command and offers it, so that a slip of the finger runs nothing."""
    options = {each.name: f"{each.local_name}: {_(each.description)}" for each in commands}
    return menus(label, "help", options, target)


async def show(call: Call, post: Post) -> None:
    """In place of the private screen that was tapped. A screen reader does not announce an edit."""
    tapped = call.interaction and call.interaction.message
    if tapped and tapped.flags.ephemeral and not call.preferences.text_only:
        await call.turn_page(post)
    else:
        await call.reply(post)
