"""The outside files that were once misread or refused, each with its right value."""

import json
import re

import pytest

from bot.games import kit_for
from core.chess import records as chess
from core.chess.endings import Course
from core.exchange.roster import RosterError, RosterProblem, read_roster
from core.exchange.trf_reader import read_report
from core.exchange.trf_teams import TeamBye
from core.games import GameKind, Terms
from core.gomoku import records as gomoku
from core.pairing import Engine, PairingOptions, pair_round
from core.sides import BLACK, RED, Result
from core.standings import Unplayed, standings
from core.standings.teams import team_standings
from core.xiangqi.records import read_game
from core.xiangqi.squares import iccs


@pytest.fixture
def read(shared_data):
    return lambda name: (shared_data / "faults" / "files" / name).read_bytes()


def test_xiangqi_records(read):
    rows = map(json.loads, read("index.jsonl").splitlines())
    found = [(r["command"], re.match(r"moves (.*?); board ([\w/]+)", r["right"])) for r in rows]
    expected = {command.split()[2]: right.groups() for command, right in found if right}
    assert len(expected) >= 7
    for name, right in expected.items():
        record = read_game(read(name))
        assert (" ".join(map(iccs, record.moves)), record.board().fen().split()[0]) == right
    record = read_game(read("xq_playstrategy.sgf"))
    assert (record.red, record.black, record.result) == ("ann", "ben", Result.BLACK_WINS)
    record = read_game(read("xq_fen_after_moves.txt"))
    assert (len(record.moves), "/R1BAKABNR w" in record.start_fen) == (4, True)


@pytest.mark.parametrize(
    ("name", "plies", "board"),
    [
        ("semicolon_silent", 3, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR"),
        ("semicolon", 6, "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R"),
        ("ep_glued", 6, "rnbqkb1r/pp2pppp/3p1n2/8/8/8/PPPP1PPP/RNBQKBNR"),
        ("gb18030", 5, "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R"),
    ],
)
def test_chess_records(read, name, plies, board):
    moves = chess.read_game(read(f"chess_{name}.pgn"))[0]
    assert (len(moves.plies), Course(moves).board.board_fen()) == (plies, board)


def test_p1_and_p2_are_checked(read):
    terms = Terms(names={RED: ("alice",), BLACK: ("bob",)})
    assert kit_for(GameKind.CHESS).read(read("chess_p1_p2.pgn"), terms).colours_swapped


@pytest.mark.parametrize("name", ["gomoku.psq", "gomoku.sgf", "gomoku_rif.xml"])
def test_gomoku_records(read, name):
    moves = gomoku.read_game(read(name))[0]
    assert (moves.line, moves.by_board) == ("h8 a15 i8 a14 j8 a13 k8 a12 l8", Result.RED_WINS)


@pytest.mark.parametrize(
    ("name", "engine", "pairs"),
    [
        ("individual_all_013", "default", ((2, 1), (4, 3), (6, 5))),
        ("individual_one_013", "default", ((2, 1), (4, 3), (6, 5))),
        ("individual_two_013_round1", "default", ((1, 4), (5, 2), (3, 6))),
        ("xxa", "fide", ((1, 3), (4, 2), (5, 7), (8, 6))),
        ("xxc_black1", "fide", ((3, 1), (2, 4))),
    ],
)
def test_pairings(read, name, engine, pairs):
    table = read_report(read(f"trf_{name}.trf")).table
    assert not table.teams
    assert pair_round(table, PairingOptions(engine=Engine(engine))).pairs == pairs


def points(trf):
    return [
        each.points for each in sorted(standings(read_report(trf).table), key=lambda s: s.start)
    ]


def test_byes(read):
    assert points(read("trf_half_point_U.trf")) == [1, 1, 0, 0, 0.5]
    table = read_report(read("trf_bye_counts_zero.trf")).table
    ranked = standings(table, ["buchholz"], Unplayed.BYE_ZERO)
    assert {s.start: s.tiebreaks["buchholz"] for s in ranked if s.start > 3} == {4: 1.5, 5: 0}
    second = team_standings(read_report(read("trf_team_bye.trf"), TeamBye.DRAW).table)[1][1]
    assert (second.start, second.points, second.tiebreaks["game-points"]) == (3, 1, 1)


def test_three_points_a_win(read):
    assert points(read("trf_points_310.trf")) == [7, 5, 6, 6, 6, 6]


def test_rosters(read):
    def names(file):
        return [row.name for row in read_roster(read(f"roster_{file}.csv"))]

    assert names("name_surname") == ["Ann Lee", "Ben Ode"]
    assert names("last_first") == ["Ann Lee", "Ben Lee", "Cai Wu"]
    first = read_roster(read("roster_rtg_fed.csv"))[0]
    assert (first.name, first.rating, first.region) == ("Lee, Ann", 2100, "North")
    with pytest.raises(RosterError) as caught:
        names("unclosed_quote")
    assert (caught.value.problem, caught.value.line) == (RosterProblem.OPEN_QUOTE, 2)
