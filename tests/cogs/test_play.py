from datetime import timedelta

import pytest

from bot.games import kit_for
from core.games import GameKind, Terms
from core.journal import Account, Actor, RefusedError
from core.sides import RED
from core.tournament.requests.live import PlayMove
from core.tournament.tables import crosstable
from core.tournament.terms import Ground, Score
from tests.cogs.games import MATE, PERPETUAL_CHECK, SHUFFLE


@pytest.fixture
async def live(playing):
    """Ann has Red against dan, in their thread."""
    await playing.play_here()
    return playing


async def test_a_game_played_to_mate_is_the_boards_result_and_record(live):
    last = await live.moves(MATE)
    assert (live.game().score, live.game().moves.plies) == (Score.RED_WINS, MATE)
    assert "Checkmate" in last.text


async def test_each_move_is_said_in_words_and_the_board_follows_unless_text_only(live):
    await live.type("ann", "settings text: yes")
    (to_dan,) = await live.say("ann", "@bot 走炮二平五", where="thread")
    (to_ann,) = await live.thread_says("dan", "b7b0")
    assert ("Red cannon from h2 to e2" in to_dan.text, to_dan.pinged) == (True, ("dan",))
    assert "It takes the" in to_ann.text
    assert (len(to_dan.files), len(to_ann.files)) == (1, 0)


async def test_a_move_can_be_picked_from_menus_but_not_from_old_ones(live):
    await live.slash("ann", "/move", where="thread")
    (options,) = await live.pick("ann", "cannon on h2")
    await live.pick("ann", "C2=5 (h2e2)")
    await live.thread_says("dan", "h9g7")
    stale = await live.changes_nothing(live.pick("ann", "C2=6 (h2d2)", on=options))
    assert "earlier position" in stale.text


async def test_a_named_move_is_not_taken_for_plain_words(live):
    await live.moves(["move 炮二平五", "move 炮8平5", "move 马二进三"])
    assert live.game().moves.line == "h2e2 h7e7 h0g2"


async def test_a_move_without_a_mention_gets_one_reminder(live):
    said = [await live.say(name, "h2e2", where="thread") for name in ("dan", "ann", "ann")]
    assert ["say it again" in replies.text for replies in said] == [False, True, False]


async def test_a_move_can_be_read_back_first(live):
    await live.type("ann", "settings readback: yes")
    question = await live.changes_nothing(live.thread_says("ann", "h2e2"))
    assert "cannon from h2 to e2" in question.text
    await live.thread_says("ann", "yes")
    assert live.game().moves.plies == ["h2e2"]


@pytest.mark.parametrize(
    ("member", "text"),
    [
        ("ann", "good luck"),
        ("ann", "move banana"),
        ("ann", "a0a5"),
        ("dan", "h9g7"),
        ("bob", "move h2e2"),
    ],
)
async def test_chat_illegal_moves_and_spectators_change_nothing(live, member, text):
    await live.changes_nothing(live.type(member, text, where=live.thread("ann")))


async def test_where_the_event_says_so_a_second_illegal_move_loses(club):
    await club.start_event("illegal-is-foul yes")
    await club.play_here()
    for text in ("move banana", "a0a5"):
        await club.thread_says("ann", text)
    assert club.game().score is None
    await club.thread_says("ann", "a0a5")
    assert club.game().score is Score.BLACK_WINS


@pytest.mark.parametrize(
    ("clock", "thinks", "then_has"),
    [("10m,1m/move", "10m30s", "1m"), ("5+3", "1m", "4m3s"), ("24h/move", "23h", "24h")],
)
async def test_the_clock(club, clock, thinks, then_has):
    await club.start_event(f"clock {clock}")
    await club.play_here()
    await club.wait(thinks)
    await club.moves(["h2e2", "h9g7"])
    warning = await club.wait(then_has)
    assert (club.game().score, "left" in warning.text, warning[0].pinged) == (None, True, ("ann",))
    await club.wait("3s")
    assert (club.game().score, club.game().decision.fact.ground) == (Score.BLACK_WINS, Ground.TIME)


async def test_time_used_is_kept_for_the_tiebreak(live):
    await live.wait("95s")
    await live.moves(["h2e2"])
    await live.thread_says("dan", "resign")
    assert crosstable(live.event).players[0].values["time-used"] == 95


async def test_a_restart_loses_no_move_and_no_clock_time(live):
    await live.moves(["h2e2", "h9g7"])
    await live.wait("4m")
    back = await live.restart("3h")
    assert "6 minutes left" in back.text
    await live.wait("6m59s")
    await live.moves(["h0g2"])
    assert (live.game().score, len(live.game().moves.plies)) == (None, 3)


async def submit_move(club, move, stamp, sent):
    game, outcome = club.game(), []

    async def send():
        request = PlayMove(game.number, game.play.moves, stamp, sent, move)
        try:
            await club.bot.ledger.submit(club.journal, request, Actor(Account(club.account("ann"))))
        except RefusedError as error:
            outcome.append(error.reason.name)

    await club.run(send())
    return outcome


@pytest.mark.parametrize(("sent", "score"), [(659, None), (661, Score.BLACK_WINS)])
async def test_a_move_sent_before_the_flag_fell_counts_though_handled_after(live, sent, score):
    began = live.now
    await live.wait("11m10s")
    assert live.game().score is Score.BLACK_WINS
    await submit_move(live, "h2e2", 1, began + timedelta(seconds=sent))
    assert live.game().score is score


