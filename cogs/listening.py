"""Short answers for a player who listens rather than looks."""

import discord

from bot.chat.live import turn_text
from bot.chat.records import kit_of, plain
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Scope, is_current, is_open
from bot.commands.context import event_of, seat
from bot.commands.options import SIDE, my_game, one_of
from bot.commands.spec import Option, Typed, command
from bot.text.i18n import N_, _
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.sides import Side
from core.tournament.requests.live import live

LOOKED_BACK = 20  # messages, for the last one of the bot's

PIECE = Option(
    "piece",
    N_("The kind of piece, such as chariot"),
    one_of(
        {
            "R": "chariot chariots rook rooks car cars",
            "N": "horse horses knight knights",
            "C": "cannon cannons",
            "P": "soldier soldiers pawn pawns",
            "B": "elephant elephants bishop bishops minister ministers",
            "A": "advisor advisors adviser advisers guard guards",
            "K": "general king",
        }
    ),
    Typed.WORD,
    sense="kind",
)


class Listening(Subject):
    @command(
        "turn",
        N_("Whose move it is, and the time left"),
        my_game(Scope((*scopes.LIVE.fits, is_open, is_current), casual=True), delegable=False),
    )
    async def turn(self, call: Call) -> None:
        event, (game, own) = event_of(call), await seat(call)
        await call.reply(turn_text(event, game, own, call.sent) or _("That game is over."))

    @command(
        "where",
        N_("Where your pieces stand, or those of one kind"),
        PIECE,
        SIDE,
        my_game(scopes.LIVE, delegable=False),
    )
    async def where(self, call: Call, piece: str | None, side: Side | None) -> None:
        game, own = await seat(call)
        moves = (game.play or live(game)).moves
        lines = kit_of(event_of(call)).describe_kind(moves, side or own, piece, own)
        await call.reply(plain(*lines))

    @command("again", N_("Say my last message again"))
    async def again(self, call: Call) -> None:
        if isinstance(call.channel, discord.abc.Messageable):
            recent = [each async for each in call.channel.history(limit=LOOKED_BACK)]
            mine = [each for each in recent if each.author == self.bot.user and each.content]
            # A card is edited in place, so the newest words may be in an older message.
            if last := max(mine, key=lambda m: (m.edited_at or m.created_at, m.id), default=None):
                await call.reply(last.content)
                return
        raise MistakeError(_("I have said nothing here lately."))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Listening(bot))
