"""Refusals about sections, stages and brackets."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import StageRefusal

SENTENCES: dict[Enum, str] = {
    StageRefusal.RESULTS_FIRST: N_(
        "A round of the bracket cannot be paired until every game has a result. "
        "`status` shows the open ones."
    ),
    StageRefusal.TWO_PLAYERS: N_("A match is for two players. For more, use `system knockout`."),
    StageRefusal.NOT_FOR_TEAMS: N_(
        "Knock-outs, sections, groups and playoffs are only for events without teams."
    ),
    StageRefusal.ALREADY_A_BRACKET: N_(
        "`top-cut`, `groups` and `playoff` follow a Swiss or a round robin, and not a knock-out."
    ),
    StageRefusal.DRAW_IS_FIXED: N_(
        "The draw is fixed: a bracket, a round robin and the sections cannot be rearranged."
    ),
    StageRefusal.SURE_TO_REDRAW: N_(
        "Later games were paired on this result. If the match gets another winner, the loser's "
        "later games stop counting, and the winner plays those matches afresh. Change it?"
    ),
}
