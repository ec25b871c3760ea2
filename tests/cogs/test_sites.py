import json
from datetime import timedelta

import pytest

from bot.rehearsal.script import Performance, read_steps
from bot.sites.web import Offline
from core.sites import Site
from core.tournament.terms import Ground, Matter, Score
from testkit.sites import LINKS, Played

PLAYOK, BOARD = LINKS[Site.PLAYOK].page, LINKS[Site.PLAYSTRATEGY].page
OPEN = "https://playstrategy.org/api/challenge/open"


def serve(club, site=Site.PLAYOK, **details):
    for url, body in Played(**{"began": club.now, **details}).answers(site).items():
        club.sites.serve(url, body)


async def give_names(club, site=Site.PLAYOK):
    for name in ("ann", "dan"):
        await club.type(name, f"site name {site} {name.title()}88")


def matters(club):
    return [case.line.fact.matter for case in club.event.cases.values()]


@pytest.mark.parametrize("site", Site)
async def test_each_mismatch_is_named_and_a_fitting_link_stands_on_silence(club, site):
    await club.start_event(*(["game chess"] if site is Site.LICHESS else []))
    await give_names(club, site)
    await club.wait("1h")
    mismatches = {
        "sock played in the place of dan": {"black": "sock"},
        "sock played in the place of ann": {"red": "sock"},
        "wrong way round": {"red": "dan88", "black": "ann88"},
        "before this pairing": {"began": club.now - timedelta(days=1)},
        "after the round's end": {"began": club.now + timedelta(days=4)},
        "not finished": {"result": None},
        **({} if site is Site.PLAYOK else {"another game or variant": {"variant": True}}),
    }
    for words, details in mismatches.items():
        serve(club, site, **details)
        assert words in (await club.changes_nothing(club.type("ann", LINKS[site].page))).text
    serve(club, site)
    wrong = await club.changes_nothing(club.type("ann", f"report draw {LINKS[site].page}"))
    assert "another result" in wrong.text
    await club.type("ann", LINKS[site].page)
    await club.wait("13h")
    assert (club.game().score, club.game().decision.fact.ground) == ("1-0", Ground.UNANSWERED)


async def test_names_are_asked_for_once_and_a_link_serves_one_game(playing):
    serve(playing)
    assert "Are you ann88 on PlayOK?" in (await playing.thread_says("ann", PLAYOK)).text
    assert "if you are dan88 on PlayOK" in (await playing.thread_says("ann", "yes")).text
    await playing.press("dan", "That is my name there")
    await playing.restart()
    assert "On PlayOK you are dan88" in (await playing.type("dan", "site name")).text
    await playing.thread_says("dan", PLAYOK)
    assert playing.game().score is Score.RED_WINS
    assert "already been used" in (await playing.type(playing.seats(2)[0], PLAYOK)).text


@pytest.mark.parametrize("trick", ["second account", "renamed afterwards", "name squatted"])
async def test_a_game_that_the_opponent_may_not_have_played_never_stands_on_silence(club, trick):
    await club.open_event()
    await club.type("ann", "site name playstrategy ann88")
    if trick == "name squatted":
        await club.type("dan", "join site: dan88")
    if trick == "renamed afterwards":
        await club.type("dan", "site name playstrategy dan88")
    await club.wait(club.event.schedule[0])
    serve(club, Site.PLAYSTRATEGY, red="master")
    await club.wait("1h")
    if trick != "renamed afterwards":
        serve(club, Site.PLAYSTRATEGY)
    else:
        await club.type("ann", "site name playstrategy master")
    await club.type("ann", BOARD)
    await club.wait("13h")
    assert (club.game().score, matters(club)) == (None, [Matter.UNCONFIRMED])


async def test_a_site_that_is_down_leaves_the_link_as_evidence_without_its_secret(playing):
    assert "not answering" in (await playing.thread_says("ann", f"{BOARD}WXYZ")).text
    await playing.thread_says("ann", "report win")
    (report,) = playing.game().reports.values()
    assert (report.fact.evidence.link, report.fact.evidence.check) == (BOARD, None)


async def test_a_rehearsal_serves_a_file_to_judge_board_and_claim(playing, tmp_path):
    ((url, body),) = Played(playing.now, result=None).answers(Site.PLAYOK).items()
    (tmp_path / "game.txt").write_bytes(body)
    await Performance(playing, tmp_path).take(*read_steps([f"site {url} serves game.txt"]))
    assert "4 moves" in (await playing.type("zoe", "playok.com/p/?g=xq123")).text
    assert "Step 2 of 4" in (await playing.type("zoe", f"board 2 {PLAYOK}")).text
    linked = await playing.thread_says("ann", f"claim {PLAYOK}")
    assert linked.text == (await playing.thread_says("ann", f"claim\n{body.decode()}")).text


async def make_board(club, host="playstrategy.org"):
    seats = {f"urlP{n}": f"https://{host}/abcd1234?color=p{n}" for n in (1, 2)}
    club.sites.serve(OPEN, json.dumps({"challenge": {"id": "abcd1234"}, **seats}).encode())
    await club.thread_says("ann", "play site")
    assert not club.sites.requests
    return await club.press("dan", "Accept")


