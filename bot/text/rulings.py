"""How a game stands, and rulings explained so that a player can check them on a board."""

from bot.text.evidence import explain_ply, sum_up
from bot.text.i18n import N_, _, ngettext, sentences
from bot.text.moves import side_name
from core.sides import RED, Result, Side
from core.xiangqi.judging import Ending, Judgement
from core.xiangqi.record import Record
from core.xiangqi.rulings import (
    ClaimAssessment,
    ClaimOutcome,
    OrderAssessment,
    OrderOutcome,
    Rules,
    Ruling,
    Uncertainty,
)
from core.xiangqi.rulings.ruling import Occasion, Principle

_RULES = {
    Rules.CXA_2007: N_("the Chinese rules of 2007"),
    Rules.CXA_2011: N_("the Chinese rules of 2011"),
    Rules.CXA_2020: N_("the Chinese rules of 2020"),
    Rules.WXF: N_("the WXF and Asian rules"),
}
_ENDINGS = {
    Ending.CHECKMATE: N_("The game ends in checkmate."),
    Ending.STALEMATE: N_("The side to move has no legal move, and stalemate loses."),
    Ending.GENERAL_LEFT_ATTACKED: N_(
        "The last move leaves its own general attacked or facing the other, which loses."
    ),
    Ending.GENERAL_TAKEN: N_("A general was left attacked, and has been taken."),
    Ending.DEAD_POSITION: N_("Neither side has a piece that can cross the river."),
    Ending.IRON_PAWN_MOVED: N_("An iron pawn was moved, which loses."),
    Ending.IRON_PAWN_TAKEN: N_("An iron pawn was taken, and the side that takes one loses."),
}
_OCCASIONS = {
    Occasion.THREE_CYCLES: N_("These moves have been played three times over (article 23.1):"),
    Occasion.NINE_ROUNDS: N_(
        "These nine rounds capture nothing and return to earlier positions (article 23.4):"
    ),
    Occasion.THIRD_OCCURRENCE: N_("These moves have brought the same position up three times:"),
}
_FINDINGS = {
    Principle.PERPETUAL_CHECK: N_(
        "{side} checks with every move. One-sided perpetual check is never allowed."
    ),
    Principle.MUTUAL_CHECK: N_("Both sides check with every move, so neither is more at fault."),
    Principle.BOTH_PERMITTED: N_("Each side has an idle move, so both sides' moves are permitted."),
    Principle.ONE_FORBIDDEN: N_(
        "Every move by {side} is a check, a mate threat or a chase, which is forbidden. "
        "{other} has an idle move, which is permitted."
    ),
    Principle.GRAVER_OFFENCE: N_(
        "Both sides' moves are forbidden, but only {side}'s are all checks, mate threats, or "
        "chases of a chariot or an unprotected piece."
    ),
    Principle.SINGLE_ON_CHARIOT: N_(
        "{side} chases a chariot with one piece, and {other} only by a joint chase."
    ),
    Principle.SINGLE_ON_LOOSE: N_(
        "{side} chases an unprotected piece with one piece, and {other} only by a joint chase."
    ),
    Principle.UNPROTECTED_CHASE: N_(
        "Both sides chase with every move, but only {side} always chases an unprotected piece."
    ),
    Principle.EQUAL_OFFENCES: N_("Both sides' moves are forbidden, and neither offence is graver."),
    Principle.OPENING_ROUNDS: N_(
        "The cycle would be a draw, but in the first 25 rounds it is for Red to break it."
    ),
    Principle.PERPETUAL_CHASE: N_(
        "{side} chases one and the same piece with every move, and {other} does not."
    ),
    Principle.PINNED_CHARIOT: N_("{side} chases a chariot that a horse pins, with every move."),
    Principle.NO_PERPETUAL: N_(
        "Neither side checks with every move, or chases one and the same piece with every move."
    ),
}
_DOUBTS = {
    Uncertainty.SEARCH_LIMIT: N_("A run of checks was too long to follow to its end."),
    Uncertainty.PROGRESS: N_("The last moves reach new positions, so they may be making progress."),
    Uncertainty.WHICH_MOVES: N_("The latest repetitions, taken alone, would get another verdict."),
    Uncertainty.EDITION: N_("The sources do not show how this edition treats the case."),
    Uncertainty.NEWNESS: N_(
        "A threat was there in another form before the move, and may not be new."
    ),
    Uncertainty.MATERIAL: N_("Whether a capture really wins material is a matter of judgement."),
    Uncertainty.LONG_LINE: N_(
        "A threat rests on a longer line than any that the rule book counts."
    ),
    Uncertainty.JOINT_CHASE: N_("It is open whether a chase is by one piece or a joint one."),
    Uncertainty.UNLIKE_OFFENCES: N_(
        "The book does not rank a joint chase against an offence of another kind."
    ),
    Uncertainty.DRAWING_POINT: N_(
        "A side with one attacking piece may just be holding the draw (article 26.2)."
    ),
    Uncertainty.SOLDIERS_TOGETHER: N_(
        "It is open whether soldiers and the general may chase together (article 26.1)."
    ),
    Uncertainty.CHECK_AND_CHASE: N_(
        "It is open whether a move that checks also counts as a chase."
    ),
    Uncertainty.GUARD_CHASES_CHARIOT: N_(
        "It is open whether an advisor or elephant may keep attacking a protected chariot."
    ),
    Uncertainty.COUNTER_CHASE: N_(
        "One side chases only by cutting off a protector, which the book may not count."
    ),
    Uncertainty.GENERAL_UNPINS: N_("It is open whether a general that unpins a piece is chasing."),
    Uncertainty.TWO_TARGETS: N_(
        "It is open whether two pieces may be chased at once with every move."
    ),
}


