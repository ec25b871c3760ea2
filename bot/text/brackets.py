"""Brackets, sections and groups in plain words."""

from bot.text.i18n import _, listed, sentences
from bot.text.standings import points_text
from core.bracket_sheets import is_void
from core.brackets import NOBODY, Bracket, Pace, Part, Slot, Terms, Tie
from core.crosstable import Crosstable


def pool_name(section: str, group: int = 0) -> str:
    return " · ".join(filter(None, [section, _("Group {n}", n=group) if group else ""]))


def round_name(slot: Slot, depth: int, terms: Terms) -> str:
    match slot.part:
        case Part.FINAL:
            return _("Final")
        case Part.SECOND_FINAL:
            return _("Second final")
        case Part.THIRD_PLACE:
            return _("For third place")
        case Part.LOSERS:
            return _("Losers' round {n}", n=slot.step)
    if terms.double:
        return _("Winners' round {n}", n=slot.step)
    names = {1: _("Semi-finals"), 2: _("Quarter-finals")}
    return names.get(depth - slot.step) or _("Last {n}", n=2 ** (depth - slot.step + 1))


def seat_name(table: Crosstable, bracket: Bracket, tie: Tie, seat: int) -> str:
    """The player, or the match that will give one."""
    player, source = tie.players[seat], tie.slot.sources[seat]
    if player is not None:
        return table.players[player - 1].name if player else _("Bye")
    earlier = bracket.ties[source.match - 1]
    if source.loser:
        return _("Loser of match {n}", n=earlier.number)
    if earlier.is_bye:
        return seat_name(table, bracket, earlier, earlier.players.index(None))
    return _("Winner of match {n}", n=earlier.number)


def seat_score(table: Crosstable, tie: Tie, seat: int) -> str:
    """Such as `1 (1½)`, with the points of the games that settled a level match in brackets."""
    if not any(game.halves for game in tie.games):
        return ""
    normal, *others = (tie.halves(tie.players[seat], pace) * table.scale.draw for pace in Pace)
    settled = any(game.halves and game.pace is not Pace.NORMAL for game in tie.games)
    return points_text(normal) + (f" ({points_text(sum(others))})" if settled else "")


def tie_text(table: Crosstable, bracket: Bracket, tie: Tie) -> str:
    """The winner is named first. Empty if there is nobody to speak of."""
    seats = (1, 0) if tie.players[0] == NOBODY or tie.players[1] == (tie.winner or -1) else (0, 1)
    one, other = (seat_name(table, bracket, tie, seat) for seat in seats)
    if tie.is_bye:
        return _("{who} has the bye.", who=one) if tie.winner else ""
    if tie.winner:
        text = _("Match {n}: {winner} beat {loser}.", n=tie.number, winner=one, loser=other)
    else:
        text = _(
            "Match {table}: {first} against {second}.", table=tie.number, first=one, second=other
        )
    return sentences(text, _scores(table, tie, seats))


def _scores(table: Crosstable, tie: Tie, seats: tuple[int, int]) -> str:
    parts = []
    for pace in Pace:
        if any(game.halves and game.pace is pace for game in tie.games):
            halves = (tie.halves(tie.players[seat], pace) for seat in seats)
            one, other = (points_text(each * table.scale.draw) for each in halves)
            score = _("{one} to {other}", one=one, other=other)
            named = {
                Pace.FAST: _("fast games {score}", score=score),
                Pace.DECIDER: _("deciding game {score}", score=score),
            }
            parts.append(named.get(pace, score))
    by_draw = tie.games and tie.games[-1].pace is Pace.DECIDER and tie.games[-1].halves == (1, 1)
    return sentences(
        _("Score: {score}.", score=listed(parts)) if parts else "",
        _("The draw won it for {Second}.") if by_draw else "",
    )


def rounds_text(table: Crosstable, bracket: Bracket, ties: list[Tie]) -> dict[str, list[str]]:
    """A sentence a match, under the name of each round."""
    rounds: dict[str, list[str]] = {}
    for tie in ties:
        if not is_void(tie) and (text := tie_text(table, bracket, tie)):
            rounds.setdefault(round_name(tie.slot, bracket.depth, bracket.terms), []).append(text)
    return rounds


def path_text(table: Crosstable, start: int) -> list[str]:
    """A player's matches, in order."""
    lines = []
    for bracket in (each for each in table.brackets if start in each.seeds):
        lines.append(_("Seed {n} in the bracket.", n=bracket.seeds.index(start) + 1))
        ties = [tie for tie in bracket.ties if start in tie.players]
        lines += [
            f"{name} · {text}"
            for name, texts in rounds_text(table, bracket, ties).items()
            for text in texts
        ]
    return lines
