"""One story played out through the real bot, and the check that it cost her nothing."""

import asyncio
from collections import Counter
from pathlib import Path

from bot.rehearsal import controls
from core.tournament import facts as f
from core.tournament.deadlines import next_alarm
from core.tournament.terms import Ground
from tests.cogs.club import Club
from tests.fairness.honest import LAST_MOMENT, Honest
from tests.fairness.setups import HONEST, SETUPS

AFTERTHOUGHTS = 3  # steps spent on a game that is decided or referred, before the story moves on

_BY_A_REFEREE = (Ground.RULING, Ground.EXCUSED)
_ON_THE_BOARD = (Ground.BOARD, Ground.CLAIM)
_BY_HER_WORD = (Ground.CONCEDED, Ground.CONFIRMED, Ground.RESIGNED)


class UnfairError(AssertionError):
    """The first argument is the kind of wrong, and the second is what she saw."""

    def __str__(self):
        return "\n".join(self.args)


class Hall(Club):
    """A club that knows each game's thread and its buttons."""

    def place(self, game, kind):
        if kind != "thread":
            return "dm" if kind == "dm" else None
        name = f"R{game.round} B{game.board}:"
        return next(m.place for m in self.messages if m.place.name.startswith(name))

    def buttons(self, game):
        """Each label with its message, the newest first."""
        thread = self.place(game, "thread")
        posted = (m for m in reversed(self.messages) if m.place == thread and not m.only_for)
        return [(label, message) for message in posted for label in message.buttons]

    def newest_button(self, game, labels):
        return next((button for button in self.buttons(game) if button[0] in labels), None)

    def is_live(self, label, message):
        posted = self.simulation.backend.posted.get(message.id)  # a card that has moved is gone
        return posted is not None and label in controls.buttons(posted.components)


class Trial:
    def __init__(self, club, habits):
        self.club = club
        self.honest = Honest(club, habits, self._race)
        self.held_back = []
        self._checked = 0
        self._idle = 0  # steps since her game was decided or referred

    @property
    def game(self):
        """Her oldest open game, else her latest."""
        games = self.honest.games
        return next((game for game in games if not game.score), games[-1])

    @property
    def opponent(self):
        side = self.honest.side(self.game).other
        return str(self.club.event.player(self.game, side).profile.name)

    async def _race(self):
        if self.held_back:
            await self.held_back.pop(0).take(self)

    async def take(self, step):
        await step.take(self)
        await self.settle()
        self._idle = self._idle + 1 if self.game.score or self.game.cases else 0
        if self._idle > AFTERTHOUGHTS:
            self._idle = 0
            await self._move_on()

    async def _move_on(self):
        """Nothing more can happen to a game that is decided, or that waits for a referee."""
        if not self.game.score:
            thread = self.club.place(self.game, "thread")
            await self.club.type("referee", "ref void Play it again", where=thread)
            await self.settle()
        await self._wait_while(lambda: self.game.score)

    async def settle(self):
        self._check()
        await self.honest.keep_up()
        self._check()

    async def wait(self, span):
        """Stops at each of the bot's alarms, since it may ask something of her."""
        club, end = self.club, self.club.now + span
        while club.now < end:
            alarm = next_alarm(club.event, club.now)
            stop = min(time for time in (end, alarm, self.honest.next_due()) if time)
            await club.wait(stop if stop > club.now else LAST_MOMENT)
            await self.settle()

    async def play_out(self):
        """Until every game of hers so far has met its last deadline."""
        club, so_far = self.club, len(self.honest.games)
        if club.event.pause:
            await club.type("organiser", "event resume")
            await self.settle()

        def unsettled():
            return any(not (game.score or game.cases) for game in self.honest.games[:so_far])

        await self._wait_while(unsettled)
        if unsettled():
            raise UnfairError("Her game stalled.", *self._what_she_saw())

    async def _wait_while(self, holds):
        club = self.club
        while holds() and (alarm := next_alarm(club.event, club.now)):
            await self.wait(max(alarm - club.now, LAST_MOMENT))

    def _check(self):
        event = self.club.event
        lines, self._checked = event.lines[self._checked :], len(event.lines)
        for line in lines:
            if wrong := self._wrong(line.fact):
                raise UnfairError(wrong, *self._what_she_saw())

    def _wrong(self, fact):
        """Anything but a win must come from the board, a referee or her own word.

        She moves in time, so she never loses on the clock either.
        """
        honest = self.honest
        match fact:
            case f.Departed(entry) | f.Penalised(entry) if entry == honest.entrant.number:
                return f"She was {type(fact).__name__.lower()}."
            case f.MarkedAway(entries) if honest.entrant.number in entries:
                return "She was left out."
            case f.Decided(number, score, ground):
                game = self.club.event.games[number]
                side = honest.side(game)
                fair = (
                    side is None
                    or score.outcome(side).half_points == 2
                    or ground in _BY_A_REFEREE
                    or (game.is_spare and ground is Ground.CALLED_OFF)
                    or (ground in _ON_THE_BOARD and game.play)
                    or (ground in _BY_HER_WORD and number in honest.conceded)
                )
                verb = "lost" if side in score.losers else "drew"
                return None if fair else f"She {verb} a game: {ground}."
        return None

    def _what_she_saw(self):
        messages = self.club.messages
        first = next(n for n, message in enumerate(messages) if message.place.kind == "thread")
        return [
            str(message)
            for message in messages[first:]
            if message.place.kind == "channel" or HONEST in message.place.name
        ]


def ending(game):
    return game.decision.fact.ground if game.score else "with a referee" if game.cases else "open"


def run_trial(setup, habits, story, tally=None):
    """Raises `UnfairError` if the story costs her a game. `tally` counts the steps taken."""
    tally = Counter() if tally is None else tally

    async def run():
        async with Hall(Path()) as club:
            await SETUPS[setup].start(club)
            trial = Trial(club, habits)
            await trial.settle()
            for step in story:
                if not club.event.is_over:
                    await trial.take(step)
                    tally["steps"] += 1
            await trial.play_out()
            tally.update(f"her games: {ending(game)}" for game in trial.honest.games)

    asyncio.run(run())
