"""Sentences for facts about how a game ends."""

from bot.chat.games import board_label, player
from bot.chat.statements.registry import says
from bot.chat.terms import ground_text, score_text
from bot.gateway.markup import when
from bot.text.i18n import N_, _, listed, sentences
from core.games import Basis, Effect
from core.journal import Line
from core.sides import BLACK, RED
from core.tournament import facts as f
from core.tournament.state import Event, Game
from core.tournament.terms import Ground, Offence, Score

_LIMITS = {
    Offence.FOUL: N_("Fouls: {n}."),
    Offence.ILLEGAL_MOVE: N_("Illegal moves: {n}."),
    Offence.FALSE_CLAIM: N_("False move-limit claims: {n}."),
    Offence.TAKEBACK: N_("Takebacks: {n}."),
}
_BASES = {
    Basis.PERPETUAL_CHECK: N_("Perpetual check loses."),
    Basis.DID_NOT_VARY: N_("Not varying when ordered to loses."),
    Basis.NEITHER_VARIED: N_("Neither side varied, so it is a draw."),
    Basis.MOVE_LIMIT: N_("The move limit draws the game."),
}


@says
def _order_contested(event: Event, line: Line[f.OrderContested]) -> str:
    who = player(event, event.games[line.fact.game], line.fact.side)
    return _("{who} sends the order to vary to a referee. It has no force meanwhile.", who=who)


@says
def _claim_ruled(event: Event, line: Line[f.ClaimRuled]) -> str:
    game = event.games[line.fact.game]
    if line.fact.finding.effect is Effect.ORDERS_VARIATION:
        who = listed(player(event, game, side) for side in line.fact.finding.must_vary)
        again = _("If the repetition goes on, `claim` again with the longer record.")
        return sentences(_("{who} must vary.", who=who), "" if game.play else again)
    if line.fact.finding.effect is Effect.LIFTS_ORDER:
        return _("The repetition was varied in time. Play on.")
    return ""


@says
def _decided(event: Event, line: Line[f.Decided]) -> str:
    game = event.games[line.fact.game]
    if line.fact.ground is Ground.CALLED_OFF and game.is_spare:
        return _("This spare game is called off. Each player's first game of the round counts.")
    if line.fact.ground is Ground.CALLED_OFF:
        return ground_text(line.fact.ground)
    if line.fact.score is Score.BOTH_FORFEIT and line.fact.ground is Ground.NO_SHOW:
        return sentences(
            f"**{_outcome(event, game, line.fact.score)}**", _("Neither player checked in.")
        )
    return sentences(f"**{_outcome(event, game, line.fact.score)}**", _why(event, line))


@says
def _voided(event: Event, line: Line[f.Voided]) -> str:
    game = event.games[line.fact.game]
    return _("{game} is void, and is to be played again.", game=board_label(game))


@says
def _extended(event: Event, line: Line[f.Extended]) -> str:
    return _("This game now has until {time}.", time=when(line.fact.until))


def _why(event: Event, line: Line[f.Decided]) -> str:
    """A claim's result comes straight after its ruling, which may name the rule."""
    ruled = event.line(line.seq - 1).fact if line.fact.ground is Ground.CLAIM else None
    if isinstance(ruled, f.ClaimRuled) and ruled.finding.basis:
        return _(_BASES[ruled.finding.basis])
    if line.fact.ground is Ground.PENALTIES and line.fact.causes:
        offences = {event.line(seq).fact.offence for seq in line.fact.causes}
        counted = _LIMITS[offences.pop() if len(offences) == 1 else Offence.FOUL]
        return sentences(ground_text(Ground.PENALTIES), _(counted, n=len(line.fact.causes)))
    return ground_text(line.fact.ground)


def _outcome(event: Event, game: Game, score: Score) -> str:
    red, black = player(event, game, RED), player(event, game, BLACK)
    if len(score.losers) != 1:
        return _("{red} and {black}: {score}.", red=red, black=black, score=score_text(score))
    winner, loser = (black, red) if RED in score.losers else (red, black)
    if score.is_forfeit:
        return _("{winner} wins by forfeit against {loser}.", winner=winner, loser=loser)
    return _("{winner} wins against {loser}.", winner=winner, loser=loser)
