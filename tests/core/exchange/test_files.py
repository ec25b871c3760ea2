import csv
import io
import zipfile
from dataclasses import replace

import pytest

from core.crosstable import Outcome, System, TeamRow
from core.exchange import roster
from core.exchange.roster import RosterError, Row, read_roster
from core.exchange.sheets import csv_bytes, xlsx_bytes
from core.exchange.trf_lines import TrfError, TrfProblem
from core.exchange.trf_reader import read_trf
from core.exchange.trf_writer import write_trf
from testkit.events import history, table_of, with_player

TABLE = with_player(table_of("2r1 U", "1b0 3r=", "U 2b=", planned_rounds=3), 2, name="李小明")
TRF = write_trf(TABLE)


@pytest.mark.parametrize("details", [{}, {"win_points": 2}, {"system": System.ROUND_ROBIN}])
def test_an_event_survives_trf(details):
    table = history(9, 5, seed=2, tidy=True, forbidden=frozenset([frozenset([1, 9])]), **details)
    assert read_trf(write_trf(table).encode()) == table


@pytest.mark.parametrize(
    "data",
    [
        TRF.replace("\n", "\r").encode(),
        TRF.replace("\n", "\r\n").encode("utf-8-sig"),
        TRF.encode("utf-16"),
        TRF.replace("李小明      ", "李小明").encode(),  # padded by bytes
        f"### a comment\n\n{TRF}\n112 Arbiter\n".replace("0000 - U", "     - U").encode(),
        TRF.replace("142", "XXR").replace(" w 1", " w W").replace(" b 0", " b L").encode(),
    ],
)
def test_trf_as_real_files_come(data):
    assert read_trf(data) == TABLE


def test_a_bye_entered_for_the_next_round_keeps_that_player_out_of_it():
    table = read_trf(TRF.replace("0000 - U\n", "0000 - U  0000 - H\n").encode())
    assert (table.rounds_paired, [p.available for p in table.players]) == (2, [False, True, True])


def test_whoever_has_left_is_still_out_after_an_export():
    table = with_player(TABLE, 3, available=False)
    assert read_trf(write_trf(table).encode()) == table


@pytest.mark.parametrize("date", ["1985/03/20", "20.03.1985", "1985      "])
def test_a_birth_year_is_read_from_a_date_in_either_order(date):
    lines = (f"{x[:69]}{date}{x[79:]}" if x.startswith("001") else x for x in TRF.splitlines())
    assert read_trf("\n".join(lines).encode()).players[0].values == {"born": 1985}


def test_a_name_cannot_break_the_columns():
    table = with_player(TABLE, 1, name="a\nb" + "c" * 60)
    assert read_trf(write_trf(table).encode()).players[0] == replace(
        TABLE.players[0], name="a b" + "c" * 30
    )


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("001 ", "002 ", "NO_PLAYERS"),
        ("001    2", "001    1", "REPEATED_PLAYER"),
        ("001    2", "001    x", "BAD_NUMBER"),
        ("   2 w 1", "   9 w 1", "UNKNOWN_PLAYER"),
        ("   1 b 0", "   1 b 1", "ONE_SIDED"),
        ("   1 b 0", "   1 w 0", "ONE_SIDED"),
        ("   2 w 1", "2 w 1", "BAD_ROUND"),
        ("142 3", "162  W 4.0", "ODD_SCORING"),
        ("142 3", "162  W 2.0    D 0.5", "ODD_SCORING"),
        ("142 3", "XXS WW=3 BW=2", "ODD_SCORING"),
        ("142 3", "BBL 1.0", "ODD_SCORING"),
        ("142 3", "299        -1.0   2    1", "ODD_SCORING"),
        pytest.param("- U\n", "- U" + "  0000 - Z" * 200 + "\n", "TOO_MANY_ROUNDS", id="rounds"),
        pytest.param(
            "142 3", "XXP " + " ".join(map(str, range(1, 999))), "TOO_MANY_FORBIDDEN", id="pairs"
        ),
    ],
)
def test_a_damaged_trf_is_refused(old, new, problem):
    with pytest.raises(TrfError) as caught:
        read_trf(TRF.replace(old, new).encode())
    assert caught.value.problem is TrfProblem[problem]


