"""The games that each kind of player's command can apply to."""

from bot.commands.candidates import Candidate, Scope, is_current, is_open
from core.journal import Words
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import TESTIMONY, Answer
from core.tournament.requests.appeals import Appeal
from core.tournament.requests.presence import CheckIn, Waive, countdown_loss
from core.tournament.requests.results import can_be_replaced


def _is_offboard(each: Candidate) -> bool:
    return is_open(each) and not each.game.play


def _is_live(each: Candidate) -> bool:
    return is_open(each) and each.game.play is not None


def _is_their_move(each: Candidate) -> bool:
    return _is_live(each) and each.game.play is not None and each.game.play.turn is each.side


def _is_resignable(each: Candidate) -> bool:
    return _is_live(each) if each.event.charter.casual else is_open(each)


def _is_reportable(each: Candidate) -> bool:
    """Also a recent game that was played after its forfeit, or that a bare record may be of."""
    game, given = each.game, each.call.given
    if game.play or not each.side or each.event.is_over:
        return False
    only_record = "result" not in given and bool("record" in given or each.call.attachments)
    unfinished = can_be_replaced(game) or (only_record and not game.moves)
    return not game.score or (unfinished and game.round >= each.event.round - 1)


def _is_expected(each: Candidate) -> bool:
    return each.allows(CheckIn(each.game.number, each.call.sent))


def _was_expected(each: Candidate) -> bool:
    side, game = each.side, each.game
    lost = side and is_current(each) and countdown_loss(game, side)
    return bool(lost or (is_open(each) and side in game.sitting.present))


def _can_drop(each: Candidate) -> bool:
    """A witness has to say who dropped."""
    names_a_side = "side" in each.call.given and not (each.game.score or each.game.play)
    return _is_offboard(each) or names_a_side


def _is_asked(each: Candidate) -> bool:
    return bool(each.questions)


def _is_asked_to_testify(each: Candidate) -> bool:
    return any(topic in TESTIMONY for topic in each.questions)


def _is_asked_to_agree(each: Candidate) -> bool:
    return any(topic not in TESTIMONY for topic in each.questions)


def _can_decline(each: Candidate) -> bool:
    return _is_asked(each) or each.allows(Answer(each.game.number, yes=False))


def _can_appeal(each: Candidate) -> bool:
    """A game that went against them. A ruling named by its line needs no game."""
    side, game = each.side, each.game
    if side is None or "line" in each.call.given:
        return False
    unwon = game.score and game.score.outcome(side).half_points < 2
    aggrieved = unwon or game.voided or each.event.penalties_in(game, side)
    return bool(aggrieved) and each.allows(Appeal(game.number, Words("")))


OPEN = Scope((is_open,))
OFFBOARD = Scope((_is_offboard,))
TO_PLAY = Scope((_is_offboard,), casual=True)
TO_RESIGN = Scope((_is_resignable,), casual=True)
UNDER_WAY = Scope((lambda each: is_open(each) and each.has_begun, _is_resignable), casual=True)
LIVE = Scope((_is_live,), casual=True, otherwise=Refusal.NOT_LIVE)
TO_MOVE = Scope((_is_their_move, _is_live), casual=True, otherwise=Refusal.NOT_LIVE)
TO_REPORT = Scope((_is_reportable,))
TO_CHECK_IN = Scope((_is_expected, _was_expected))
TO_DROP = Scope((lambda each: _can_drop(each) and each.has_begun, _can_drop))
TO_WAIVE = Scope(
    (lambda each: each.allows(Waive(each.game.number)),), otherwise=Refusal.NOTHING_TO_WAIVE
)
TO_ACCEPT = Scope((_is_asked_to_agree, _is_asked), True, Refusal.NOTHING_TO_ANSWER)
TO_CONFIRM = Scope((_is_asked_to_testify, _is_asked), False, Refusal.NOTHING_TO_ANSWER)
TO_DECLINE = Scope((_can_decline,), True, Refusal.NOTHING_TO_ANSWER)
TO_APPEAL = Scope((_can_appeal,), needs_game=False)
TO_CALL_REFEREE = Scope(
    (lambda each: not each.game.score and not each.event.is_over, is_current), needs_game=False
)
