"""Why a player got their opponent and their colour, and why a round cannot be paired."""

from dataclasses import replace

from bot.text.formats import FORMAT_WORDS
from bot.text.i18n import N_, _, sentences
from bot.text.moves import side_name
from bot.text.standings import points_text
from core.crosstable import Crosstable, Outcome
from core.pairing import Relaxation
from core.pairing.history import ABSOLUTE, Candidate, candidates
from core.sides import Side

_RELAXATIONS = {
    Relaxation.NOT_DUTCH: N_(
        "The Dutch system has no legal pairing for this round, but the default engine has one."
    ),
    Relaxation.SECOND_BYE: N_("No pairing is possible unless someone has a second bye."),
    Relaxation.FORBIDDEN_PAIR: N_("No pairing is possible unless a forbidden pair meets."),
    Relaxation.REMATCH: N_("No pairing is possible unless two players meet again."),
}


def explain_dead_end(relaxation: Relaxation) -> str:
    return _(_RELAXATIONS[relaxation])


def explain_pairing(table: Crosstable, round: int, start: int) -> list[str]:
    """From the results as they stand now, which a later correction may have changed."""
    players = {player.start: player for player in table.players}
    cell = players[start].cells[round - 1]
    if (schedule := FORMAT_WORDS[table.system].schedule) is not None:
        return [_(schedule)] if schedule else []
    if cell.outcome is Outcome.BYE:
        return [
            _("The bye of round {round} went to the lowest scorer who could have it.", round=round)
        ]
    if cell.opponent is None or cell.side is None:
        return []
    earlier = tuple(
        replace(
            p,
            cells=p.cells[: round - 1],
            available=p.cells[round - 1].outcome is not Outcome.ABSENT,
        )
        for p in table.players
    )
    field = {each.start: each for each in candidates(replace(table, players=earlier))}
    own, other = field[start], field[cell.opponent]
    meeting = _(
        "In round {round}, with {points}, they were paired with {who}, who had {theirs}.",
        round=round,
        who=players[other.start].name,
        points=points_text(own.score * table.win_points / 2),
        theirs=points_text(other.score * table.win_points / 2),
    )
    floated = _(
        "Not everyone could be paired on equal scores; the gaps were kept as small as possible."
    )
    return [
        sentences(meeting, floated * (own.score != other.score), _colour(own, other, cell.side))
    ]


def _colour(own: Candidate, other: Candidate, side: Side) -> str:
    colour = side_name(side)
    if own.due is None and other.due is None:
        return _("{colour} came by the board's number, as neither had played.", colour=colour)
    if own.due is not side:
        return _(
            "They had {colour} because the opponent's claim to the other was better.", colour=colour
        )
    if own.strength == ABSOLUTE:
        return _("They had to have {colour}, to keep within the colour limits.", colour=colour)
    return _("They were due {colour}, and had it.", colour=colour)
