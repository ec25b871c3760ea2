import pytest

from bot.rehearsal import File
from core.exchange.trf_reader import read_trf
from core.standings.teams import team_standings
from core.tournament.formats import format_of
from core.tournament.state import Phase
from core.tournament.terms import Matter, Score


async def form_teams(club, teams, size, *settings):
    """Team a is a1, a2 and so on, captained by a1. Ratings fall by team and by board."""
    await club.open_event(*settings, players=())
    for index, team in enumerate(teams):
        members = [f"{team}{board}" for board in range(1, size + 1)]
        for board, member in enumerate(members):
            await club.type(member, f"join rating: {2000 - 10 * index - 100 * board}")
        await club.type(members[0], f"team create Club {team}")
        await club.type(members[0], f"team add {' '.join(reversed(members))}")
        for member in members[1:]:
            await club.type(member, "team accept")


def playing_for(club, team):
    games = club.event.round_games(club.event.round)
    return [name for game in games for name in club.seats(game.board) if name[0] == team]


async def win_by_name(club):
    """Whoever is earlier in the alphabet wins."""
    for game in club.event.round_games(club.event.round):
        if not game.score:
            await club.thread_says(max(club.seats(game.board)), "report loss")


async def test_a_ten_team_swiss(club):
    await form_teams(club, "abcdefghij", 5, "boards 4")
    refused = await club.changes_nothing(club.type("a1", "team lineup a2, a1, a3, a5"))
    assert "a1 sits above a2" in refused.text
    assert "Only the team's captain" in (await club.type("a2", "team lineup a1")).text
    await club.type("a1", "team lineup a1, a2, a3, a5")
    await club.type("b1", "team lineup b1 b2 b3")
    published = await club.wait(club.event.schedule[0])
    assert "Match 1: Club a against Club f." in published.text
    assert [club.seats(n) for n in (1, 2, 3, 4)] == [
        ("a1", "f1"),
        ("f2", "a2"),
        ("a3", "f3"),
        ("f4", "a5"),
    ]
    assert "g4 wins against an empty board" in published.text

    await club.reach_the_agreed_time(1)
    await club.thread_says("f1", "here")
    await club.wait("16m")
    assert club.game(1).score is Score.RED_FORFEITS
    await win_by_name(club)
    card = await club.type("a1", "team card")
    assert "Result: 3–1" in card.text
    assert card[0].files[0].data.startswith(b"\x89PNG")

    await club.type("f1", "team sign")
    await club.type("a1", "team dispute board 1 was played on the site")
    await club.wait(club.event.schedule[1])
    (case,) = club.event.cases.values()
    assert (club.event.round, case.line.fact.matter) == (1, Matter.CARD)
    assert "played on the site" in (await club.type("referee", "ref queue")).text
    corrected = await club.type("referee", "ref result 1 1-0 the site shows it")
    assert "Result: 4–0" in corrected.text
    await club.type("referee", f"ref decide {case.line.seq} uphold corrected")
    assert (club.event.round, playing_for(club, "a")) == (2, ["a1", "a2", "a3", "a4"])

    for captain in ("a1", "f1"):
        await club.type(captain, "team sign 1 round: 1")
    await club.type("referee", "ref approve")
    assert "Signed by both" in (await club.type("a2", "team card 1 round: 1")).text

    for _ in range(2):
        await win_by_name(club)
        final = await club.wait(club.event.schedule[club.event.round])
    assert club.event.phase is Phase.FINISHED
    assert "Place 1: Club a, match points 6 (game points 12" in final.text
    assert "Best on board 1: a1" in final.text
    files = {
        file.name: file.data for file in (await club.type("organiser", "event export"))[0].files
    }
    matches, ranked = team_standings(read_trf(files["event.trf"]))
    assert (ranked[0].start, ranked[0].points) == (1, 6)
    assert sum(team.values["game-points"] for team in matches.players) == 5 * 4 * 3
    assert "Club j" in files["bulletin.html"].decode()


GUIDE_GRID = ["1 1 1 = 1", "0 1 1 = 1", "0 = 1 = 1", "0 = = 0 =", "0 0 0 0 0"]


async def test_a_five_a_side_scheveningen_gives_the_corrected_grid(club):
    await form_teams(club, "ab", 5, "boards 5", "system scheveningen")
    for round in range(5):
        await club.wait(club.event.schedule[round])
        for board in range(1, 6):
            a, b = sorted(club.seats(board))
            assert (club.seats(board)[0] == a) == (round % 2 == 0)
            result = GUIDE_GRID[int(a[1]) - 1].split()[int(b[1]) - 1]
            await club.thread_says(a, "report " + {"1": "win", "0": "loss", "=": "draw"}[result])
            await club.thread_says(b, "confirm")
    (table,) = await club.type("a1", "standings")
    assert "Totals for Club b: b1 4, b2 2, b3 1½, b4 3½, b5 1½." in table.text
    assert "a1: 4½ in all" in table.text
    assert table.text.count("points 1 (game points 12½") == 2
    assert [file.name for file in table.files] == ["standings-1.png", "grid.png"]


async def test_colours_reverse_in_the_return_match(club):
    await form_teams(club, "ab", 2, "boards 2", "system double-round-robin")
    await club.wait(club.event.schedule[0])
    first = [club.seats(1), club.seats(2)]
    await club.finish_round()
    assert [club.seats(1), club.seats(2)] == [seats[::-1] for seats in first]


async def test_a_teams_bye_is_a_match_win_in_a_swiss(club):
    await form_teams(club, "abcde", 1, "boards 1")
    assert "Club e has the bye" in (await club.wait(club.event.schedule[0])).text
    assert "Place 1: Club e, match points 2" in (await club.type("a1", "standings")).text


async def test_the_captain_orders_equals_only(club):
    await form_teams(club, "a", 2, "boards 3")
    for name in ("x", "y"):
        await club.type(name, "join")
        await club.type("a1", f"team add {name}")
        await club.type(name, "team accept")
    assert "a2 sits above x" in (await club.type("a1", "team order a1 x a2 y")).text
    assert "a1, a2, y, x" in (await club.type("a1", "team order a1 a2 y x")).text


@pytest.mark.parametrize(("fixed", "joins"), [("yes", False), ("no", True)])
async def test_only_an_open_roster_takes_players_after_the_start(club, fixed, joins):
    await form_teams(club, "abcd", 1, "boards 1", "rounds 2", f"fixed-roster {fixed}")
    await club.wait(club.event.schedule[0])
    await club.type("organiser", "event add Newcomer rating: 2500")
    await club.type("a1", "team add Newcomer")
    await club.type("referee", "ref for Newcomer team accept")
    assert (format_of(club.event).teams.lineup(club.event, club.event.teams[1], 2) == [5]) is joins


async def test_a_team_mate_who_referees_cannot_rule_on_the_match(club):
    await form_teams(club, "ab", 1, "boards 1", "system round-robin")
    await club.type("referee", "join")
    await club.type("a1", "team add referee")
    await club.type("referee", "team accept")
    await club.wait(club.event.schedule[0])
    assert "own game" in (await club.type("referee", "ref result 1 1-0 we won")).text


async def test_teams_can_be_imported(club):
    await club.open_event("boards 2", players=())
    roster = File("teams.csv", "姓名,队伍\n甲,湖北\n乙,广东\n丙,湖北\n".encode("gbk"))
    await club.type("organiser", "event import", files=[roster])
    assert {t.name: t.roster for t in club.event.teams.values()} == {"湖北": (1, 3), "广东": (2,)}