def test_a_name_that_looks_like_a_formula_stays_text():
    rows = [["name", "points"], ["=1+1", -1.5], ["@x", None]]
    written = list(csv.reader(io.StringIO(csv_bytes(rows).decode("utf-8-sig"))))
    assert written == [["name", "points"], ["'=1+1", "-1.5"], ["'@x", ""]]
    with zipfile.ZipFile(io.BytesIO(xlsx_bytes(rows))) as book:
        assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(
    "data",
    [
        "name,region,rating\n李小明,湖北省武汉市,1800\nAnn Lee,,\n".encode(),
        "姓名,地区,等级分\r\n李小明,湖北省武汉市,1800\r\nAnn Lee,,\r\n".encode("gbk"),
        "Rating\tNotes\tName\tRegion\n1,800\tx\t李小明\t湖北省武汉市\n-\t\tAnn Lee\n".encode(
            "utf-16"
        ),
        "name,region,rating\n李小明,湖北省武汉市,1.800E+03\nAnn Lee,,NaN\n".encode(),
        b"sep=;\nSpring Cup;;\n\n Name ;Club;Elo\n"
        + "李小明;湖北省武汉市;1800,0\n;;\nAnn  Lee;;N/A\nTotal;;1800".encode(),
    ],
)
def test_a_roster_as_spreadsheets_save_it(data):
    assert read_roster(data) == [Row("李小明", "湖北省武汉市", rating=1800), Row("Ann Lee")]


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        ("ann\nbob", "NO_NAME_COLUMN", 0),
        ("name\n", "NO_PLAYERS", 0),
        ("name,player\na,b", "TWO_COLUMNS", 1),
        ("name,rating\nann,1500\n,1600", "NO_NAME", 3),
        ("name,rating\nLee, Ann,1500", "EXTRA_CELLS", 2),
        ("name,rating\nann,strong", "BAD_NUMBER", 2),
        ("name,discord\nann,1.23457E+17", "BAD_ID", 2),
        ("name,discord\nann,123456789012345000", "BAD_ID", 2),
    ],
)
def test_a_doubtful_roster_names_its_line(text, problem, line):
    with pytest.raises(RosterError) as caught:
        read_roster(text.encode())
    assert (caught.value.problem, caught.value.line) == (roster.RosterProblem[problem], line)


def player_lines(trf, change):
    return "\n".join(change(x) if x.startswith("001") else x for x in trf.splitlines()).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize("name", ["李明", "欧阳小明子", "Müller, J", "北京 2"])
@pytest.mark.parametrize("rounds", [0, 2])
def test_a_name_padded_by_bytes_needs_no_points_column(name, encoding, rounds):
    table = with_player(history(4, rounds, seed=1, tidy=True), 2, name=name)
    trf = player_lines(write_trf(table), lambda line: line[:80] + " " * 9 + line[89:]).decode()
    by_bytes = name.encode(encoding).ljust(33).decode(encoding)
    assert read_trf(trf.replace(name.ljust(33), by_bytes).encode()) == table


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize("dropped", ["013", "310"])
def test_a_team_name_padded_by_bytes_loses_no_member(encoding, dropped):
    teams = (TeamRow(1, "北京象棋队", (1, 2)), TeamRow(2, "South", (3, 4)))
    trf = write_trf(table_of("", "", "", "", teams=teams)).replace(f"\n{dropped}", "\n###")
    by_bytes = "北京象棋队".encode(encoding).ljust(32).decode(encoding)
    assert read_trf(trf.replace("北京象棋队".ljust(32), by_bytes).encode()).teams == teams


def test_a_team_with_a_bye_entered_for_the_next_round_is_left_out_of_it():
    trf = write_trf(table_of("", "", teams=(TeamRow(1, "North", (1,)), TeamRow(2, "South", (2,)))))
    teams = read_trf(f"{trf}240 H 001    2".encode()).teams
    assert [team.available for team in teams] == [True, False]


@pytest.mark.parametrize("padding", ["  0000 - Z" * 2, "  0000 -  ", " " * 10 + "  0000 - H"])
def test_rounds_to_come_that_say_nothing_keep_nobody_out(padding):
    assert read_trf(player_lines(TRF, lambda line: line + padding)) == TABLE


@pytest.mark.parametrize("line", ["162  W 1.0    P 0.5", "BBU 0.5", "XXS PAB=0.5"])
def test_a_bye_declared_as_a_draw_scores_a_draw(line):
    table = read_trf(f"{TRF}{line}".encode())
    assert table.players[0].cells[1].outcome is Outcome.DRAWN_BYE
    assert read_trf(write_trf(table).encode()) == table


@pytest.mark.parametrize("line", ["BBW 2.0\nBBD 1.0", "XXS WW=2 BW=2 WD=1 BD=1"])
def test_two_points_a_win_as_other_programs_declare_it(line):
    assert read_trf(f"{TRF}{line}".encode()).win_points == 2


def test_two_points_a_win_as_shown_by_a_points_column_that_lags():
    trf = write_trf(replace(TABLE, win_points=2)).replace("162", "###").replace(" 3.0", " 2,0")
    assert read_trf(trf.encode()).win_points == 2
