"""A server with an event in it, played through the real cogs."""

from bot.rehearsal import Stage
from core.sides import BLACK, RED
from core.tournament.facts import Spoke

PLAYERS = ("ann", "bob", "cat", "dan", "eve", "fay")


class Club(Stage):
    async def open_event(self, *settings, players=PLAYERS, create="Cup 2026-01-02", where=None):
        await self.type("organiser", "setup referees: @Referee", where=where)
        await self.type("organiser", f"event create {create}", where=where)
        for setting in ("rounds 3", *settings):
            await self.type("organiser", f"event set {setting}", where=where)
        for name in players:
            await self.type(name, "join", where=where)

    async def start_event(self, *settings, **details):
        """With the usual six, ann has Red against dan on board 1."""
        await self.open_event(*settings, **details)
        return await self.wait(self.event.schedule[0])

    @property
    def journal(self):
        return self.bot.store.events()[0]

    @property
    def event(self):
        return self.journal.state

    def game(self, board=1):
        return self.event.round_games(self.event.round)[board - 1]

    def seats(self, board=1):
        game = self.game(board)
        return tuple(str(self.event.player(game, side).profile.name) for side in (RED, BLACK))

    async def thread_says(self, member, text, **details):
        return await self.type(member, text, where="thread", **details)

    async def reach_the_agreed_time(self, board=1):
        red, black = self.seats(board)
        await self.thread_says(red, "time tomorrow 8pm")
        await self.thread_says(black, "accept")
        await self.wait(self.game(board).sitting.time)
        return red, black

    async def begin(self, board=1):
        red, black = await self.reach_the_agreed_time(board)
        await self.thread_says(red, "here")
        await self.thread_says(black, "here")
        return red, black

    async def play_here(self):
        for name in self.seats():
            await self.thread_says(name, "play")

    async def moves(self, moves):
        """Each by whoever is to move on board 1."""
        for move in moves:
            mover = self.seats()[self.game().play.turn is BLACK]
            replies = await self.thread_says(mover, move)
        return replies

    async def finish_round(self):
        for game in self.event.round_games(self.event.round):
            if not game.score:
                await self.thread_says(self.seats(game.board)[1], "resign")
            if not game.score:
                await self.thread_says(self.seats(game.board)[1], "yes")
        return await self.wait(self.event.schedule[self.event.round])

    async def changes_nothing(self, step):
        """Beyond noting that a player is about, which can only spare them a forfeit."""
        written = len(self.journal.lines)
        replies = await step
        assert all(isinstance(line.fact, Spoke) for line in self.journal.lines[written:])
        return replies
