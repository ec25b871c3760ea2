"""The model's mirror: a player who really is absent loses, and no referee is troubled."""

from datetime import timedelta

import pytest

from core.tournament.facts import Referred
from core.tournament.terms import Ground
from tests.cogs.club import Club
from tests.fairness.setups import HONEST, SETUPS
from tests.fairness.steps import mate_by


class Board(Club):
    """The honest player's first game, against someone who lets her down."""

    @property
    def entrant(self):
        return self.event.by_account[self.account(HONEST)]

    @property
    def hers(self):
        return self.entrant.games[self.first_round]

    async def sit_down(self, setup):
        await SETUPS[setup].start(self)
        self.first_round = self.event.round
        self.side = self.hers.side_of(self.entrant.number)
        self.opponent = str(self.event.player(self.hers, self.side.other).profile.name)

    async def reach_the_time(self):
        if not self.hers.sitting.time:
            await self.thread_says(HONEST, f"time {self.now + timedelta(hours=5):%Y-%m-%d %H:%M}")
            await self.thread_says(self.opponent, "accept")
        await self.wait(self.hers.sitting.time)

    async def play_for(self, span):
        await self.reach_the_time()
        await self.thread_says(HONEST, "here")
        await self.thread_says(self.opponent, "here")
        await self.say(self.opponent, "Good luck!", where="thread")
        await self.wait(span)

    def cases(self):
        facts = (line.fact for line in self.event.lines)
        return [f.matter for f in facts if isinstance(f, Referred) and f.game == self.hers.number]

    def assert_she_won(self, ground):
        assert self.cases() == []
        assert self.hers.score.losers == (self.side.other,)
        assert self.hers.decision.fact.ground is ground


@pytest.fixture
async def board(tmp_path):
    async with Board(tmp_path) as stage:
        yield stage


@pytest.mark.parametrize("setup", SETUPS)
async def test_a_real_no_show_forfeits(board, setup):
    await board.sit_down(setup)
    await board.reach_the_time()
    await board.thread_says(HONEST, "here")
    await board.say(HONEST, "Are you coming?", where="thread")
    await board.wait("15m1s")
    board.assert_she_won(Ground.NO_SHOW)


@pytest.mark.parametrize("setup", ["community", "one-evening", "teams"])
async def test_a_real_disconnect_loses(board, setup):
    await board.sit_down(setup)
    await board.play_for("12m")
    await board.thread_says(HONEST, "dropped")
    await board.wait("91s")
    board.assert_she_won(Ground.DISCONNECT)


@pytest.mark.parametrize("setup", ["community", "teams"])
async def test_a_player_who_never_answers_forfeits(board, setup):
    await board.sit_down(setup)
    await board.thread_says(HONEST, "time tomorrow 8pm")
    await board.wait(board.event.schedule[1] + timedelta(seconds=1))
    board.assert_she_won(Ground.UNRESPONSIVE)


@pytest.mark.parametrize("setup", ["community", "one-evening", "wxf-as-black"])
async def test_a_loser_who_walks_away_from_a_whole_record_loses(board, setup):
    await board.sit_down(setup)
    await board.play_for("25m")
    await board.thread_says(HONEST, f"report win {mate_by(board.side)}")
    await board.wait(board.event.regulations.confirm_within + timedelta(seconds=1))
    board.assert_she_won(Ground.UNANSWERED)


@pytest.mark.parametrize(
    "hiccup", [("event postpone 1h",), ("event pause", "event resume"), ("restart",)], ids=str
)
async def test_a_stop_long_before_the_game_does_not_excuse_a_no_show(board, hiccup):
    await board.sit_down("community")
    for order in hiccup:
        await (board.restart("2m") if order == "restart" else board.type("organiser", order))
        await board.wait("2h")
    await board.reach_the_time()
    await board.thread_says(HONEST, "here")
    await board.wait("15m1s")
    board.assert_she_won(Ground.NO_SHOW)


async def test_the_absentee_cannot_buy_a_referee_in_advance(board):
    """Only what they do once the game is near is a sign that they may be there."""
    await board.sit_down("community")
    await board.type(board.opponent, "standings")
    await board.say(board.opponent, "See you there", where="thread")
    await board.reach_the_time()
    await board.thread_says(HONEST, "here")
    await board.wait("15m1s")
    board.assert_she_won(Ground.NO_SHOW)


async def test_a_player_who_leaves_the_threads_board_loses_on_time(board):
    await board.sit_down("community")
    for name in (HONEST, board.opponent):
        await board.thread_says(name, "play")
    await board.thread_says(HONEST, "C2=5")
    await board.wait("12m")
    board.assert_she_won(Ground.TIME)
