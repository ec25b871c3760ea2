"""A command lands on the game that its sender meant, and a doubtful loss is asked about."""

import pytest

from bot.rehearsal import File
from core.tournament.terms import Score, Topic

FOUR = ("ann", "bob", "cat", "dan")
RECORD = "1. C2=5 H8+7 2. H2+3 R9=8"


@pytest.fixture
async def two_games(club):
    """ann has Red against cat in the Cup and against eve in the Plate."""
    await club.start_event("rounds 2", players=FOUR)
    await club.type("organiser", "event create Plate 2026-01-09")
    await club.type("organiser", "event set rounds 1 event: Plate")
    for name in ("ann", "eve"):
        await club.type(name, "join")
    await club.type("organiser", "event start event: Plate")
    await club.type("organiser", "yes")
    return [journal.state.games[1] for journal in club.bot.store.events()]


async def casual_game(club, red="ann", black="zed"):
    await club.type(red, f"play @{black}")
    await club.thread_says(black, "accept")
    return club.bot.store.casual_games()[-1].state.games[1]


@pytest.mark.parametrize("answer", ["2", "２", "#2", "第二局"])
async def test_two_games_are_offered_and_a_number_picks_one(club, two_games, answer):
    offer = await club.changes_nothing(club.type("ann", "time tomorrow 8pm"))
    assert "1. Against cat · Cup" in offer.text
    assert "2. Against eve · Plate" in offer.text
    for no_choice in ("3", "yes"):
        assert "Which game" in (await club.type("ann", no_choice)).text
    await club.type("ann", answer)
    assert [Topic.TIME in game.questions for game in two_games] == [False, True]


async def test_a_button_picks_a_game_and_the_report_keeps_its_file(club, two_games):
    await club.type("ann", "report loss", where="dm", files=[File("game.txt", RECORD.encode())])
    asked = await club.press("ann", "1. Against cat · Cup · Round 1, board 1")
    assert "Against cat" in asked.text
    assert two_games[0].score is None
    await club.press("ann", "Yes")
    assert [game.score for game in two_games] == [Score.BLACK_WINS, None]
    assert len(two_games[0].moves.plies) == 4


async def test_a_form_stays_with_the_game_that_was_picked(club, two_games):
    await club.slash("ann", "/report")
    await club.press("ann", "2. Against eve · Plate · Round 1, board 1")
    await club.fill("ann", RECORD + " 1-0")
    assert [bool(game.reports) for game in two_games] == [False, True]


async def test_only_the_game_that_fits_is_taken(club, two_games):
    await club.type("eve", "time now")
    await club.type("ann", "accept", where="dm")
    await club.type("ann", "here", where="dm")
    assert [len(game.sitting.present) for game in two_games] == [0, 1]


async def test_accept_and_confirm_each_find_their_own_question(club, two_games):
    await club.type("eve", "time tomorrow 8pm")
    await club.thread_says("cat", "report draw")
    await club.type("ann", "accept")
    assert [game.score for game in two_games] == [None, None]
    await club.type("ann", "confirm")
    assert [game.score for game in two_games] == [Score.DRAW, None]
    assert "Nothing is waiting" in (await club.type("ann", "accept")).text


async def test_a_repeated_report_does_not_slide_on_to_the_other_game(club, two_games):
    await club.type("ann", "report win event: Cup")
    assert "Which game" in (await club.type("ann", "report win")).text
    assert not two_games[1].reports


async def test_the_buttons_of_an_old_question_do_nothing_to_a_newer_one(club, two_games):
    (old,) = await club.type("ann", "resign event: Cup")
    (offer,) = await club.type("ann", "resign")
    await club.type("ann", "resign event: Plate")
    assert "lapsed" in (await club.press("ann", "Yes", on=old)).text
    lapsed = await club.press("ann", "1. Against cat · Cup · Round 1, board 1", on=offer)
    assert "lapsed" in lapsed.text
    assert [game.score for game in two_games] == [None, None]


async def test_a_choice_offered_by_dm_is_not_finished_in_public(club, two_games):
    await club.type("ann", "referee he had help", where="dm")
    await club.type("ann", "1")
    assert not club.event.cases
    await club.type("ann", "1", where="dm")
    assert [case.line.fact.private for case in club.event.cases.values()] == [True]


async def test_events_are_offered_in_the_same_way(club, two_games):
    assert "2. Plate" in (await club.type("ann", "me")).text
    assert "against eve" in (await club.type("ann", "2")).text


async def test_two_open_rounds_are_two_candidates(club):
    await club.start_event(players=FOUR)
    first = club.game()
    await club.type("organiser", "event publish")
    await club.type("organiser", "yes")
    assert "Round 2" in (await club.slash("ann", "/report result: win")).text
    await club.type("ann", "1")
    assert [bool(game.reports) for game in (first, *club.event.round_games(2))] == [1, 0, 0]


async def test_a_late_report_is_not_taken_for_the_next_rounds_game(club):
    await club.start_event("rounds 2", players=FOUR)
    for loser in ("cat", "bob"):
        await club.thread_says(loser, "report loss")
    await club.type("organiser", "event publish")
    assert "Round 2" in (await club.changes_nothing(club.type("ann", "I won"))).text


