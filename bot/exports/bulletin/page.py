"""The bulletin's web page. Its text is complete without the script, which adds the boards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.exports.bulletin.grid_replay import grid_replay_of, grid_script_data
from bot.exports.bulletin.replay import Replay, artwork, data_url, replay_of, script_data
from bot.exports.bulletin.rounds import FORFEITS, Encounter, Games, encounters
from bot.exports.bulletin.teams import team_lines
from bot.games import Kit
from bot.pictures.brackets import draw_bracket
from bot.text.brackets import pool_name, rounds_text
from bot.text.deciders import deciding_keys, marked_tiebreaks
from bot.text.i18n import N_, _, current_language, listed
from bot.text.moves import side_name
from bot.text.positions import describe_position
from bot.text.standings import points_text, tiebreak_name
from bot.text.tiebreaks import tiebreak_meaning
from core.bracket_sheets import sheets_of
from core.brackets import Bracket
from core.crosstable import Cell, Crosstable, Outcome, Player
from core.games import Moves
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
    "flip": N_("{Second} at the bottom"),
    "tiebreaks": N_(
        "Those level on points are placed by these, in turn. "
        "A boxed value put its player above the next."
    ),
    "decided": N_("decided"),
    "opponent": N_("Opponent"),
    "round": N_("Round"),
    "game": N_("Replay"),
    "to_standings": N_("Back to the standings"),
    "western": N_("Figures on the pieces"),
    "position": N_("The position in words"),
    "keyboard": N_("The left and right arrow keys, Home and End also step through the game."),
}


MOST_SHEETS = 8  # pictures of one bracket; a larger one is given in words alone

GameKey = tuple[int, int]  # the round, and the start number of whoever moved first


@dataclass(frozen=True)
class Notes:
    """What the results do not say: that the event is unfinished, how games ended, who left."""

    status: str = ""
    endings: Mapping[GameKey, list[str]] = field(default_factory=dict)
    departures: Mapping[int, str] = field(default_factory=dict)  # by start number


class _Cell(NamedTuple):
    """One player's round. `game` is its id, if it has moves."""

    points: str
    against: str
    opponent: Player | None
    seat: str  # their colour, or why they had none
    game: str
    ending: str


@dataclass(frozen=True, slots=True)
class _Line:
    """A player's line in both tables, and their own view."""

    player: Player
    rank: int
    points: str
    tiebreaks: list[tuple[str, bool]]  # each value, and whether it put them above the next
    cells: list[_Cell]


@dataclass(frozen=True, slots=True)
class _Game:
    id: str
    red: str
    black: str
    score: str
    note: str
    replay: Replay | None
    ending: list[str]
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
    notes: Notes | None = None,
    other_games: tuple[Kit, Mapping[GameKey, Moves]] | None = None,
) -> str:
    """`games` are xiangqi. Any other game's moves come with its kit, as `other_games`."""
    notes, players = notes or Notes(), {player.start: player for player in table.players}
    replays, data = {key: replay_of(record) for key, record in games.items()}, script_data()
    if other_games and (kit := other_games[0]).piece_names():
        replays = {key: grid_replay_of(kit, moves) for key, moves in other_games[1].items()}
        data = grid_script_data(kit)
    deciders = deciding_keys(ranked)
    keys, team_keys = (list(each[0].tiebreaks) if each else [] for each in (ranked, ranked_teams))
    return _TEMPLATES.get_template("bulletin.html").render(
        language=current_language(),
        words={key: _(sentence) for key, sentence in _WORDS.items()},
        table=table,
        summary=summary,
        notes=notes,
        brackets=[
            (
                each.section,
                _bracket_pictures(table, each),
                rounds_text(table, each, list(each.ties)),
            )
            for each in table.brackets
        ],
        pools={each.start: pool_name(each.section, each.group) for each in ranked},
        teams=team_lines(table, ranked_teams),
        team_tiebreaks=[(tiebreak_name(key), tiebreak_meaning(key)) for key in team_keys],
        tiebreaks=[(tiebreak_name(key), tiebreak_meaning(key)) for key in keys],
        standings=[
            _Line(
                players[each.start],
                each.rank,
                points_text(each.points),
                marked_tiebreaks(each, deciders),
                list(_cells(table, players, players[each.start], replays, notes)),
            )
            for each in ranked
        ],
        rounds=[
            _round(table, games, round, replays, notes)
            for round in range(1, table.rounds_paired + 1)
        ],
        has_replays=bool(replays),
        artwork=artwork(current_language()) if games else None,
        script_data=data,
    )


def _bracket_pictures(table: Crosstable, bracket: Bracket) -> list[str]:
    sheets = list(sheets_of(bracket))
    pictures = (draw_bracket(table, bracket, spots, bracket.section) for spots in sheets)
    return [data_url("png", each.data) for each in pictures] if len(sheets) <= MOST_SHEETS else []


def _cells(
    table: Crosstable,
    players: Mapping[int, Player],
    player: Player,
    replays: Mapping[GameKey, Replay],
    notes: Notes,
) -> Iterator[_Cell]:
    for round, cell in enumerate(player.cells, 1):
        key = round, cell.opponent if cell.opponent and cell.side is BLACK else player.start
        opponent, against = players.get(cell.opponent or 0), _against(cell)
        seat = _("by forfeit") if cell.outcome in FORFEITS else cell.side and side_name(cell.side)
        yield _Cell(
            _scored(table, cell),
            against,
            opponent,
            seat or "" if opponent else against,
            _game_id(*key) if opponent and key in replays else "",
            "".join(notes.endings.get(key, [])[:1]) if opponent else "",
        )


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


def _round(
    table: Crosstable, games: Games, round: int, replays: Mapping[GameKey, Replay], notes: Notes
) -> _Round:
    byes = [player.name for player in table.players if player.cells[round - 1].outcome in _BYES]
    return _Round(
        _("Round {round}", round=round),
        [_game(table, game, replays, notes) for game in encounters(table, games, round)],
        _("Bye: {name}", name=listed(byes)) if byes else "",
    )


def _game(
    table: Crosstable, game: Encounter, replays: Mapping[GameKey, Replay], notes: Notes
) -> _Game:
    pending = game.cells[0].outcome is Outcome.PENDING
    key = game.round, game.red.start
    replay = replays.get(key)
    return _Game(
        _game_id(*key),
        game.red.name,
        game.black.name,
        "" if pending else "–".join(_scored(table, cell) for cell in game.cells),
        _("no result yet") if pending else _("by forfeit") if game.forfeited else "",
        replay,
        notes.endings.get(key, []),
        describe_position(game.record.board(0)) if game.record and replay and replay.start else [],
    )


def _game_id(round: int, red: int) -> str:
    return f"g{round}-{red}"
