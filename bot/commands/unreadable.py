"""Answering a message that was plainly meant for the bot, whose text Discord withholds."""

import discord

from bot.commands.call import Call
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.gateway.incoming import is_forward, is_withheld_reply
from bot.text.i18n import _, sentences


def is_owed_a_hint(call: Call, message: discord.Message, me: discord.ClientUser) -> bool:
    """Elsewhere than in a player's own thread, only a ping shows that it was for the bot."""
    if message.guild is None:
        return False
    if is_withheld_reply(message, me):
        return me in message.mentions or _is_in_own_open_game(call, message)
    return is_forward(message) and _is_in_own_open_game(call, message)


def _is_in_own_open_game(call: Call, message: discord.Message) -> bool:
    journal, place = call.services.store.place_at(message.channel.id) or (None, "")
    if not isinstance(journal, EventJournal):
        return False
    game = journal.state.open_games.get(destinations.game_at(place) or 0)
    entrant = journal.state.by_account.get(call.account)
    return bool(game and entrant and game.side_of(entrant.number))


async def explain_unreadable(call: Call) -> None:
    assert call.message
    assert call.guild
    bot = call.guild.me.mention
    if is_forward(call.message):
        hint = sentences(
            _("Discord does not show me forwarded messages here."),
            _(
                "If that is your record, open its menu and choose Apps, then “{entry}”. "
                "Or paste it after {bot} `report`.",
                entry=_("Report this record"),
                bot=bot,
            ),
        )
    else:
        hint = _("Discord hid that reply from me. If it was for me, say it after {bot}.", bot=bot)
    await call.reply(hint)