async def test_a_repeated_or_late_message_never_plays_twice(live):
    await live.moves(["g3g4"])
    first = live.game().play.stamp
    await live.moves(["h9g7"])
    for stamp in (first, first + 1):
        assert await submit_move(live, "g4g5", stamp, live.now) == ["STALE_MOVE"]


async def test_a_referee_stops_the_clock_and_gives_extra_time(live):
    await live.type("referee", "ref clock 1 stop a question")
    await live.wait("2h")
    await live.type("referee", "ref time ann 5m,30s/move screen reader")
    again = await live.type("referee", "ref clock 1 start")
    assert "15 minutes left, then 1 minute 30 seconds a move" in again.text


async def test_a_pause_stops_the_clock(live):
    await live.type("organiser", "event pause")
    await live.wait("1d")
    assert "10 minutes left" in (await live.type("organiser", "event resume")).text


async def test_draw_offers_are_counted(live):
    await live.thread_says("ann", "draw")
    await live.moves(["h2e2", "h9g7"])
    assert "is a foul" in (await live.changes_nothing(live.thread_says("ann", "draw"))).text
    await live.thread_says("ann", "yes")
    await live.thread_says("dan", "draw")
    assert (live.game().score, len(live.event.penalties)) == (Score.DRAW, 1)


async def test_two_takebacks_are_allowed_and_a_third_is_not_asked_for(live):
    for _ in range(2):
        await live.moves(["h2e2", "h9g7"])
        await live.thread_says("ann", "takeback")
        await live.thread_says("dan", "accept")
        assert live.game().play.turn is RED
    await live.moves(["h2e2"])
    assert "would lose" in (await live.changes_nothing(live.thread_says("ann", "takeback"))).text


async def test_iron_pawns_open_the_game_and_moving_one_loses(playing):
    await playing.thread_says("ann", "ironpawns")
    await playing.thread_says("dan", "accept")
    await playing.play_here()
    assert "loses the game" in (await playing.changes_nothing(playing.moves(["i4i5"]))).text
    await playing.thread_says("ann", "yes")
    assert (playing.game().moves.line, playing.game().score) == ("i3i4 i6i5 i4i5", Score.BLACK_WINS)


async def test_perpetual_check_is_noticed_and_loses_only_when_claimed(live):
    assert "`claim` is now possible" in (await live.moves(PERPETUAL_CHECK)).text
    assert live.game().score is None
    await live.thread_says("dan", "claim")
    assert live.game().score is Score.BLACK_WINS


@pytest.mark.parametrize(("then", "score"), [(SHUFFLE, Score.DRAW), (["h2e2", "h9g7"], None)])
async def test_an_order_to_vary_gives_two_rounds(live, then, score):
    await live.moves(SHUFFLE * 3)
    assert "must vary" in (await live.thread_says("ann", "claim")).text
    await live.moves(then)
    assert live.game().score is score


async def test_the_move_limit_is_claimed_and_a_false_claim_is_a_foul(club):
    await club.start_event("move-limit 10")
    await club.play_here()
    await club.moves(SHUFFLE)
    await club.changes_nothing(club.thread_says("ann", "claim"))
    assert "false move-limit claim" in (await club.thread_says("ann", "claim limit")).text
    await club.moves(SHUFFLE * 4)
    await club.thread_says("dan", "claim limit")
    assert club.game().score is Score.DRAW


async def test_a_casual_game_stays_out_of_the_event(playing):
    await playing.type("ann", "play @zoe clock: 5m")
    await playing.thread_says("zoe", "accept")
    await playing.type("ann", "h2e2", where="dm")
    assert "Which game" in (await playing.type("ann", "resign", where="dm")).text
    await playing.restart()
    assert "zoe wins against ann" in (await playing.thread_says("ann", "resign")).text
    assert playing.game().score is None
    assert "Cup" in (await playing.thread_says("ann", "standings")).text
    await playing.wait("1h")
    assert playing.bot.store.casual_games() == []


@pytest.mark.parametrize(
    ("game", "moves", "first"),
    [
        ("chess", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#", "White"),
        ("gomoku", "h8 a1 h9 a2 h10 a3 h11 a4 h12", "Black"),
    ],
)
async def test_an_event_of_another_game(club, game, moves, first):
    assert f"ann has {first} against dan" in (await club.start_event(f"game {game}")).text
    await club.play_here()
    await club.moves(moves.split())
    red, _ = club.seats(2)
    await club.thread_says(red, f"report {first.lower()}-wins {moves} ")
    assert "already used" in club.messages[-1].text
    await club.type("referee", f"ref result 2 {first.lower()}-forfeits copied")
    assert [club.game(n).score for n in (1, 2)] == [Score.RED_WINS, Score.RED_FORFEITS]
    for _ in range(3):
        final = await club.finish_round()
    assert "Final standings" in final.text
    (games,) = [file for each in final for file in each.files if file.name == "games.pgn"]
    assert f'[{first} "ann"]' in games.data.decode()
    assert kit_for(GameKind(game)).read(games.data, Terms()).by_board == "1-0"
    assert "Red" not in " ".join(message.text for message in club.messages if message.from_bot)


async def test_an_event_of_any_other_game_takes_results_only(club):
    await club.start_event("game other")
    assert "results only" in (await club.changes_nothing(club.type("ann", "play"))).text
    await club.thread_says("ann", "report win (;GM[1];B[pd])")
    await club.thread_says("dan", "confirm")
    assert club.game().score is Score.RED_WINS
