"""What the bot keeps about people, which Discord's terms require it to tell them."""

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.spec import command
from bot.engine.removals import KEPT_FOR
from bot.text.i18n import N_, _, ngettext, sentences
from cogs.base import Subject


class Privacy(Subject):
    @command("privacy", N_("What I store about you, and how to erase it"), also=("privacy policy",))
    async def privacy(self, call: Call) -> None:
        settings = self.bot.settings
        backups = ngettext(
            "My daily backups expire after {n} day.",
            "My daily backups expire after {n} days.",
            settings.backup_days,
        )
        lines = [
            _(
                "I read only what you say to me. Of other messages I see who wrote and where, and "
                "keep only that a player was about when their game waited for them."
            ),
            _(
                "I store your Discord id, your settings, the name and details that you enter "
                "with, your games, results, ratings and penalties, and the statements and files "
                "that you give me. They are used to run events, and for nothing else."
            ),
            _(
                "Pairings, results and games are public in their server. Its referees see "
                "statements and files, and whoever hosts me can read everything."
            ),
            sentences(
                _("`erase` deletes your data, and leaves your results without your name."),
                _(
                    "If a server removes me, I erase its data after {days} days.",
                    days=KEPT_FOR.days,
                ),
                backups if settings.backup_days else "",
            ),
        ]
        if settings.privacy_url:
            lines.append(_("The host's policy: {link}", link=f"<{settings.privacy_url}>"))
        await call.reply("\n".join(lines))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Privacy(bot))
