"""What every cog is built on."""

from dataclasses import replace

from discord.ext import commands

from bot.client import Caipan
from bot.commands.spec import Command


class Subject(commands.Cog):
    """A cog whose commands are defined with `command`."""

    def __init__(self, bot: Caipan) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        for each in vars(type(self)).values():
            if isinstance(each, Command):
                bound = each.handler.__get__(self)
                self.bot.dispatcher.register(replace(each, handler=bound))