def rules_name(rules: Rules) -> str:
    return _(_RULES[rules])


def ending_text(ending: Ending) -> str:
    return _(_ENDINGS[ending])


def explain_judgement(record: Record, judgement: Judgement) -> list[str]:
    lines = []
    if judgement.iron_pawns_skipped:
        lines.append(_("Iron pawns were agreed, but the game does not open with them."))
    if judgement.ending and judgement.result:
        return [*lines, sentences(ending_text(judgement.ending), _outcome(judgement.result))]
    if not judgement.repetition:
        return [*lines, _("The board does not decide this game, and no ruling is due.")]
    lines.append(_("The board does not decide this game, but a player could claim a ruling now."))
    return [*lines, *explain_ruling(record, judgement.repetition)]


def explain_ruling(record: Record, ruling: Ruling) -> list[str]:
    """The verdict, each move of the cycle, the clause, and what follows."""
    offender = ruling.verdict.offender
    name, evidence = rules_name(ruling.rules), ruling.evidence
    is_short = len(evidence) == 4 and ruling.rules is not Rules.WXF
    if offender is None:
        verdict = _("Under {rules}, this is a draw unless a player varies.", rules=name)
    elif ruling.immediate:
        verdict = _(
            "Under {rules}, {side} loses by perpetual check.", rules=name, side=side_name(offender)
        )
    else:
        verdict = _("Under {rules}, {side} must vary.", rules=name, side=side_name(offender))
    return [
        sentences(verdict, "" if ruling.certain else _("This is analysis, not a decision.")),
        _(_OCCASIONS[ruling.occasion]),
        *(explain_ply(record, each, cite=ruling.rules is Rules.CXA_2011) for each in evidence),
        sentences(sum_up(record, evidence) if is_short else "", _principle(ruling)),
        _doubts(ruling) or _consequence(ruling),
    ]


