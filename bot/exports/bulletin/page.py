"""The bulletin's web page. Its text is complete without the script, which adds the boards."""

from collections.abc import Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.exports.bulletin.replay import Replay, artwork, replay_of, script_data
from bot.exports.bulletin.rounds import FORFEITS, Encounter, Games, encounters
from bot.exports.bulletin.teams import team_lines
from bot.text.brackets import pool_name, rounds_text
from bot.text.i18n import N_, _, current_language, listed
from bot.text.moves import side_name
from bot.text.positions import describe_position
from bot.text.standings import points_text, tiebreak_name, tiebreak_text
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.sides import BLACK
from core.standings import Standing

_TEMPLATES = Environment(
    loader=PackageLoader("assets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)
_BYES = (Outcome.BYE, Outcome.FULL_BYE, Outcome.HALF_BYE)
_WORDS = {
    "bulletin": N_("Bulletin"),
    "standings": N_("Standings"),
    "bracket": N_("Bracket"),
    "cross": N_("Cross table"),
    "rounds": N_("Results and games"),
    "rank": N_("Rank"),
    "start": N_("No."),
    "player": N_("Player"),
    "points": N_("Points"),
    "teams": N_("Teams"),
    "team": N_("Team"),
    "roster": N_("Board order"),
    "key": N_("Each round gives the points scored, the side played and the opponent's number."),
    "red_first": N_("{First} is named first. Open a game to go through its moves."),
    "moves": N_("Moves"),
    "first": N_("To start"),
    "back": N_("Step back"),
    "next": N_("Step on"),
    "last": N_("To end"),
    "flip": N_("Black at the bottom"),
    "western": N_("Figures on the pieces"),
    "position": N_("The position in words"),
    "keyboard": N_("The left and right arrow keys, Home and End also step through the game."),
}


@dataclass(frozen=True, slots=True)
class _Line:
    """A player's line in both tables."""

    player: Player
    rank: int
    points: str
    tiebreaks: list[str]
    cells: list[tuple[str, str, str]]  # points, against whom, and the game's id if it has moves


@dataclass(frozen=True, slots=True)
class _Game:
    id: str
    red: str
    black: str
    score: str
    note: str
    replay: Replay | None
    position: list[str]  # where the game did not start as usual


@dataclass(frozen=True, slots=True)
class _Round:
    title: str
    games: list[_Game]
    byes: str


def bulletin_html(
    table: Crosstable,
    ranked: list[Standing],
    games: Games,
    *,
    summary: Sequence[str],
    ranked_teams: Sequence[Standing] = (),
) -> str:
    players = {player.start: player for player in table.players}
    return _TEMPLATES.get_template("bulletin.html").render(
        language=current_language(),
        words={key: _(sentence) for key, sentence in _WORDS.items()},
        table=table,
        summary=summary,
        brackets=[(b.section, rounds_text(table, b, list(b.ties))) for b in table.brackets],
        pools={each.start: pool_name(each.section, each.group) for each in ranked},
        teams=team_lines(table, ranked_teams),
        team_tiebreaks=[tiebreak_name(key) for each in ranked_teams[:1] for key in each.tiebreaks],
        tiebreak_names=[tiebreak_name(key) for key in ranked[0].tiebreaks] if ranked else [],
        standings=[_line(table, games, players[each.start], each) for each in ranked],
        rounds=[_round(table, games, round) for round in range(1, table.rounds_paired + 1)],
        artwork=artwork(current_language()) if games else None,
        script_data=script_data(),
    )


def _line(table: Crosstable, games: Games, player: Player, standing: Standing) -> _Line:
    cells = []
    for round, cell in enumerate(player.cells, 1):
        red = cell.opponent if cell.opponent and cell.side is BLACK else player.start
        game = _game_id(round, red) if cell.opponent and (round, red) in games else ""
        cells.append((_scored(table, cell), _against(cell), game))
    tiebreaks = [tiebreak_text(key, value) for key, value in standing.tiebreaks.items()]
    return _Line(player, standing.rank, points_text(standing.points), tiebreaks, cells)


def _scored(table: Crosstable, cell: Cell) -> str:
    if cell.outcome is Outcome.PENDING:
        return "…"
    return points_text(table.points([cell]))


def _against(cell: Cell) -> str:
    if not cell.opponent:
        return _("had a bye") if cell.outcome.half_points else _("not paired")
    if cell.outcome in FORFEITS:
        return _("forfeit v {number}", number=cell.opponent)
    side = side_name(cell.side) if cell.side else ""
    return _("{side} v {number}", side=side, number=cell.opponent).strip()


def _round(table: Crosstable, games: Games, round: int) -> _Round:
    byes = [player.name for player in table.players if player.cells[round - 1].outcome in _BYES]
    return _Round(
        _("Round {round}", round=round),
        [_game(table, game) for game in encounters(table, games, round)],
        _("Bye: {name}", name=listed(byes)) if byes else "",
    )


def _game(table: Crosstable, game: Encounter) -> _Game:
    pending = game.cells[0].outcome is Outcome.PENDING
    replay = replay_of(game.record) if game.record else None
    return _Game(
        _game_id(game.round, game.red.start),
        game.red.name,
        game.black.name,
        "" if pending else "–".join(_scored(table, cell) for cell in game.cells),
        _("no result yet") if pending else _("by forfeit") if game.forfeited else "",
        replay,
        describe_position(game.record.board(0)) if game.record and replay and replay.start else [],
    )


def _game_id(round: int, red: int) -> str:
    return f"g{round}-{red}"
