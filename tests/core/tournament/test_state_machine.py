"""Any commands from anyone in any order, with time jumps and restarts."""

from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from core.crosstable import Outcome, System
from core.games import Effect, Finding
from core.journal import Account, Line, RefusedError
from core.pairing import DeadEndError
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.deadlines import next_alarm
from core.tournament.fold import apply
from core.tournament.progress import Step, wait_of
from core.tournament.requests import (
    answers,
    appeals,
    arranging,
    interruptions,
    organising,
    presence,
    results,
    rounds,
    rulings,
    signup,
)
from core.tournament.requests.base import Role
from core.tournament.state import Event, Phase
from core.tournament.tables import crosstable
from core.tournament.terms import Offence, Score
from storage import codec
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    ORGANISER,
    OTHER_REFEREE,
    REFEREE,
    STRANGER,
    WHY,
    Run,
    player,
    profile,
    record,
)

PLAYERS = 7
PERIODS = st.sampled_from([MINUTE, 2 * MINUTE, 16 * MINUTE, HOUR, 13 * HOUR, DAY, 2 * DAY])
PLAYING_REFEREE = replace(player(1), referee=True)
EVIDENCE = [
    NO_EVIDENCE,
    record(),
    record("b2e2", by_board=Result.RED_WINS),
    record("c3c4", colours_swapped=True),
]


def any_request(rng, run):
    """A request, and someone who might plausibly make it."""
    event, pick = run.event, rng.choice
    recent = list(event.games.values())[-4:]
    game = pick(recent) if recent else None
    number = game.number if game else 1
    entry = game.player(pick(list(Side))) if game and rng.random() < 0.9 else rng.randint(1, 9)
    meant = pick([None, number])
    finding = Finding(pick(list(Effect)), 12, pick(list(Result)), (Side.RED,))
    by_players = [
        signup.Join(profile(entry)),
        signup.Leave(WHY),
        signup.Skip(None, pick([True, False])),
        *[arranging.Propose(meant, run.now + pick([0 * HOUR, HOUR, DAY]))] * 3,
        arranging.Adjourn(meant, WHY),
        arranging.DemandIronPawns(meant),
        arranging.OfferWitness(number),
        *[answers.Answer(meant, rng.random() < 0.8)] * 6,
        *[presence.CheckIn(meant, run.now)] * 3,
        presence.ReportDrop(meant, pick([None, *Side])),
        presence.Waive(meant),
        *([presence.Speak(number)] if game else []),
        *[results.Report(meant, pick([None, *Result]), pick(EVIDENCE))] * 3,
        results.Resign(meant),
        results.Claim(meant, record().moves, finding),
        appeals.CallReferee(meant if game else None, WHY, pick([True, False])),
        appeals.Appeal(meant, WHY),
    ]
    by_officials = [
        rulings.SetResult(number, pick(list(Score)), WHY),
        rulings.Void(number, WHY),
        rulings.Extend(number, HOUR, WHY),
        *[rulings.Penalise(entry, meant, pick(list(Offence)), WHY)] * 3,
        rulings.Expel(entry, WHY),
        *[rulings.Undo(pick([1, *event.absent_from][-5:]), WHY)] * 3,
        *[rulings.Decide(pick([*event.cases] or [1]), pick([True, False]), WHY)] * 3,
        rulings.ApproveAll(None),
        signup.Add((profile(event.last_entry + 1),)),
        signup.Remove(entry, WHY),
        organising.OpenSignup(),
        organising.SetDate(event.round + pick([1, 2]), run.now + 3 * DAY),
        organising.KeepApart((entry, rng.randint(1, PLAYERS))),
        organising.Finish(),
        rounds.Swap((entry, rng.randint(1, PLAYERS))),
        interruptions.Pause(WHY),
        *[interruptions.Resume()] * 4,
        interruptions.Postpone(HOUR, WHY),
    ]
    anyone = [
        player(entry),
        STRANGER,
        PLAYING_REFEREE,
        replace(REFEREE, acting_for=entry),
        replace(STRANGER, acting_for=entry),
    ]
    if rng.random() < 0.65:
        request, likely = pick(by_players), player(entry)
    else:
        request, likely = pick(by_officials), pick([ORGANISER, ORGANISER, OTHER_REFEREE])
    actor = likely if rng.random() < 0.8 else pick(anyone)
    if isinstance(request, signup.Join):
        actor = player(entry)
    return request, replace(actor, sure=rng.random() < 0.6)


class Tournament(RuleBasedStateMachine):
    @initialize(
        start=st.booleans(),
        rounds=st.sampled_from([2, 4, 9]),
        witness=st.booleans(),
        quick=st.booleans(),
        review=st.sampled_from([False, False, False, True]),
    )
    def create(self, start, rounds, witness, quick, review):
        self.run = Run(
            PLAYERS,
            start=start,
            rounds=rounds,
            witness_required=witness,
            back_to_back=quick,
            review=review,
            fouls_to_lose=2,
            warnings_to_expel=2,
        )

    @rule(rng=st.randoms(use_true_random=True))
    def ask(self, rng):
        for _ in range(12):
            request, actor = any_request(rng, self.run)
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
            if isinstance(line.fact, f.Decided | f.Voided) and request.role is Role.REFEREE:
                assert not (own and game.side_of(own.number))
            if isinstance(line.fact, f.Ask):
                assert game.player(line.fact.side) == (actor.acting_for or own.number)
            if isinstance(line.fact, f.Decided) and not actor.referee:
                assert actor.account == game.witness or game.side_of(own.number)

    @rule(period=PERIODS)
    def wait(self, period):
        self.run.wait(period)

    @rule(step=st.sampled_from([rounds.Draft, rounds.Publish]))
    def pair_by_hand(self, step):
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
        assert not any(isinstance(line.fact, f.Decided) for line in replayed.lines[written:])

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
        scoring = [g for g in event.games.values() if g.score and len(g.score.losers) < 2]
        byes = len(event.byes) if table.system is System.SWISS else 0
        assert sum(p.half_points for p in table.players) == 2 * (len(scoring) + byes)
        for each in table.players:
            for round, cell in enumerate(each.cells):
                if cell.opponent:
                    theirs = table.players[cell.opponent - 1].cells[round]
                    assert (theirs.opponent, theirs.side) == (each.start, cell.side.other)
                    assert (cell.outcome is Outcome.PENDING) == (theirs.outcome is Outcome.PENDING)

    @invariant()
    def every_state_has_a_deadline_or_names_whom_it_waits_for(self):
        event = self.run.event
        for game in event.open_games.values():
            wait = wait_of(event, game)
            assert game.cases if wait.step is Step.RULING else wait.until
        waits_for_a_person = event.pause or event.stall or event.draft or event.cases
        assert event.is_over or waits_for_a_person or next_alarm(event, self.run.now)

    @invariant()
    def a_finished_event_has_every_result(self):
        assert self.run.event.phase is not Phase.FINISHED or not self.run.event.open_games


TestTournament = Tournament.TestCase
TestTournament.settings = settings(max_examples=120, stateful_step_count=40)
