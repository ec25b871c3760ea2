"""A bot small enough to test the stage by: it does one of each thing that the real one can."""

import asyncio
import io
import logging
from datetime import UTC, timedelta

import discord
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from discord.ext import commands


class Toy(commands.AutoShardedBot):
    def __init__(self, settings):
        super().__init__(
            command_prefix=commands.when_mentioned,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.settings = settings

    async def setup_hook(self):
        self.scheduler = AsyncIOScheduler(timezone=UTC)
        self.scheduler.start()

        @self.tree.command()
        async def join(
            interaction: discord.Interaction,
            region: str,
            rating: int = 0,
            friend: discord.User | None = None,
            file: discord.Attachment | None = None,
        ):
            await interaction.response.defer(ephemeral=True)
            data = file and await file.read()
            await interaction.edit_original_response(content=f"{region} {rating} {friend} {data}")

        @self.tree.context_menu(name="Quote this")
        async def quote(interaction: discord.Interaction, message: discord.Message):
            await interaction.response.send_message(f"quoted {message.content}")

        await self.tree.sync()

    async def halt(self):
        self.scheduler.shutdown(wait=False)

    async def on_message(self, message):
        if message.author.bot or not message.content:
            return
        word, _, rest = message.content.removeprefix(self.user.mention).strip().partition(" ")
        send = message.channel.send
        match word:
            case "alarm":
                due = discord.utils.utcnow() + timedelta(seconds=int(rest))
                self.scheduler.add_job(send, "date", ["ring"], run_date=due)
            case "nap":
                await asyncio.sleep(1)
                await send("awake")
            case "board":
                thread = await message.channel.create_thread(
                    name=rest, type=discord.ChannelType.public_thread
                )
                await thread.send(
                    f"{message.author.mention} plays",
                    allowed_mentions=discord.AllowedMentions(users=True),
                    file=discord.File(io.BytesIO(b"png"), "board.png", description='A "board"'),
                    view=controls(),
                )
            case "may":
                await send(str(getattr(message.channel.permissions_for(message.guild.me), rest)))
            case "roles":
                await send(
                    f"{message.guild.name}: {[role.name for role in message.author.roles[1:]]}"
                )
            case "crash":
                raise ZeroDivisionError
            case "log":
                logging.getLogger("bot").error("swallowed", exc_info=KeyError("lost"))
            case _:
                files = [await each.read() for each in message.attachments]
                await send(f"{word} {rest} {[data[:9] for data in files] or ''}".strip())

    async def on_interaction(self, interaction):
        match interaction.data:
            case {"custom_id": "report"}:
                form = discord.ui.Modal(title="Your game", custom_id="form")
                form.add_item(discord.ui.Label(text="Moves", component=discord.ui.TextInput()))
                upload = discord.ui.FileUpload(required=False)
                form.add_item(discord.ui.Label(text="File", component=upload))
                await interaction.response.send_modal(form)
            case {"custom_id": "form", "components": [moves, upload]}:
                count = len(upload["component"]["values"])
                await interaction.response.send_message(f"{moves['component']['value']} +{count}")
            case {"custom_id": "side", "values": [side]}:
                await interaction.response.edit_message(content=f"side {side}")
            case {"custom_id": "accept"}:
                await interaction.response.send_message("accepted", ephemeral=True)


def controls():
    view = discord.ui.View(timeout=None)
    for label in ("Accept", "Report", "Dead"):
        view.add_item(discord.ui.Button(label=label, custom_id=label.lower()))
    sides = [discord.SelectOption(label="Red", value="r")]
    view.add_item(discord.ui.Select(custom_id="side", options=sides))
    view.stop()
    return view
