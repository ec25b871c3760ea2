"""Scores, tie-breaks, and why a player has their place."""

import re
from collections.abc import Sequence

from bot.text.i18n import N_, _, current_voice, listed, sentences
from bot.text.names import Naming, local_name, translations
from core.crosstable import Crosstable, Outcome, Player, System
from core.standings import TIEBREAKS, Standing, Unplayed, separating_key, standings, tiebreak_named
from core.standings.orders import BOOK_ORDERS
from core.standings.ranking import POINTS
from core.standings.sheet import ScoreSheet

_PROPER_NAMES = {"buchholz": "Buchholz", "sonneborn berger": "Sonneborn-Berger"}

_PLACES = {  # by whether it is a team's, and whether it has tie-breaks
    (False, False): N_("Place {place}: {who}, points {points}."),
    (False, True): N_("Place {place}: {who}, points {points} ({tiebreaks})."),
    (True, False): N_("Place {place}: {who}, match points {points}."),
    (True, True): N_("Place {place}: {who}, match points {points} ({tiebreaks})."),
}


def tiebreak_name(key: str) -> str:
    if key == POINTS:
        return _("points")
    if translated := local_name(Naming.TIEBREAK, key):
        return translated
    name = key.replace("-", " ").replace("opponents", "opponents'")
    name = name.replace("black", current_voice().colours[1].lower())  # in gomoku, White is second
    for plain, proper in _PROPER_NAMES.items():
        name = name.replace(plain, proper)
    return name


def read_tiebreak(text: str) -> str:
    """The key of a tie-break named in any language, or `UnknownTiebreakError`."""
    return tiebreak_named(text, lambda key: translations(Naming.TIEBREAK, key))


def read_tiebreaks(text: str) -> tuple[str, ...]:
    """An order as it is typed. A clause of the rule book, such as 14.3.1, stands for its keys."""
    names = re.findall(r"[^\s,，、]+", text)
    keys = (BOOK_ORDERS.get(name.removeprefix("cxa-")) or [read_tiebreak(name)] for name in names)
    return tuple(dict.fromkeys(key for each in keys for key in each))


def points_text(points: float) -> str:
    whole, rest = divmod(points, 1)
    if rest == 0.5 and points > 0:
        return f"{int(whole) or ''}½"
    return f"{round(points, 2):.10g}"


def tiebreak_text(key: str, value: float) -> str:
    return "–" if TIEBREAKS[key].secret else points_text(value)


def standing_text(
    name: str, standing: Standing, shown: int | None = None, *, teams: bool = False
) -> str:
    """With so many of its tie-breaks. What `teams` score are match points."""
    values = list(standing.tiebreaks.items())[:shown]
    return _(
        _PLACES[teams, bool(values)],
        place=standing.rank,
        who=name,
        points=points_text(standing.points),
        tiebreaks=listed(f"{tiebreak_name(key)} {tiebreak_text(key, v)}" for key, v in values),
    )


def explain_standing(
    table: Crosstable, tiebreaks: Sequence[str], unplayed: Unplayed, start: int
) -> list[str]:
    return explain_place(
        table, around(standings(table, tiebreaks, unplayed), start), unplayed, start
    )


def around(ranked: Sequence[Standing], start: int) -> Sequence[Standing]:
    """A player's standing, between its neighbours."""
    index = next(i for i, each in enumerate(ranked) if each.start == start)
    return ranked[max(0, index - 1) : index + 2]


def explain_place(
    table: Crosstable, near: Sequence[Standing], unplayed: Unplayed, start: int
) -> list[str]:
    """For a table that is ranked already. `near` is what `around` gives."""
    players = {player.start: player for player in table.players}
    own = next(each for each in near if each.start == start)
    player = players[start]
    lines = [standing_text(player.name, own)]
    for round, part in enumerate(ScoreSheet(table, unplayed).parts[start]):
        counts = _("The opposition counts {value}.", value=points_text(part.opposition))
        lines.append(sentences(_round_text(player, players, round), counts))
    if not all(cell.outcome.was_played for cell in player.cells):
        lines.append(_convention(table.system, unplayed))
    for other in near:
        if other is not own:
            lines.append(_separation(own, other, players[other.start].name))
    return lines


def _round_text(player: Player, players: dict[int, Player], round: int) -> str:
    cell = player.cells[round]
    values = {"round": round + 1, "who": players[cell.opponent].name if cell.opponent else "–"}
    match cell.outcome:
        case Outcome.WIN:
            return _("Round {round}: beat {who}.", **values)
        case Outcome.DRAW:
            return _("Round {round}: drew with {who}.", **values)
        case Outcome.LOSS:
            return _("Round {round}: lost to {who}.", **values)
        case Outcome.FORFEIT_WIN:
            return _("Round {round}: won by forfeit against {who}.", **values)
        case Outcome.FORFEIT_LOSS:
            return _("Round {round}: forfeited to {who}.", **values)
        case Outcome.PENDING:
            return _("Round {round}: still open against {who}.", **values)
        case Outcome.HALF_BYE:
            return _("Round {round}: a half-point bye.", **values)
        case Outcome.ABSENT:
            return _("Round {round}: did not play.", **values)
    return _("Round {round}: a bye.", **values)


def _convention(system: System, unplayed: Unplayed) -> str:
    if system is not System.SWISS:
        return _("When all play all, a forfeit counts as played, and a free round adds nothing.")
    if unplayed is Unplayed.BYE_ZERO:
        return _("In this event a forfeit counts as played, and a bye adds nothing.")
    if unplayed is Unplayed.CXA:
        return _(
            "Under the Chinese rules a forfeit counts as played, "
            "and a bye as the lowest score among those with any points."
        )
    return _(
        "Under {rules} an unplayed round counts as a game against a dummy with one's own score, "
        "which the 2026 edition caps.",
        rules=unplayed.value.upper(),
    )


def _separation(own: Standing, other: Standing, name: str) -> str:
    if (key := separating_key(own, other)) is None:
        return _("Level with {who} on every key.", who=name)
    if own.rank < other.rank:
        return _("Ahead of {who} on {key}.", who=name, key=tiebreak_name(key))
    return _("Behind {who} on {key}.", who=name, key=tiebreak_name(key))
