"""The 15-minute no-show and the 90-second disconnect."""

from dataclasses import replace

import discord

from bot import places
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.context import thread_game
from bot.commands.options import SIDE, my_game
from bot.commands.outcome import submit
from bot.commands.spec import Subject, command
from bot.i18n import N_
from bot.journals import EventJournal
from core.journal import Account, Actor
from core.sides import Side
from core.tournament.requests.presence import CheckIn, ReportDrop, Speak, Waive

ARRANGING = ("time", "accept", "decline", "here", "play", "report")
WHO = replace(SIDE, description=N_("Who dropped; a player need not say"))


class Timeouts(Subject):
    @command(
        "here",
        N_("Check in for your game, or say that you are back"),
        my_game(scopes.TO_CHECK_IN),
        chinese="到场 到場 到了 我到了 签到 簽到 回来了 回來了 我回来了 我回來了",
        also=("back", "i'm here", "i’m here", "i am here", "checkin", "ready"),
    )
    async def here(self, call: Call) -> None:
        await submit(call, CheckIn(thread_game(call), call.sent))

    @command(
        "dropped",
        N_("Report that your opponent is cut off"),
        WHO,
        my_game(scopes.TO_DROP),
        chinese="掉线 掉線 对手掉线了 對手掉線了 对手掉线 對手掉線",
        also=("my opponent dropped",),
    )
    async def dropped(self, call: Call, side: Side | None) -> None:
        await submit(call, ReportDrop(thread_game(call), side))

    @command(
        "waive",
        N_("Call off a countdown or a forfeit against your opponent"),
        my_game(scopes.TO_WAIVE),
        chinese="撤回 撤回",
        also=("retract",),
    )
    async def waive(self, call: Call) -> None:
        await submit(call, Waive(thread_game(call)))

    @Subject.listener()
    async def on_speech(self, message: discord.Message) -> None:
        """Someone who writes in their board's thread is not absent, whatever they wrote."""
        journal, place = self.bot.shelf.place_at(message.channel.id) or (None, "")
        game = places.game_at(place)
        if game and isinstance(journal, EventJournal) and not journal.is_over:
            await self.bot.ledger.submit(journal, Speak(game), Actor(Account(message.author.id)))

    @Subject.listener()
    async def on_failed_call(self, call: Call) -> None:
        """Nor is someone who tried to arrange their game and was refused, wherever they were."""
        if (
            call.journal
            and not call.journal.is_over
            and call.command
            and call.command.name in ARRANGING
        ):
            entrant = call.journal.state.by_account.get(call.account)
            if entrant and call.acting_for is None and (game := entrant.latest_game):
                await self.bot.ledger.submit(call.journal, Speak(game.number), Actor(call.account))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Timeouts(bot))
