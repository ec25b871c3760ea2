"""The steps by which a game gets its score or goes to a referee, whoever sets them off."""

from datetime import datetime

from core.games import Effect, Finding, Moves
from core.journal import Fact, Words
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.schedule import game_ends
from core.tournament.state import Event, Game
from core.tournament.stops import counts_from
from core.tournament.terms import Ground, Matter, Offence, Score

# What the players cannot settle by agreeing with each other.
REFEREES_ALONE = (Matter.DUPLICATE, Matter.COLOURS, Matter.UNWITNESSED)
# What a result does not answer.
OUTLASTS_THE_RESULT = (Matter.APPEAL, Matter.CALL)


def settle(
    event: Event,
    game: Game,
    score: Score,
    ground: Ground,
    reason: Words | None = None,
    causes: tuple[int, ...] = (),
) -> list[Fact]:
    if game.is_spare and score.is_forfeit:
        score, ground = _spare_forfeit(game, score, ground)
    return [f.Decided(game.number, score, ground, reason, causes), *close_cases(event, game)]


def _spare_forfeit(game: Game, score: Score, ground: Ground) -> tuple[Score, Ground]:
    """A spare game counts only if it is played. Whoever walks out of one has lost it."""
    was_played = game.sitting.under_way or game.play or game.reports
    if was_played and len(score.losers) == 1 and ground in (Ground.RULING, Ground.WITHDRAWAL):
        return Score.loss_by(*score.losers), ground
    return Score.BOTH_FORFEIT, Ground.CALLED_OFF


def close_cases(event: Event, game: Game) -> list[Fact]:
    return [
        f.CaseClosed(case.line.seq)
        for case in event.cases_of(game)
        if case.line.fact.matter not in OUTLASTS_THE_RESULT
    ]


def accept_report(event: Event, game: Game, report: f.Reported, ground: Ground) -> list[Fact]:
    """A report stands, unless the event wants a witness and the game had none."""
    if event.regulations.witness_required and game.witness is None:
        return [*close_cases(event, game), *refer(event, game, Matter.UNWITNESSED)]
    return settle(event, game, Score(report.result), ground)


def refer(
    event: Event,
    game: Game,
    matter: Matter,
    side: Side | None = None,
    statement: Words | None = None,
) -> list[Fact]:
    """A new case, unless that matter is in the queue for this game already."""
    if has_case(event, game, matter):
        return []
    return [f.Referred(matter, game.number, game.player(side) if side else None, statement)]


def has_case(event: Event, game: Game, *matters: Matter) -> bool:
    return any(case.line.fact.matter in matters for case in event.cases_of(game))


def time_to_replay(event: Event, game: Game, now: datetime) -> list[Fact]:
    """A game that is open again gets at least half a round in which to be played."""
    until = counts_from(event, now) + event.regulations.round_length / 2
    return [f.Extended(game.number, until)] if game_ends(event, game) < until else []


def undo(event: Event, undone: f.Undone, now: datetime) -> list[Fact]:
    """With time to play a game that this leaves open."""
    ruling = event.line(undone.line)
    game = event.game_of(ruling)
    if game and game.decisions[-1:] == [ruling]:
        beneath = game.decisions[-2:-1]
        if not (beneath and isinstance(beneath[0].fact, f.Decided)):
            return [undone, *time_to_replay(event, game, now)]
    return [undone]


def contradicts(moves: Moves, result: Result) -> bool:
    return bool({moves.by_board, moves.stated} - {None, result})


def latest_report(game: Game) -> f.Reported | None:
    return max(game.reports.values(), key=lambda line: line.seq).fact if game.reports else None


def confirm_claim(event: Event, game: Game, claim: f.Claimed) -> list[Fact]:
    """The pasted moves are the ones played. If they end the game, they are its record."""
    record = [f.RecordAdded(game.number, claim.side, f.Evidence(claim.moves))]
    granted = grant_claim(event, game, claim.side, claim.finding)
    return [*record, *granted] if claim.finding.result else granted


def can_contest(event: Event, game: Game) -> bool:
    order = game.sitting.order
    is_open = not (game.score or has_case(event, game, Matter.CLAIM))
    return bool(order and order.contestable and is_open and format_of(event).has_referees)


def contest(event: Event, game: Game, side: Side | None, statement: Words | None) -> list[Fact]:
    """Suspend an order to vary for a referee, if a player may. The case stops the clock."""
    if not (side and can_contest(event, game)):
        return []
    return [f.OrderContested(game.number, side), *refer(event, game, Matter.CLAIM, side, statement)]


def grant_claim(event: Event, game: Game, claimant: Side, finding: Finding) -> list[Fact]:
    ruled = f.ClaimRuled(game.number, claimant, finding)
    match finding.effect:
        case Effect.ENDS_GAME if finding.result:
            return [ruled, *settle(event, game, Score(finding.result), Ground.CLAIM)]
        case Effect.FALSE_CLAIM:
            entry = game.player(claimant)
            foul = f.Penalised(entry, game.number, Offence.FALSE_CLAIM, stretch=finding.stretch)
            return [ruled, foul]
        case Effect.ORDERS_VARIATION if finding.contestable and game.sitting.contested:
            return refer(event, game, Matter.CLAIM, claimant)  # a referee has refused one before
        case Effect.NEEDS_REFEREE:
            return (
                refer(event, game, Matter.CLAIM, claimant) if format_of(event).has_referees else []
            )
    return [ruled]
