"""A line of a journal about to be told, and whom the telling has to notify."""

from collections.abc import Iterable
from typing import Any

import discord

from bot.chat.games import name
from bot.chat.statements import statement
from bot.chat.text_mode import in_text_mode
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.engine.workers import Workers
from bot.gateway.markup import mention, role_mention
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import _, listed
from core.journal import Line
from core.server import Setup
from core.sides import Side
from core.tournament.facts import Paired
from core.tournament.privacy import private_call
from core.tournament.state import Event, Game
from storage.members import Members


def familiar_in(event: Event, game: Game | None) -> list[int | None]:
    """Those whom the readers' apps know: a game's players, who were pinged together."""
    return [event.player(game, side).profile.account for side in Side] if game else []


class NoticeContext:
    """What a `@notice` function is given. It collects the pings of the post that it builds."""

    def __init__(
        self,
        journal: EventJournal,
        line: Line[Any],
        place: str,
        *,
        setup: Setup,
        client: discord.Client,
        members: Members,
        workers: Workers,
        has_sites: bool,
    ) -> None:
        self._client = client
        self.members = members
        self.workers = workers
        self.has_sites = has_sites
        self.journal = journal
        self.line = line
        self.place = place
        self.event = journal.state
        self.game = None if private_call(self.event, line) else self.event.game_of(line)
        self.setup = setup
        self._pings: set[int] = set()
        self._role_pings: set[int] = set()

    def about(self, line: Line[Any]) -> "NoticeContext":
        """For wording another line in the same place."""
        return NoticeContext(
            self.journal,
            line,
            self.place,
            setup=self.setup,
            client=self._client,
            members=self.members,
            workers=self.workers,
            has_sites=self.has_sites,
        )

    @property
    def channel(self) -> int | None:
        return self.journal.channel(self.setup)

    @property
    def reader(self) -> int | None:
        """Whose DM this goes to."""
        if self.place == destinations.ORGANISER:
            return self.event.creator
        if confidant := destinations.confidant_at(self.place):
            call = self.event.line(confidant[0])
            account: int | None = (call.actor, *call.fact.told)[confidant[1]]
            return account
        entrant = self.event.entrants.get(destinations.entry_at(self.place) or 0)
        return entrant.profile.account if entrant else None

    @property
    def is_heard(self) -> bool:
        """Whether it is worded for text mode: a DM for its reader, a thread for either player."""
        if self.reader:
            return self.members[self.reader].text_only
        players = [self.event.player(self.game, side) for side in Side] if self.game else []
        return in_text_mode(self.event, (self.members[each.profile.account] for each in players))

    @property
    def me(self) -> str:
        return mention(self._client.user.id) if self._client.user else "@caipan"

    def ping(self, entries: Iterable[int]) -> str:
        """Address players. Whoever caused the line is there already, and is not notified."""
        names = []
        for entry in entries:
            entrant = self.event.entrants.get(entry)
            account = entrant.profile.account if entrant else None
            names.append(mention(account) if account else name(self.event, entry))
            if account and (account != self.line.actor or isinstance(self.line.fact, Paired)):
                self._pings.add(account)
        return listed(names)

    def ping_sides(self, sides: Iterable[Side] = tuple(Side)) -> str:
        assert self.game
        wanted = set(sides)
        return self.ping(self.game.player(side) for side in Side if side in wanted)

    def ping_referees(self) -> str:
        if duty := self.event.duty_referee(self.game.round if self.game else self.event.round):
            return self.ping_account(duty)
        return self.ping_all_referees()

    def ping_all_referees(self) -> str:
        return self._ping_role(self.setup.referee_role) or self.ping_organisers()

    def ping_organisers(self) -> str:
        return self._ping_role(self.setup.organiser_role) or self.ping_account(self.event.creator)

    def _ping_role(self, role: int | None) -> str:
        guild = self._client.get_guild(self.journal.guild)
        if role is None or (guild and guild.get_role(role) is None):
            return ""
        self._role_pings.add(role)
        return role_mention(role)

    def ping_account(self, account: int | None) -> str:
        if not account:
            return _("Organisers")
        self._pings.add(account)
        return mention(account)

    def button(self, label: str, command: str, *, primary: bool = False) -> Button:
        game = self.game.number if self.game else 0
        return Button(label, command, Target(self.journal.id, game, self.line.seq), primary)

    def post(self, *lines: str, buttons: Iterable[Button] = (), stated: bool = True) -> Post:
        """The fact's own statement, if it is to be `stated`, then whatever it asks of people."""
        text = "\n".join(filter(None, (statement(self.event, self.line) if stated else "", *lines)))
        return Post(text, list(buttons), pings=self._pings, role_pings=self._role_pings)
