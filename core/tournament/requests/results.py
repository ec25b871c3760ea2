"""Reporting a result, resigning and claiming."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.games import Finding, Moves
from core.journal import Fact, RefusedError
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.outcomes import (
    REFEREES_ALONE,
    accept_report,
    contradicts,
    grant_claim,
    has_case,
    refer,
    settle,
)
from core.tournament.refusals import Refusal
from core.tournament.requests.base import Move, require_open
from core.tournament.state import Event, Game
from core.tournament.terms import Ground, Matter, Score, Topic

AT_ONCE = timedelta(minutes=5)  # a foul is waived for a resignation this soon after it


@dataclass(frozen=True)
class Report(Move):
    """`result` is what the player says; without it, their record has to say."""

    after_the_finish = True
    result: Result | None
    evidence: f.Evidence

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        moves = self.evidence.moves
        result = self.result or (moves and (moves.by_board or moves.stated))
        if game.score and (game.play or not can_be_replaced(game)):
            return self._add_record(event, game, side, game.score)
        if game.play:
            raise RefusedError(Refusal.LIVE)
        if not result:
            raise RefusedError(Refusal.RESULT_NEEDED)
        if has_case(event, game, *REFEREES_ALONE):
            raise RefusedError(Refusal.WITH_REFEREE)
        theirs = game.reports.get(side.other)
        if theirs and game.decision and theirs.seq < game.decision.seq:
            theirs = None  # it has been ruled on
        standing = game.questions.get(Topic.RESULT)
        if (
            theirs
            and theirs.fact.side in theirs.fact.asked
            and not (standing and standing.line is theirs and standing.awaiting == {side})
        ):
            theirs = None  # the bot made it, and they have not confirmed it
        agreed = theirs is not None and theirs.fact.result is result
        if event.regulations.record_required and not (self.evidence.exists or agreed):
            raise RefusedError(Refusal.RECORD_NEEDED)
        report = f.Reported(game.number, side, result, self.evidence)
        if agreed and side in report.asked:
            theirs, agreed = None, False  # it is not this side's word either
        if standing and standing.line.fact == report:
            raise RefusedError(Refusal.ALREADY_ASKED)

        if trouble := record_trouble(event, game, moves, result):
            return [report, *refer(event, game, trouble, side)]
        if theirs and agreed and not has_case(event, game, Matter.CONTRADICTION):
            return [report, *accept_report(event, game, report, Ground.CONFIRMED)]
        # A loss that only a pasted record states may be a typo, and one that would replace the
        # reporter's own forfeit is a gain: both wait for the opponent.
        forfeited = game.score is not None and side in game.score.losers
        if self.result is Result.win_for(side.other) and not forfeited:
            return [report, *accept_report(event, game, report, Ground.CONCEDED)]
        if theirs and not agreed:
            return [report, *refer(event, game, Matter.DISPUTE, side)]
        if event.is_over:  # no deadline would ever pass it on
            return [report, *refer(event, game, Matter.UNCONFIRMED, side)]
        corrected = [
            f.CaseClosed(case.line.seq)
            for case in event.cases_of(game)
            if case.line.fact.matter is Matter.CONTRADICTION
            and case.line.fact.entry == game.player(side)
        ]
        return [report, *corrected]

    def _add_record(self, event: Event, game: Game, side: Side, score: Score) -> list[Fact]:
        """A game that has its result can still be given its record."""
        differs = self.result is not None and self.result.value != score.value
        if (
            differs
            or game.moves
            or game.play
            or not self.evidence.exists
            or score is Score.BOTH_LOSE
        ):
            raise RefusedError(Refusal.DECIDED, score=score)
        trouble = record_trouble(event, game, self.evidence.moves, Result(score))
        added = f.RecordAdded(game.number, side, self.evidence)
        return [added, *(refer(event, game, trouble, side) if trouble else [])]


def can_be_replaced(game: Game) -> bool:
    decision = game.decision
    if decision is None or game.is_replaced:
        return False
    return decision.fact.score.is_forfeit or decision.fact.ground in (
        Ground.DISCONNECT,
        Ground.WITHDRAWAL,
    )


def record_trouble(event: Event, game: Game, moves: Moves | None, result: Result) -> Matter | None:
    if moves is None:
        return None
    if any(
        other is not game and other.moves and other.moves.line == moves.line
        for other in event.games.values()
    ):
        return Matter.DUPLICATE
    if moves.colours_swapped:
        return Matter.COLOURS
    if contradicts(moves, result):
        return Matter.CONTRADICTION
    return None


@dataclass(frozen=True)
class Resign(Move):
    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        if not (game.play or format_of(event).has_rounds):
            raise RefusedError(Refusal.NOT_LIVE)
        waived = [
            f.Undone(line.seq)
            for line in event.penalties_in(game, side)
            if line.fact.offence.is_foul and now - line.at <= AT_ONCE
        ]
        return [*settle(event, game, Score.loss_by(side), Ground.RESIGNED), *waived]


@dataclass(frozen=True)
class Claim(Move):
    """A claim on the board. It decides nothing until someone else confirms the moves."""

    moves: Moves
    finding: Finding

    def play(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        require_open(game)
        order = game.sitting.order
        if self.finding.order is not None and self.finding.order != (order and order.ply):
            raise RefusedError(Refusal.FIELD_CHANGED)
        if Topic.CLAIM in game.questions:
            raise RefusedError(Refusal.ALREADY_ASKED)
        if has_case(event, game, Matter.CLAIM):
            raise RefusedError(Refusal.WITH_REFEREE)
        claimed = f.Claimed(game.number, side, self.moves, self.finding)
        if game.play is None:
            return [claimed]
        if game.play.moves.line != self.moves.line:
            raise RefusedError(Refusal.FIELD_CHANGED)
        seen = f.Lapsed(game.number, Topic.CLAIM)  # the bot saw every move itself
        return [claimed, seen, *grant_claim(event, game, side, self.finding)]
