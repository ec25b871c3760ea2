"""Playing sites: links pasted alone, members' names there, and boards made for a pair."""

import re

from bot.chat.sites import seat_text
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.context import seat
from bot.commands.options import my_game, one_of, words
from bot.commands.outcome import submit
from bot.commands.profiles import remember_site_name
from bot.commands.spec import Option, Typed, command
from bot.commands.typed import is_question
from bot.gateway.markup import escape
from bot.sites import find_links
from bot.sites.reader import LONGEST_NAME
from bot.text.i18n import N_, _
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.journal import Words
from core.sides import RED
from core.sites import Site
from core.tournament import facts as f
from core.tournament.requests.sites import AskForBoard, is_awaited

NO_NAME = "-"
# These give their games to no program, so their links are kept for a person to open.
_CLOSED_SITE = re.compile(r"https?://(?:[\w-]+\.)*(?:xiangqi|qq)\.com/\S+")

SITE = Option(
    "site",
    N_("The playing site"),
    one_of({site: site.value for site in Site}),
    Typed.WORD,
    choices={site.value: site.label for site in Site},
    sense="which",
)
NAME = Option("name", N_("Name on the playing site"), words(LONGEST_NAME), Typed.TEXT)


class Sites(Subject):
    def __init__(self, bot: Caipan) -> None:
        super().__init__(bot)
        bot.dispatcher.fallbacks.insert(0, self._try_as_link)

    async def _try_as_link(self, call: Call, text: str) -> bool:
        """A link alone reports its sender's game. Anyone else has it judged."""
        links, rest = find_links(text)
        is_alone = bool(links) and not any(letter.isalnum() for letter in rest)
        if not (is_alone or _CLOSED_SITE.fullmatch(text)):
            return False
        call.given = {"record": text}
        call.questioned = is_alone and is_question(rest)
        reports = scopes.TO_REPORT.matches(call) and not call.questioned
        await self.bot.dispatcher.run_line(call, "report" if reports else "judge", text)
        return True

    @command(
        "play site",
        N_("Get a board on a playing site, or your link to it"),
        my_game(scopes.OFFBOARD, delegable=False),
    )
    async def play_site(self, call: Call) -> None:
        game, side = await seat(call)
        made = game.sitting.site_board and game.sitting.site_board.fact
        if isinstance(made, f.SiteBoardMade) and is_awaited(game):
            await call.confide(seat_text(made, side))
        elif call.services.fetcher.is_on:
            await submit(call, AskForBoard(game.number))
        else:
            raise MistakeError(_("My host has turned playing sites off. Use `play` to play here."))

    @command("site name", N_("Show or set your name on each playing site"), SITE, NAME)
    async def site_name(self, call: Call, site: Site | None, name: Words | None) -> None:
        if name and not site:
            raise MistakeError(_("Name the site first, as in `site name playok NAME`."))
        if site and name:
            await remember_site_name(call, site, None if name == NO_NAME else name)
        await _list_names(call)

    @command(
        "site me",
        N_("Say that you are the player in the reported link"),
        my_game(scopes.TO_CALL_REFEREE, delegable=False),
    )
    async def site_me(self, call: Call) -> None:
        game, side = await seat(call)
        report = game.reports.get(side.other)
        check = report.fact.evidence.check if report else None
        if not (check and (name := check.red if side is RED else check.black)):
            raise MistakeError(
                _("Your opponent has reported no link that names you. Use `site name playok NAME`.")
            )
        await remember_site_name(call, check.site, name)
        await _list_names(call)


async def _list_names(call: Call) -> None:
    lines = [
        _("On {site} you are {name}.", site=Site(site).label, name=escape(given.name))
        for site, given in call.preferences.site_names.items()
    ]
    how = _("`site name playok NAME` sets a name, and `site name playok -` forgets it.")
    await call.reply("\n".join([*lines, how]), private=True)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Sites(bot))
