"""A server's ratings, and each player's record."""

from dataclasses import replace

from bot.chat.careers import head_to_head_text, profile_post, ratings_post
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import account_in, home_server
from bot.commands.options import PAGE, as_typed
from bot.commands.regulations import GAME, member_of
from bot.commands.spec import Option, Typed, command
from bot.gateway.markup import escape, mention
from bot.text.i18n import N_, _, listed
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.games import GameKind
from core.tournament.requests.signup import name_key
from storage import careers
from storage.careers import Tally
from storage.summaries import Pool

WHICH_GAME = replace(GAME, read=member_of(GameKind))
WHO = Option("player", N_("Whose profile; by default your own"), as_typed, Typed.TEXT)
AGAINST = Option("against", N_("Show only the score against this player"), as_typed, spaces=True)


class Ratings(Subject):
    @command(
        "ratings",
        N_("This server's ratings"),
        replace(WHICH_GAME, typed=Typed.WORD),
        PAGE,
    )
    async def ratings(self, call: Call, game: GameKind | None, page: int | None) -> None:
        guild = await home_server(call)
        pool = await self._pool(guild.id, game)
        if not (ranking := await careers.ranking(self.bot.database, pool)):
            raise MistakeError(
                _("Nobody has a rating yet. Played games are rated when their event finishes.")
            )
        await call.reply(ratings_post(guild.name, pool.game, ranking, page, call.sent))

    @command(
        "profile",
        N_("A player's rating, titles, events and opponents"),
        WHO,
        AGAINST,
        WHICH_GAME,
        PAGE,
        also=("rating",),
        phrases={"my rating": "", "what is my rating": "", "my profile": ""},
    )
    async def profile(
        self,
        call: Call,
        player: str | None,
        against: str | None,
        game: GameKind | None,
        page: int | None,
    ) -> None:
        database, guild = self.bot.database, (await home_server(call)).id
        account = await self._account(call, guild, player)
        pool = await self._pool(guild, game, account)
        if not (history := await careers.history(database, pool, account)):
            raise MistakeError(
                _("{who} has not finished an event of that game here.", who=mention(account))
            )
        rivals = await careers.rivals(database, pool, account)
        if against:
            other = await self._account(call, guild, against)
            tally = next((each.tally for each in rivals if each.account == other), Tally())
            details = await careers.last_details(database, guild, other)
            name = details[1] if details else against
            await call.reply(head_to_head_text(history[-1].name, name, tally))
            return
        rating = next((each.rating for each in reversed(history) if each.rating), None)
        rank = await careers.rank(database, pool, rating.value) if rating else None
        again = f"profile {mention(account)} game: {pool.game}"
        await call.reply(
            profile_post(pool.game, history, rivals, rank, page=page, command=again, now=call.sent)
        )

    async def _pool(self, guild: int, game: GameKind | None, account: int | None = None) -> Pool:
        """Unless a game is named, it is the one that the server or the member played last."""
        if game:
            return Pool(guild, game.value)
        played = await careers.last_game(self.bot.database, guild, account)
        return Pool(guild, played or GameKind.XIANGQI.value)

    async def _account(self, call: Call, guild: int, text: str | None) -> int:
        """By mention, by the name last played under, or by the one such name that it begins."""
        if account := account_in(text) if text else call.account:
            return int(account)
        assert text
        if len(exact := await careers.called(self.bot.database, guild, text)) == 1:
            return exact[0]
        names, key = await careers.names(self.bot.database, guild), name_key(text.removeprefix("@"))
        keys = {who: name_key(name) for who, name in names.items()}
        found = [who for who in keys if keys[who] == key]
        if not found and key == "me":
            return int(call.account)
        found = found or [who for who in keys if keys[who].startswith(key)]
        if len(found) == 1:
            return found[0]
        if found:
            players = listed(f"{escape(names[who])} ({mention(who)})" for who in found[:10])
            raise MistakeError(_("Which player? That could be {players}.", players=players))
        raise MistakeError(
            _("Nobody called “{name}” has finished an event here.", name=escape(text[:60]))
        )


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Ratings(bot))
