"""Random requests, each with someone who might plausibly make it."""

from dataclasses import replace

from msgspec import structs

from core.games import Effect, Finding
from core.journal import Account
from core.sides import Result, Side
from core.tournament.regulations import TimeControl
from core.tournament.requests import (
    answers,
    appeals,
    arranging,
    attendance,
    interruptions,
    live,
    membership,
    organising,
    presence,
    results,
    rounds,
    rulings,
    signs,
    signup,
    teams,
)
from core.tournament.terms import Offence, Score, Topic
from tests.core.tournament.harness import (
    DAY,
    HOUR,
    MINUTE,
    NO_EVIDENCE,
    OPENING,
    ORGANISER,
    OTHER_REFEREE,
    REFEREE,
    STRANGER,
    WHY,
    player,
    profile,
    record,
)

PLAYERS = 9
EVIDENCE = [
    NO_EVIDENCE,
    record(),
    record("b2e2", by_board=Result.RED_WINS),
    record("c3c4", colours_swapped=True),
]


class Whims:
    """A burst of requests that keeps to one game, so that they can build on each other."""

    def __init__(self, rng, run):
        self.rng, self.pick, self.run = rng, rng.choice, run
        games = list(run.event.games.values())
        playing = [game for game in games if game.play and not game.score]
        self.game = self.pick(
            self.pick([playing, games[-4:], games[-4:], games]) or games or [None]
        )
        self.number = self.game.number if self.game else 1
        self.subjects = [self.playing, self.arranging, self.refereeing]
        if not run.event.charter.casual:
            self.subjects += [self.entering, self.organising]
        if run.event.regulations.boards:
            self.subjects.append(self.captaining)
        self.subjects += [self.pick(self.subjects)] * 5

    def burst(self):
        if self.game and self.rng.random() < 0.3:
            yield from self.meeting()[: self.rng.randint(2, 5)]
            self.run.wait(self.pick([0, 2, 16]) * MINUTE)
            self.subjects += [self.counting] * 5
        for _ in range(20):
            yield self.next()

    def meeting(self):
        """The steps to either countdown, which chance alone seldom takes in order."""
        number, now = self.number, self.run.now
        red, black = (player(self.game.player(side)) for side in Side)
        return [
            (arranging.Propose(number, now), red),
            (arranging.Propose(number, now), black),
            (presence.CheckIn(number, now), red),
            (presence.CheckIn(number, now), black),
            (presence.ReportDrop(number), red),
        ]

    def next(self):
        rng, pick = self.rng, self.pick
        self.entry = self.anyone()
        if self.game and rng.random() < 0.9:
            self.entry = self.game.player(pick(list(Side)))
        self.meant = pick([None, self.number])
        requests, likely = pick(self.subjects)()
        request = pick(requests)
        unlikely = [
            player(self.entry),
            STRANGER,
            replace(player(self.anyone()), referee=True),
            replace(REFEREE, acting_for=self.entry),
            replace(STRANGER, acting_for=self.entry),
        ]
        actor = likely if rng.random() < 0.85 else pick(unlikely)
        if isinstance(request, signup.Join):
            actor = player(self.entry)
        return request, replace(actor, sure=rng.random() < 0.6)

    def anyone(self):
        return self.rng.randint(1, PLAYERS + 2)

    def flip(self):
        return self.rng.random() < 0.5

    def finding(self):
        effect = self.pick(list(Effect))
        result = self.pick(list(Result)) if effect is Effect.ENDS_GAME else None
        return Finding(effect, 12, result, (Side.RED,))

    def answers(self):
        topic = self.pick([None, *(self.game.questions if self.game else Topic)])
        return [answers.Answer(self.meant, self.rng.random() < 0.8, topic)] * 6

    def entering(self):
        return [
            signup.Join(profile(self.entry, rating=self.pick([None, 1500, 2000]))),
            signup.Leave(WHY),
            attendance.Arrive(),
            attendance.AskForSpareGame(),
            signup.Skip(None, self.flip()),
        ], player(self.entry)

    def arranging(self):
        pick, meant, now = self.pick, self.meant, self.run.now
        return [
            *[arranging.Propose(meant, now + pick([0 * HOUR, HOUR, DAY]))] * 3,
            arranging.Adjourn(meant, WHY),
            arranging.DemandIronPawns(meant),
            arranging.OfferWitness(self.number),
            *self.answers(),
            *self.counting()[0],
            *([signs.Speak(self.number)] if self.game else []),
            *[results.Report(meant, pick([None, *Result]), pick(EVIDENCE))] * 3,
            results.Resign(meant),
            results.Claim(meant, record().moves, self.finding()),
            appeals.CallReferee(meant if self.game else None, WHY, self.flip()),
            appeals.Appeal(meant, WHY),
        ], player(self.entry)

    def counting(self):
        return [
            presence.CheckIn(self.meant, self.run.now - self.pick([0 * HOUR, HOUR])),
            presence.ReportDrop(self.meant, self.pick([None, *Side])),
            presence.Waive(self.meant),
            answers.Answer(self.meant, False),
        ], player(self.entry)

    def playing(self):
        pick, meant = self.pick, self.meant
        if not (self.game and (play := self.game.play)):
            return [live.AskToPlay(meant, OPENING)], player(self.entry)
        turn = meant, play.moves, play.stamp + 1, self.run.now - pick([0 * HOUR, 0 * HOUR, HOUR])
        return [
            *[live.PlayMove(*turn, "h2e2")] * 10,
            live.PlayMove(*turn, "h2e2", result=pick(list(Result)), sure=self.flip()),
            live.PlayMove(*turn, "h2e2", finding=self.finding(), sure=True),
            live.Misplay(*turn),
            *[live.OfferDraw(meant, self.flip()), live.AskTakeback(meant)] * 2,
            arranging.Adjourn(meant, WHY),
            results.Claim(meant, play.moves, self.finding()),
            *self.answers(),
        ], player(self.entry)

    def refereeing(self):
        pick, event, number, entry = self.pick, self.run.event, self.number, self.entry
        undoable = [1, *event.absent_from][-5:]
        undoable += [line.seq for line in self.game.extensions] if self.game else []
        return [
            rulings.SetResult(number, pick(list(Score)), WHY, self.flip()),
            rulings.Void(number, WHY),
            rulings.Extend(number, HOUR, WHY),
            *[rulings.Penalise(entry, self.meant, pick(list(Offence)), WHY)] * 3,
            rulings.Expel(entry, WHY),
            *[rulings.Undo(pick(undoable), WHY)] * 3,
            *[rulings.Decide(pick([*event.cases] or [1]), self.flip(), WHY)] * 4,
            rulings.ApproveAll(None),
            rulings.EnterValue(entry, "playoff", 1.5),
            live.HoldClock(number, self.flip(), WHY),
            live.GiveTime(entry, TimeControl(base=pick([0 * HOUR, HOUR]), per_move=MINUTE), WHY),
            answers.Answer(number, self.flip()),
        ], pick([REFEREE, OTHER_REFEREE])

    def organising(self):
        pick, event, entry = self.pick, self.run.event, self.entry
        change = pick([{"review": self.flip()}, {"rounds": 3}, {"cap": PLAYERS}, {"boards": 1}])
        amended = structs.replace(event.regulations, **change)
        return [
            signup.Add((profile(pick([entry, event.last_entry + 1])),)),
            signup.Remove(entry, WHY),
            organising.Amend(event.charter, structs.replace(event.charter, regulations=amended)),
            organising.OpenSignup(),
            organising.SetDate(event.round + pick([1, 2]), self.run.now + pick([HOUR, 3 * DAY])),
            organising.KeepApart((entry, self.anyone())),
            organising.Award(entry, WHY),
            organising.Finish(),
            rounds.Swap((entry, self.anyone())),
            interruptions.Pause(WHY),
            *[interruptions.Resume()] * 4,
            interruptions.Postpone(pick([HOUR, DAY]), WHY),
        ], ORGANISER

    def captaining(self):
        pick, event = self.pick, self.run.event
        team = pick([*event.teams.values()] or [None])
        forming = membership.FormTeam(f"Team {self.anyone()}", Account(self.anyone()))
        if team is None:
            return [forming], ORGANISER
        some = tuple(entry for entry in team.roster if self.flip())
        match = pick([None, *event.matches])
        return [
            forming,
            membership.Enrol(team.number, (self.anyone(),)),
            membership.Release(self.entry),
            membership.AnswerOffer(self.flip()),
            membership.JoinTeam(team.number),
            teams.DeclareOrder(team.number, team.roster[::-1]),
            *[teams.LineUp(team.number, some)] * 2,
            *[teams.SignCard(match)] * 4,
            teams.SignCard(match, dispute=WHY),
        ], pick([player(team.captain), player(team.captain), ORGANISER])