async def test_a_casual_win_is_not_taken_for_the_events_game(playing):
    await casual_game(playing)
    await playing.thread_says("zed", "resign")
    assert "Against dan" in (await playing.type("ann", "I won", where="dm")).text
    assert not playing.game().reports


async def test_a_move_by_dm_goes_to_the_game_where_it_is_their_turn(playing):
    await playing.play_here()
    casual = await casual_game(playing)
    assert "Which game" in (await playing.type("ann", "C2=5", where="dm")).text
    await playing.type("ann", "2", where="dm")
    await playing.type("ann", "H2+3", where="dm")
    assert [g.play.moves.plies for g in (casual, playing.game())] == [["h2e2"], ["h0g2"]]


@pytest.mark.parametrize(("answer", "score"), [("confirm", Score.RED_WINS), ("decline", None)])
async def test_a_witness_answers_from_anywhere(playing, answer, score):
    await playing.type("wit", "witness 1")
    for name in playing.seats():
        await playing.thread_says(name, "accept")
    await playing.thread_says("ann", "report win")
    await playing.type("wit", answer, where="dm")
    assert (playing.game().score, len(playing.event.cases)) == (score, score is None)


@pytest.mark.parametrize("yes", ["yes", "是", "确认", "confirm"])
async def test_resigning_before_the_game_names_it_and_asks(playing, yes):
    assert "Against dan · Cup" in (await playing.thread_says("ann", "resign")).text
    assert playing.game().score is None
    await playing.thread_says("ann", yes)
    assert playing.game().score is Score.BLACK_WINS


async def test_only_a_plain_loss_in_the_games_own_thread_is_not_asked_about(playing):
    await playing.begin()
    questions = ("resign?", "认输？", "i lost?", "report loss?", "report 0-1 ?!", "resign ❓")
    for where, texts in (("thread", questions), ("dm", ("resign", "我输了")), (None, ("i lost",))):
        for text in texts:
            assert "dan · Cup" in (await playing.type("ann", text, where=where)).text, text
            await playing.type("ann", "yes?", where=where)
            assert playing.game().score is None, text
    await playing.thread_says("ann", "resign")
    assert playing.game().score is Score.BLACK_WINS


@pytest.mark.parametrize(
    ("who", "text"),
    [
        ("ann", "time tomorrow 8pm?"),
        ("ann", "请假？"),
        ("referee", "ref result 1 1-0 is that right?"),
        ("referee", "ref for ann skip?"),
        ("organiser", "event pause?"),
        ("organiser", "setup zone: Asia/Shanghai?"),
    ],
)
async def test_a_question_mark_changes_nothing_until_the_yes(playing, who, text):
    def written():
        return sum(
            line.actor == playing.account(who) for j in playing.bot.store for line in j.lines
        )

    await playing.type(who, "status")
    before = written()
    await playing.type(who, text)
    assert written() == before
    await playing.type(who, "yes")
    assert written() > before


async def test_a_question_mark_may_belong_to_a_lookup_a_link_or_a_statement(playing):
    assert "Board 1" in (await playing.type("ann", "pairings?")).text
    await playing.thread_says("bob", "referee may he do that?")
    assert len(playing.event.cases) == 1
    await playing.thread_says("ann", "report loss https://example.com/game?id=3")
    assert playing.game().score is Score.BLACK_WINS


async def test_a_yes_that_may_be_for_the_opponents_offer_does_not_resign(playing):
    await playing.play_here()
    await playing.thread_says("ann", "resign?")
    await playing.thread_says("dan", "draw")
    assert "Resign this game" in (await playing.thread_says("ann", "yes")).text
    await playing.thread_says("ann", "accept")
    assert playing.game().score is Score.DRAW


async def test_a_question_is_dropped_by_playing_on_and_is_not_answered_in_another_thread(playing):
    await playing.play_here()
    await playing.thread_says("ann", "resign?")
    await playing.moves(["C2=5"])
    await playing.thread_says("ann", "yes")
    board = playing.thread("ann")
    casual = await casual_game(playing)
    await playing.type("ann", "resign?", where=board)
    await playing.type("ann", "yes", where=playing.thread("zed"))
    assert (playing.game().score, casual.score) == (None, None)


async def test_a_confirm_that_could_answer_two_things_answers_neither(playing):
    await playing.thread_says("dan", "report win")
    await playing.type("ann", "skip?")
    assert "Two things" in (await playing.changes_nothing(playing.type("ann", "confirm"))).text
    assert "you lost" in (await playing.type("ann", "accept")).text
    await playing.type("ann", "confirm")
    assert playing.game().score is Score.BLACK_WINS


async def test_leaving_names_the_game_that_it_loses(playing):
    assert "Against dan" in (await playing.type("ann", "leave I am ill", where="dm")).text


@pytest.mark.parametrize("text", ["他认输了", "對手認輸了。", "My opponent resigned"])
async def test_the_opponents_resignation_is_a_report_of_a_win(playing, text):
    assert "a win for ann" in (await playing.thread_says("ann", text)).text


@pytest.mark.parametrize("text", ["黑方已经认输", "dan resigned", "he wants to resign"])
async def test_the_winner_is_never_told_to_resign(playing, text):
    hint = (await playing.thread_says("ann", text)).text
    assert "`report" in hint or "`报告" in hint
    assert not ("`resign`" in hint or "`认输`" in hint)
