"""Why a player got their opponent and their colour, and why a round cannot be paired."""

from dataclasses import replace

from bot.text.formats import FORMAT_WORDS
from bot.text.i18n import N_, _, sentences
from bot.text.moves import side_name
from bot.text.standings import points_text
from core.crosstable import Cell, Crosstable, Outcome
from core.pairing import Engine, PairingOptions, Relaxation
from core.pairing.card_colours import ColourRule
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
_COLOUR_RULES = {
    ColourRule.FEWER_REDS: N_("{who} has {First}, having had it less often."),
    ColourRule.LAST_COLOURS: N_("{who} has {First}, by the colours of the latest rounds."),
    ColourRule.NUMBERS: N_(
        "Their colours were alike, so {who} has {First}: the lower number does if the two add up "
        "to an odd number, and otherwise the higher."
    ),
    ColourRule.HIGHER_SCORER: N_(
        "{who} has {First}: in the last three rounds the higher scorer's colours "
        "are balanced first."
    ),
}


def explain_dead_end(relaxation: Relaxation) -> str:
    return _(_RELAXATIONS[relaxation])


def explain_pairing(
    table: Crosstable, round: int, start: int, options: PairingOptions | None = None
) -> list[str]:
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
            available=p.cells[round - 1].outcome not in (Outcome.ABSENT, Outcome.HALF_BYE),
        )
        for p in table.players
    )
    before = replace(table, players=earlier)
    field = {each.start: each for each in candidates(before)}
    own, other = field[start], field[cell.opponent]
    meeting = _(
        "In round {round}, with {points}, they were paired with {who}, who had {theirs}.",
        round=round,
        who=players[other.start].name,
        points=points_text(own.score * table.scale.draw),
        theirs=points_text(other.score * table.scale.draw),
    )
    by_cards = options and options.engine is Engine.CXA and round > 1
    if options and by_cards and (steps := _by_cards(before, options, start, cell)):
        return [sentences(meeting, *steps)]
    floated = _(
        "Not everyone could be paired on equal scores; the gaps were kept as small as possible."
    )
    return [
        sentences(meeting, floated * (own.score != other.score), _colour(own, other, cell.side))
    ]


def _by_cards(before: Crosstable, options: PairingOptions, start: int, cell: Cell) -> list[str]:
    """The rule book's steps. None if they lead elsewhere, as they may after a correction."""
    from core.pairing.cards import Way, step_for  # its matching library is slow to import

    step = step_for(before, options, start)
    seats = (start, cell.opponent) if cell.side is Side.RED else (cell.opponent, start)
    if step is None or step.seats != seats:
        return []
    ways = {
        Way.OPPOSITE: N_(
            "{picker} was first in order, and took {opponent}, the head of the other row."
        ),
        Way.NEXT: N_(
            "{picker} was first in order, could not meet the head of the other row, "
            "and took {opponent}."
        ),
        Way.SAME_ROW: N_(
            "{picker} was first in order, had nobody in the other row, "
            "and took {opponent} from their own."
        ),
        Way.UNDONE: N_(
            "{picker} was first in order. Their first choice was undone, so as to pair the group "
            "better, and they took {opponent}."
        ),
    }
    names = {player.start: player.name for player in before.players}
    picker, floated = names[step.picker.start], step.picker.score > step.opponent.score
    return [
        _("{who} had floated down from a higher score group.", who=picker) * floated,
        _(ways[step.way], picker=picker, opponent=names[step.opponent.start]),
        _(_COLOUR_RULES[step.colour_rule], who=names[step.red.start]),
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
