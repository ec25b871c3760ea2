"""Erasing one's own data, or a server's."""

from functools import partial

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.guilds import guild_of
from bot.commands.options import one_of
from bot.commands.spec import Option, Typed, command
from bot.text.i18n import N_, _, ngettext, sentences
from cogs.base import Subject
from core.erasure import ErasureRefusal, require_manager
from core.journal import RefusedError, UnsureError

WHOSE = Option(
    "whose",
    N_("Your own data, or this server's"),
    one_of({"me": "me mine", "server": "server"}),
    Typed.WORD,
    choices={"me": N_("My own data"), "server": N_("This server's data")},
)


class Erasure(Subject):
    @command(
        "erase",
        N_("Erase what I have stored about you, or about this server"),
        WHOSE,
    )
    async def erase(self, call: Call, whose: str | None) -> None:
        if whose == "server":
            # They may say yes anywhere, and it must still mean the server that they were asked of.
            step = partial(self._erase_server, guild=guild_of(call).id)
            await call.services.questions.attempt(call, step)
        else:
            await self._erase_member(call)

    async def _erase_member(self, call: Call) -> None:
        self.bot.eraser.require_idle(call.account)
        if not call.sure:
            raise UnsureError(ErasureRefusal.SURE_TO_ERASE_MEMBER)
        # Were bans erased too, this would be a way back in.
        async with self.bot.summariser.erasing():
            await self.bot.eraser.erase_member(call.account, keep_bans=True)
        self.bot.members.forget(call.account)
        call.services.last_server.pop(call.account, None)
        banned = self.bot.eraser.is_banned(call.account)
        ban = _("Your id stays on a server's ban list. Once that ban is lifted, `erase` again.")
        await call.reply(sentences(_("Your data is erased."), ban if banned else "", self._rest()))

    async def _erase_server(self, call: Call, guild: int) -> None:
        member = await call.member_of(guild)
        if member is None:
            raise RefusedError(ErasureRefusal.MANAGERS_ONLY)
        require_manager(call.actor_of(member))
        self.bot.eraser.require_finished(guild)
        if not call.sure:
            raise UnsureError(ErasureRefusal.SURE_TO_ERASE_SERVER, name=member.guild.name)
        async with self.bot.summariser.erasing():
            await self.bot.eraser.erase_server(guild)
        await call.reply(sentences(_("The server's data is erased."), self._rest()))

    def _rest(self) -> str:
        days = self.bot.settings.backup_days
        expiry = ngettext(
            "My daily backups expire after {n} day.",
            "My daily backups expire after {n} days.",
            days,
        )
        return sentences(_("Messages and threads stay in Discord."), expiry if days else "")


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Erasure(bot))