def explain_claim(record: Record, claim: ClaimAssessment) -> list[str]:
    if claim.ruling:
        return explain_ruling(record, claim.ruling)
    if claim.ending and claim.result:
        over = _("There is nothing to claim: the game is over.")
        return [sentences(over, ending_text(claim.ending), _outcome(claim.result))]
    if claim.outcome is ClaimOutcome.MOVE_LIMIT:
        reached = ngettext(
            "The limit of {n} round without a capture has been reached.",
            "The limit of {n} rounds without a capture has been reached.",
            claim.move_limit,
        )
        return [sentences(reached, _outcome(Result.DRAW))]
    repetition = _("No cycle of moves is under way.")
    if claim.moves_to_ruling:
        repetition = ngettext(
            "If the repetition goes on, a ruling is due after {n} more move.",
            "If the repetition goes on, a ruling is due after {n} more moves.",
            claim.moves_to_ruling,
        )
    limit = ngettext(
        "The {rounds}-round move limit needs {n} more move without a capture.",
        "The {rounds}-round move limit needs {n} more moves without a capture.",
        claim.moves_to_limit,
        rounds=claim.move_limit,
    )
    capped = ngettext(
        "Only ten of the claimant's checks count, so {n} is left out.",
        "Only ten of the claimant's checks count, so {n} are left out.",
        claim.uncounted_checks,
    )
    return [
        _("It is too early to claim. Red's and Black's moves each count as one here."),
        repetition,
        sentences(limit, capped if claim.uncounted_checks else ""),
    ]


def explain_order(record: Record, order: OrderAssessment) -> list[str]:
    offender = order.ruling.verdict.offender
    if order.varied_at:
        side = side_name(record.board(order.varied_at - 1).turn)
        return [_("{side} left the cycle in time, so the game goes on.", side=side)]
    if order.outcome is OrderOutcome.PENDING:
        return [_time_to_vary(offender, order.moves_left)]
    if offender:
        failed = _("{side} was ordered to vary and did not.", side=side_name(offender))
    else:
        failed = _("Neither side varied.")
    if not order.certain:
        return [failed, *explain_ruling(record, order.ruling)]
    return [sentences(failed, _outcome(order.ruling.verdict.result)), _principle(order.ruling)]


def _outcome(result: Result) -> str:
    if result.winner:
        return _("{side} wins the game.", side=side_name(result.winner))
    return _("The game is drawn.")


def _principle(ruling: Ruling) -> str:
    side = ruling.verdict.offender or RED
    reason = _(_FINDINGS[ruling.finding], side=side_name(side), other=side_name(side.other))
    if ruling.rules is Rules.WXF:
        source = _("See WXF 2018, article {number}.", number=ruling.clause)
    elif ruling.finding is Principle.UNPROTECTED_CHASE:
        source = _("See detailed rule {number}.", number=ruling.clause)
    elif ruling.rules is Rules.CXA_2007:
        source = _("Articles are numbered as in 2011; see {number}.", number=ruling.clause)
    else:
        source = _("See article {number}.", number=ruling.clause)
    return sentences(reason, source)


def _doubts(ruling: Ruling) -> str:
    if ruling.certain:
        return ""
    reasons = (_(_DOUBTS[doubt]) for doubt in ruling.doubts)
    return sentences(*reasons, _("That could change the verdict, so a referee must decide."))


def _consequence(ruling: Ruling) -> str:
    if ruling.immediate:
        return _("Perpetual check loses as soon as it is claimed (article 23.5.1).")
    return _time_to_vary(ruling.verdict.offender, ruling.moves_to_vary)


def _time_to_vary(offender: Side | None, moves: int) -> str:
    if offender:
        return ngettext(
            "{side} must vary within {n} move, or lose.",
            "{side} must vary within {n} moves, or lose.",
            moves,
            side=side_name(offender),
        )
    return ngettext(
        "The game is drawn unless the next move varies.",
        "The game is drawn unless one of the next {n} moves, by either side, varies.",
        moves,
    )
