"""Any commands from anyone in any order, with time jumps, restarts and notices that fail."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from core.crosstable import Outcome, System
from core.journal import Account, Line, RefusedError
from core.pairing import DeadEndError
from core.tournament import facts as f
from core.tournament.deadlines import next_alarm
from core.tournament.fold import apply
from core.tournament.progress import Step, wait_of
from core.tournament.regulations import Section
from core.tournament.requests import rounds
from core.tournament.requests.attendance import Arrive, AskForSpareGame
from core.tournament.requests.base import Role, is_involved
from core.tournament.requests.presence import CheckIn
from core.tournament.state import Event, Phase
from core.tournament.tables import crosstable
from core.tournament.terms import Ground
from core.tournament.timeouts import game_deadlines
from storage import codec
from tests.core.tournament.harness import DAY, HOUR, MINUTE, ORGANISER, Run, player
from tests.core.tournament.whims import PLAYERS, Whims

PERIODS = st.sampled_from([MINUTE, 2 * MINUTE, 16 * MINUTE, HOUR, 13 * HOUR, DAY, 2 * DAY])
SEEDS = st.integers(0, 2**32)
FORMATS = [
    {"rounds": 2},
    {"rounds": 4},
    {"rounds": 9},
    {"rounds": 2, "teams": 4, "boards": 2},
    {"teams": 3, "boards": 2, "system": System.ROUND_ROBIN},
    {"teams": 2, "boards": 3, "system": System.DOUBLE_ROUND_ROBIN, "fixed_roster": True},
    {"teams": 2, "boards": 3, "system": System.SCHEVENINGEN},
    {"system": System.KNOCKOUT},
    {"system": System.DOUBLE_KNOCKOUT, "fast_games": 0},
    {"system": System.MATCH, "rounds": 2, "players": 2},
    {"rounds": 1, "top_cut": 4, "match_games": 2},
    {"rounds": 1, "groups": 2},
    {"rounds": 1, "playoff": True},
    {"rounds": 2, "top_cut": 2, "sections": (Section("Open"), Section("U1600", 1600))},
    None,  # a casual game
]
EVENING = {"back_to_back": True, "round_length": HOUR, "last_start": 10 * MINUTE, "hold": HOUR / 4}


class Tournament(RuleBasedStateMachine):
    @initialize(seed=SEEDS)
    def create(self, seed):
        rng = Random(seed)
        format = rng.choice(FORMATS)
        self.run = Run(
            start=rng.random() < 0.7,
            witness_required=rng.random() < 0.3,
            review=rng.random() < 0.15,
            illegal_is_foul=True,
            fouls_to_lose=2,
            warnings_to_expel=2,
            check_in=rng.choice([0, 15]) * MINUTE,
            **rng.choice([{}, {}, EVENING]),
            **{"players": PLAYERS} | (format or {}),
        )
        if format is None:
            self.run.casually()
        failures = rng.choice([0, 0, 0.2])
        self.run.arrives = lambda: rng.random() >= failures

    @rule(seed=SEEDS)
    def ask(self, seed):
        for request, actor in Whims(Random(seed), self.run).burst():
            written = len(self.run.event.lines)
            try:
                self.run.do(request, actor)
            except RefusedError:
                assert len(self.run.event.lines) == written
            else:
                self.nobody_acts_beyond_their_role(request, actor, self.run.event.lines[written:])

    def nobody_acts_beyond_their_role(self, request, actor, lines):
        event = self.run.event
        assert request.role is not Role.ORGANISER or actor.organiser
        assert (request.role is Role.ANYONE and not actor.acting_for) or actor.referee
        own = event.by_account.get(actor.account)
        for line in (line for line in lines if line.actor):
            game = event.game_of(line)
            as_official = isinstance(line.fact, f.Answered) and line.fact.side is None
            ruled = isinstance(line.fact, f.Decided | f.Voided) and request.role is Role.REFEREE
            if as_official or ruled:
                assert not is_involved(event, actor, game)
            if isinstance(line.fact, f.LinedUp) and not actor.organiser:
                assert event.teams[line.fact.team].captain == actor.account
            if isinstance(line.fact, f.Act) and not isinstance(
                line.fact, f.CheckedIn | f.RecordAdded
            ):
                assert game.player(line.fact.side) == (actor.acting_for or own.number)
            if isinstance(line.fact, f.Decided) and not actor.referee:
                assert actor.account == game.witness or game.side_of(own.number)

    @rule(seed=SEEDS)
    def half_of_them_come(self, seed):
        """To the roll call or to their games, after which they would like a spare one."""
        rng, run = Random(seed), self.run
        comers = [player(entry) for entry in run.event.entrants if rng.random() < 0.5]
        for steps in ([Arrive(), CheckIn(None, run.now)], [AskForSpareGame()]):
            for request, actor in product(steps, comers):
                with suppress(RefusedError):
                    run.do(request, actor)
            run.wait(21 * MINUTE)

    @rule(period=PERIODS)
    def wait(self, period):
        self.run.wait(period)

    @rule(step=st.sampled_from([rounds.Draft, rounds.Publish]))
    def pair_by_hand(self, step):
        if self.run.event.charter.casual:
            return
        actor = replace(ORGANISER, sure=True)
        try:
            self.run.do(self.run.pairing(step, actor), actor)
        except (RefusedError, DeadEndError):
            return

    @rule(period=PERIODS)
    def restart(self, period):
        """Replaying the stored journal gives the same state, and the outage costs nobody a game."""
        event, replayed = self.run.event, Event()
        for line in event.lines:
            body, private = codec.encode(line)
            values = {slot: value for slot, _, value in private}
            fact = codec.decode(f.EventFact, type(line.fact).__name__, body, values)
            apply(replayed, Line(line.seq, line.at, line.actor and Account(values[0]), fact))
        assert replayed == event
        written, self.run.event = len(event.lines), replayed
        self.run.outage(period)
        decided = (line.fact for line in replayed.lines[written:])
        assert {each.ground for each in decided if isinstance(each, f.Decided)} <= {
            Ground.WITHDRAWAL
        }

    @invariant()
    def no_game_has_two_live_results(self):
        event = self.run.event
        for game in event.games.values():
            live = [line for line in game.decisions if event.stands(line.seq)]
            assert len(live) <= 1
            assert (game.number in event.open_games) == (game.score is None)

    @invariant()
    def points_add_up(self):
        event = self.run.event
        table = crosstable(event)
        counted = (game for game in event.games.values() if game.score and not game.is_replaced)
        scoring = [game for game in counted if len(game.score.losers) < 2]
        byes = len(event.byes) if table.system is System.SWISS else 0
        byes += sum(len(entrant.pool_byes) for entrant in event.entrants.values())
        unopposed = byes + sum(len(match.walkovers) for match in event.matches.values())
        assert sum(c.outcome.half_points for p in table.players for c in p.cells) == 2 * (
            len(scoring) + unopposed
        )
        for each in table.players:
            for round, cell in enumerate(each.cells):
                if cell.opponent:
                    theirs = table.players[cell.opponent - 1].cells[round]
                    assert (theirs.opponent, theirs.side) == (each.start, cell.side.other)
                    assert (cell.outcome is Outcome.PENDING) == (theirs.outcome is Outcome.PENDING)

    @invariant()
    def every_state_has_a_deadline_or_names_whom_it_waits_for(self):
        event = self.run.event
        if event.is_over or event.pause:
            return
        for number in () if event.charter.casual else (*event.open_games, *event.late_reports):
            game = event.games[number]
            wait = wait_of(event, game)
            assert game.cases or any(game_deadlines(event, game))
            assert (game.cases or game.play.held) if wait.step is Step.RULING else wait.until
        told = event.stall or event.review_asked or event.cases
        assert told or next_alarm(event, self.run.now)

    @invariant()
    def nobody_loses_to_a_clock_of_which_they_were_not_told(self):
        for game in self.run.event.games.values():
            ground = game.decision and game.decision.fact.ground
            if ground in (Ground.NO_SHOW, Ground.DISCONNECT, Ground.TIME, Ground.UNANSWERED):
                assert game.delivered
            if ground is Ground.INACTIVE:
                assert game.line.seq in game.delivered

    @invariant()
    def a_bracket_goes_on_until_it_has_one_winner(self):
        event = self.run.event
        table = crosstable(event)
        for bracket in table.brackets:
            assert bracket.is_over or event.open_games or bracket.due(0)
            firsts = [start for start, place in bracket.places().items() if place == 1]
            assert not bracket.is_over or firsts == [bracket.winner]

    @invariant()
    def a_finished_event_has_every_result(self):
        event = self.run.event
        assert event.phase is not Phase.FINISHED or event.charter.casual or not event.open_games


TestTournament = Tournament.TestCase
TestTournament.settings = settings(max_examples=120, stateful_step_count=40)