async def test_a_made_board_is_private_and_its_result_is_collected_after_a_restart(playing):
    told = await make_board(playing)
    ((_, form),) = playing.sites.requests
    assert (form["clock.limit"], form["clock.byoyomi"]) == ("600", "60")
    assert sum("color=p" in each.text for each in told) == 2
    assert not any("color=p" in each.text for each in told if each.place == playing.thread("ann"))
    (again,) = await playing.press("dan", "My link")
    assert again.only_for and "color=p2" in again.text
    await playing.restart()
    serve(playing, Site.PLAYSTRATEGY, red="", black="", result="0-1")
    assert "The site reports" in (await playing.wait("1m")).text
    await playing.wait("13h")
    assert (playing.game().score, len(playing.game().moves.plies)) == (Score.BLACK_WINS, 4)


@pytest.mark.parametrize("sly", ["ann", "dan"])
@pytest.mark.parametrize("answer", ["confirm", "report draw"])
async def test_whoever_takes_both_seats_cannot_give_themself_a_draw(playing, sly, answer):
    await make_board(playing)
    serve(playing, Site.PLAYSTRATEGY, red="", black="", result="1/2-1/2")
    await playing.wait("1m")
    await playing.thread_says(sly, answer)
    assert playing.game().score is None
    await playing.thread_says("dan" if sly == "ann" else "ann", answer)
    assert playing.game().score is Score.DRAW


async def test_a_chess_board_on_lichess_is_kept_for_the_two_accounts(club):
    await club.start_event("game chess", "clock 5m+3s")
    await give_names(club, Site.LICHESS)
    seats = {
        f"url{side}": f"https://lichess.org/abcd1234?color={side}" for side in ("White", "Black")
    }
    made = json.dumps({"id": "abcd1234", **seats}).encode()
    club.sites.serve("https://lichess.org/api/challenge/open", made)
    await club.thread_says("ann", "play site")
    told = await club.press("dan", "Accept")
    ((_, form),) = club.sites.requests
    assert (form["clock.limit"], form["clock.increment"]) == ("300", "3")
    assert form["users"] == "Ann88,Dan88"
    assert [each.only_for for each in told if "color=White" in each.text] == ["ann"]
    serve(club, Site.LICHESS)
    await club.wait("13h")
    assert (club.game().score, len(club.game().moves.plies)) == (Score.RED_WINS, 4)


@pytest.mark.parametrize(
    ("game", "id", "first", "moves"),
    [
        ("chess", "ch7", "White", "1. e4 e5 2. Nf3 Nc6"),
        ("gomoku", "gm7", "Black", "1. h8 h9 2. i8 i9"),
    ],
)
async def test_playok_gives_chess_and_gomoku_with_the_first_mover_in_place(
    club, game, id, first, moves
):
    await club.start_event(f"game {game}")
    await give_names(club)
    second = "Black" if first == "White" else "White"
    tags = {"Date": f"{club.now:%Y.%m.%d}", first: "ann88", second: "dan88", "Result": "0-1"}
    text = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    link = f"https://www.playok.com/p/?g={id}"
    club.sites.serve(f"{link}.txt", f"{text}\n{moves} 0-1\n".encode())
    await club.type("dan", link)
    await club.wait("13h")
    assert (club.game().score, len(club.game().moves.plies)) == (Score.BLACK_WINS, 4)


async def test_with_sites_turned_off_no_button_offers_one(club):
    assert any("Play on a site" in each.buttons for each in await club.start_event())
    club.sites = Offline()
    await club.restart()
    await club.thread_says("ann", "time tomorrow 8pm")
    (card,) = (each for each in club.messages if "Accept" in each.buttons)
    assert "Play here" in card.buttons and "Play on a site" not in card.buttons


async def test_a_board_elsewhere_is_not_passed_on(playing):
    told = await make_board(playing, "example.org")
    assert "could not make a board" in told.text
    assert "example.org" not in told.text


async def test_the_loser_cannot_get_a_report_in_before_the_board_is_collected(playing):
    await make_board(playing)
    await playing.thread_says("ann", "report win")
    serve(playing, Site.PLAYSTRATEGY, red="", black="", result="0-1")
    await playing.wait("1m")
    assert (playing.game().score, matters(playing)) == (None, [Matter.DISPUTE])


@pytest.mark.parametrize("sly", ["ann", "dan"])
async def test_a_collected_draw_confirms_nobodys_report(playing, sly):
    await make_board(playing)
    await playing.thread_says(sly, "report draw")
    serve(playing, Site.PLAYSTRATEGY, red="", black="", result="1/2-1/2")
    assert "The site reports" in (await playing.wait("1m")).text
    assert playing.game().score is None


async def test_a_player_at_a_made_board_is_not_counted_out(playing):
    await make_board(playing)
    await playing.thread_says("ann", "dropped")
    await playing.wait("20m")
    assert (playing.game().score, matters(playing)) == (None, [Matter.DISCONNECT])


async def test_a_board_that_nobody_joins_is_given_up_at_no_cost(playing):
    await make_board(playing)
    await playing.restart("25h")
    assert "stopped looking" in (await playing.wait("1m")).text
    assert playing.game().score is None


async def test_a_site_name_is_erased_with_its_member(club):
    await club.type("ann", "site name playok ann88")
    await club.type("ann", "erase me")
    await club.type("ann", "yes")
    await club.restart()
    assert "ann88" not in (await club.type("ann", "site name")).text
