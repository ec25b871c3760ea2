"""A server of the double with an event in it, set up through the bot's own commands."""

import asyncio

from testkit.wire.double import PATIENCE, until
from testkit.wire.people import Person


class Club:
    def __init__(self, double, names=("ann", "bob", "cat", "dan")):
        self.guild = double.add_guild()
        self.channel = self.guild.channel
        self.organiser = Person(double, self.guild, self.guild.owner)
        self.players = [Person(double, self.guild, double.add_user(n, self.guild)) for n in names]

    async def open_event(self, **settings):
        await self.organiser.slash("event create", name="Cup", start="in 3 days")
        for name, value in ({"rounds": "2"} | settings).items():
            await self.organiser.slash("event set", setting=name, value=value)
        await asyncio.gather(*(player.slash("join") for player in self.players))

    async def publish(self, command="event start"):
        asked = await self.organiser.slash(command)
        if "Yes" in asked.replies[0].buttons:
            await self.organiser.press(asked.replies[0], "Yes")

    async def start_event(self, **settings):
        """Returns the boards' threads."""
        await self.open_event(**settings)
        await self.publish()
        return await self.boards(len(self.players) // 2)

    async def boards(self, count, seconds=PATIENCE):
        await until(lambda: sum(bool(each.posts) for each in self.guild.threads) >= count, seconds)
        return self.guild.threads

    def seats(self, thread):
        """Red and Black, as the thread's first message names them."""
        text = thread.sent[0].wordings[0]
        seated = [each for each in self.players if f"<@{each.user.id}>" in text]
        return sorted(seated, key=lambda each: text.index(f"<@{each.user.id}>"))

    async def begin(self, thread):
        red, black = self.seats(thread)
        await red.slash("time", thread, when="now")
        await black.slash("accept", thread)
        await red.slash("here", thread)
        await black.slash("here", thread)
        return red, black


async def said(channel, text):
    """Wait for the bot to post something, and return every message that has it."""
    try:
        return await until(lambda: channel.saying(text))
    except AssertionError:
        raise AssertionError([each.content for each in channel.posts]) from None
