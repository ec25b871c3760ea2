import json

import pytest

from bot.games.xiangqi import KIT
from bot.rehearsal import File
from core.games import Terms
from core.sides import Result
from core.tournament.terms import Matter, Score
from tests.cogs.games import MATE, PERPETUAL_CHECK, SHUFFLE

OPENING = "1. 炮二平五 马8进7\n2. 马二进三 车9平8"


def matters(club):
    return [case.line.fact.matter for case in club.event.cases.values()]


async def test_a_pasted_record_is_reported_and_confirmed(playing):
    (report,) = await playing.thread_says("ann", f"report win\n{OPENING}")
    assert (report.pinged, "horse" in report.files[0].alt) == (("dan",), True)
    await playing.press("dan", "Confirm")
    assert (playing.game().score, playing.game().moves.line) == (
        Score.RED_WINS,
        "h2e2 h9g7 h0g2 i9h9",
    )


async def test_a_form_takes_a_file_and_survives_a_restart(playing):
    await playing.press("dan", "I won")
    await playing.restart()
    await playing.fill("dan", files=[File("game.pgn", OPENING.encode("gbk"))])
    await playing.slash("ann", "/confirm")
    assert (playing.game().score, len(playing.game().moves.plies)) == (Score.BLACK_WINS, 4)


async def test_a_record_without_a_result_is_kept_while_the_player_is_asked(playing):
    await playing.say("ann", f"@bot judge {OPENING}", where="thread")
    paste = next(each for each in reversed(playing.messages) if each.author == "ann")
    assert "I have your record" in (await playing.menu("ann", "Report this record", paste)).text


async def test_an_illegal_record_is_refused_with_the_board_before_it(playing):
    (reply,) = await playing.changes_nothing(
        playing.type("ann", f"report win {OPENING} 3. 车一进五")
    )
    assert all(
        part in reply.text for part in ("Move 3, Red", "车一进五", "not a legal move", "b0, g2")
    )
    assert reply.files[0].name == "board.png"


async def test_a_record_over_the_limit_is_refused_unread(playing):
    big = File("game.pgn", b" " * 1_000_001)
    reply = await playing.changes_nothing(playing.type("ann", "report win", files=[big]))
    assert "limit of 1 MB" in reply.text


async def test_the_board_itself_can_give_the_result_or_contradict_it(playing):
    assert (
        "reports: Red wins" in (await playing.thread_says("ann", f"report {' '.join(MATE)}")).text
    )
    await playing.thread_says("dan", f"report win {' '.join(MATE)}")
    assert matters(playing) == [Matter.CONTRADICTION]


async def test_names_the_wrong_way_round_are_noticed(playing):
    await playing.thread_says("ann", f'report win\n[Red "Dan"]\n[Black "ann"]\n{OPENING}')
    assert matters(playing) == [Matter.COLOURS]


async def test_a_referee_settles_a_dispute_from_the_queue(playing):
    await playing.thread_says("ann", f"report win {OPENING}")
    await playing.thread_says("dan", "decline she resigned first")
    case = await playing.slash("referee", "/ref queue")
    assert all(part in case.text for part in ("she resigned first", "ann reports", "Timeline"))
    assert {"board.png", "game.pgn"} < {file.name for file in case[-1].files}
    await playing.press("referee", "Black wins")
    ruling = await playing.fill("referee", "the site shows it")
    (posted,) = [each for each in ruling if each.place.kind == "thread"]
    assert ("the site shows it" in posted.text, playing.game().score) == (True, Score.BLACK_WINS)
    assert "the site shows it" in (await playing.type("referee", "ref log")).text


async def test_a_claim_of_perpetual_check_wins_once_the_moves_are_confirmed(playing):
    (claim,) = await playing.thread_says("dan", f"claim {' '.join(PERPETUAL_CHECK)}")
    assert ("check" in claim.text, playing.game().score) == (True, None)
    await playing.thread_says("ann", "confirm")
    assert playing.game().score is Score.BLACK_WINS


async def test_an_early_claim_is_told_what_is_missing(playing):
    early = await playing.changes_nothing(playing.type("ann", f"claim {' '.join(SHUFFLE * 2)}"))
    assert "more move" in early.text


async def test_an_order_to_vary_is_followed_up_with_the_longer_record(playing):
    for cycles, score in ((3, None), (4, Score.DRAW)):
        await playing.thread_says("ann", f"claim {' '.join(SHUFFLE * cycles)}")
        await playing.thread_says("dan", "confirm")
        assert playing.game().score is score


async def test_judge_gives_anyone_the_same_ruling_and_the_game_can_be_stepped_through(club):
    (ruling,) = await club.type("zoe", f"judge {' '.join(PERPETUAL_CHECK)}")
    assert "25.1" in ruling.text
    await club.press("zoe", "Start")
    assert "Step 1 of 18" in (await club.press("zoe", "Forward")).text
    assert "Step 5 of 18" in (await club.type("zoe", "board 5")).text
    assert (await club.type("zoe", "board gif: yes"))[0].files[0].data.startswith(b"GIF")


def test_no_master_game_has_its_result_changed_by_a_report(shared_data):
    for line in (shared_data / "master-games.jsonl").read_text("utf-8").splitlines():
        game = json.loads(line)
        assert KIT.read(game["chinese"], Terms()).by_board in (None, Result(game["result"]))


async def test_a_report_says_how_the_board_ended_the_game(playing):
    await playing.thread_says("ann", "ironpawns")
    await playing.thread_says("dan", "accept")
    report = await playing.thread_says("dan", "report win i3i4 i6i5 i4i5")
    assert "iron pawn" in report.text


async def test_a_dispute_is_told_once_and_reaches_the_reporter(playing):
    await playing.thread_says("ann", "report win")
    (case,) = await playing.thread_says("dan", "拒绝 we drew")
    assert ("we drew" in case.text, case.pinged) == (True, ("ann",))


@pytest.mark.parametrize("command", ["report win", "claim", "judge", "board record:"])
async def test_the_sender_is_told_what_was_left_out_of_a_record(playing, command):
    replies = await playing.thread_says("ann", f"{command} C2=5 H8+7 1787")
    assert "I left out “1787”" in replies.text


async def test_what_was_left_out_is_told_once_the_result_is_given(playing):
    await playing.thread_says("ann", "report C2=5 H8+7 1787")
    assert "I left out “1787”" in (await playing.thread_says("ann", "report win")).text
