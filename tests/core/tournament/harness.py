"""Drives an event through the pure core, with its own clock and notices that arrive at once."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import structs

from core.games import Moves
from core.journal import BOT, Account, Actor, Line, RefusedError, Words
from core.pairing import DeadEndError
from core.sides import BLACK, RED, Result
from core.tournament import facts as f
from core.tournament.deadlines import due, next_alarm, pairing_is_due
from core.tournament.fold import apply
from core.tournament.refusals import Refusal
from core.tournament.regulations import Charter, Regulations
from core.tournament.requests.answers import Answer
from core.tournament.requests.arranging import Propose
from core.tournament.requests.interruptions import NoteOutage
from core.tournament.requests.live import AskToPlay, Challenge, PlayMove
from core.tournament.requests.membership import Enrol, FormTeam
from core.tournament.requests.organising import Create
from core.tournament.requests.presence import CheckIn
from core.tournament.requests.receipts import Receipt, Undeliverable
from core.tournament.requests.results import Report
from core.tournament.requests.rounds import Draft, Publish, Stall
from core.tournament.requests.signup import Join
from core.tournament.state import Event
from core.tournament.tables import field_of
from core.tournament.terms import Obstacle, Topic
from core.xiangqi.board import START_FEN

SECOND, MINUTE, HOUR, DAY = (timedelta(seconds=n) for n in (1, 60, 3_600, 86_400))
FIRST_ROUND = datetime(2026, 1, 2, 23, tzinfo=UTC)
ORGANISER = Actor(Account(900), referee=True, organiser=True)
REFEREE = Actor(Account(901), referee=True)
OTHER_REFEREE = Actor(Account(902), referee=True)
STRANGER = Actor(Account(903))
WHY = Words("because")
NO_EVIDENCE = f.Evidence()
OPENING = Moves(START_FEN)


def player(entry):
    """Entry n is account n."""
    return Actor(Account(entry))


def sure(actor):
    return replace(actor, sure=True)


def profile(entry, **details):
    return f.Profile(Words(f"Player {entry}"), Account(entry), **details)


def record(line="h2e2 h9g7", **details):
    return f.Evidence(Moves(START_FEN, line, **details))


@contextmanager
def refused(reason):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.reason is reason


class Run:
    def __init__(
        self, players=12, *, teams=0, start=True, zone="UTC", first=FIRST_ROUND, **regulations
    ):
        self.event = Event()
        self.now = first - DAY
        self.delivering = True
        self.arrives = lambda: True
        regulations = Regulations(**{"rounds": 5, **regulations})
        charter = Charter(name="Cup", zone=zone, language="en", regulations=regulations)
        self.do(Create(charter, first, lots=1), ORGANISER)
        for entry in range(1, players + 1):
            rating = 1_640 - 10 * entry if regulations.sections else None
            self.do(Join(profile(entry, rating=rating)), player(entry))
        for team in range(1, teams + 1):  # team n is captained by entry n
            self.do(FormTeam(f"Team {team}", Account(team)), ORGANISER)
            self.do(Enrol(team, tuple(range(team, players + 1, teams))), ORGANISER)
        if start:
            self.until(first)

    def casually(self):
        """Put a challenge from entry 1 to entry 2 in the event's place."""
        charter = structs.replace(
            self.event.charter, casual=True, regulations=Regulations(rounds=1)
        )
        self.event = Event()
        self.do(Challenge(charter, profile(1), profile(2), OPENING), player(1))

    def do(self, request, actor=BOT):
        lines = self._write(request.decide(self.event, actor, self.now), actor)
        self.settle()
        return lines[0].seq if lines else None

    def _write(self, facts, actor=BOT):
        lines = []
        for fact in facts:
            lines.append(Line(len(self.event.lines) + 1, self.now, actor.account, fact))
            apply(self.event, lines[-1])
        for line in lines if self.delivering else ():
            if line.fact.starts_a_clock:
                arrived = self.arrives()
                self._write(Receipt(line.seq, arrived).decide(self.event, BOT, self.now))
                if not arrived:
                    self._write(Undeliverable(line.seq, False).decide(self.event, BOT, self.now))
        return lines

    def settle(self):
        for _ in range(500):
            if facts := due(self.event, self.now):
                self._write(facts)
            elif pairing_is_due(self.event, self.now):
                self._write(self._pairing_by_the_bot())
            else:
                return
        raise AssertionError(f"never settles: {self.event.lines[-4:]}")

    def _pairing_by_the_bot(self):
        step = Draft if self.event.regulations.review else Publish
        try:
            return self.pairing(step, BOT).decide(self.event, BOT, self.now)
        except DeadEndError as error:
            stall = Stall(Obstacle.DEAD_END, error.relaxation)
        except RefusedError as error:
            assert error.reason in (Refusal.TOO_FEW, Refusal.TWO_TEAMS)
            stall = Stall(Obstacle.TOO_FEW)
        return stall.decide(self.event, BOT, self.now)

    def pairing(self, step, actor, allow=None):
        step.check(self.event, actor, self.now)
        field = field_of(self.event, allow)
        draft = self.event.draft if step is Publish else None
        return step(field, draft or field.pair())

    def until(self, time):
        while (alarm := next_alarm(self.event, self.now)) and alarm <= time:
            assert alarm > self.now, "an alarm that nothing answers would ring for ever"
            self.now = alarm
            self.settle()
        self.now = max(self.now, time)

    def wait(self, period):
        self.until(self.now + period)

    def outage(self, period):
        since, self.now = self.now, self.now + period
        self.do(NoteOutage(since))

    def game(self, board=1):
        return self.event.round_games(self.event.round)[board - 1]

    def seats(self, board=1):
        """The game, and its players as actors."""
        game = self.game(board)
        return game, player(game.player(RED)), player(game.player(BLACK))

    def agree(self, board=1, ahead=HOUR):
        """Agree a time and wait for it."""
        game, red, black = self.seats(board)
        self.do(Propose(None, self.now + ahead), red)
        self.do(Answer(None, True), black)
        self.wait(ahead)
        return game, red, black

    def here(self, actor):
        return self.do(CheckIn(None, self.now), actor)

    def begin(self, board=1):
        game, red, black = self.agree(board)
        self.here(red)
        self.here(black)
        return game, red, black

    def go_live(self, board=1):
        game, red, black = self.seats(board)
        self.do(AskToPlay(None, OPENING), red)
        self.do(Answer(None, True), black)
        return game, red, black

    def move(self, game, **details):
        """The core knows no game's rules, so any text is a move."""
        play = game.play
        turn = game.number, play.moves, play.stamp + 1, self.now
        self.do(PlayMove(*turn, "h2e2", **details), player(game.player(play.turn)))

    def play(self, game, result=Result.RED_WINS):
        self.do(Report(game.number, result, NO_EVIDENCE), player(game.player(RED)))
        if Topic.RESULT in game.questions:
            self.do(Answer(game.number, True), player(game.player(BLACK)))

    def play_round(self, *, except_boards=()):
        for game in self.event.round_games(self.event.round):
            if not game.score and game.board not in except_boards:
                self.play(game)

    def end_round(self):
        self.until(self.event.schedule[self.event.round])

    def matters(self, game=None):
        cases = self.event.cases_of(game) if game else self.event.cases.values()
        return [case.line.fact.matter for case in cases]

    def facts(self, kind):
        return [line.fact for line in self.event.lines if isinstance(line.fact, kind)]
