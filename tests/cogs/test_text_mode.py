"""A `piaoyi` event as its players run it: plain Chinese in, short text out, and nothing pressed."""

import re
from datetime import timedelta

from core.tournament.state import Phase
from core.tournament.terms import Ground, Score

PLAYERS = ("阿明", "阿芳", "阿强", "阿华", "阿丽", "阿军", "阿兰", "阿平", "阿东", "阿梅")
ME = PLAYERS[0]
# Red mates with two cannons. Dictation has misheard some moves, which a yes then confirms.
MATE = ("跑八平五", "足1进1", "炮五进寺", "卒1进1", "那我炮二进二", "卒9近1", "炮二平五")
TIMES = ("明天晚上八点", "明晚八点行吗", "咱们明天晚上8点下吧")
YESES = ("好的", "没问题", "行")


async def open_event(club):
    await club.type("organiser", "初始化 时区：北京 裁判：@Referee")
    await club.type("organiser", "创建赛事 飘逸杯 1月2日 预设：piaoyi")
    for name in PLAYERS:
        await club.type(name, "我想参加比赛")
    await club.wait(club.event.schedule[0])


async def mean(club, member, words, thread):
    """Whatever the bot puts back as a question gets a yes."""
    replies = await club.type(member, words, where=thread)
    if any("确定" in each.buttons for each in replies):
        replies = await club.type(member, "对", where=thread)
    return replies


async def play_live(club, red, black, thread):
    await mean(club, red, "就在这里下吧", thread)
    await mean(club, black, "好", thread)
    for ply, move in enumerate(MATE):
        if ply == 3:
            assert "还有" in (await club.type(black, "我还剩多少时间", where=thread)).text
            found = await club.type(black, "我的车在哪", where=thread)
            assert found.text == "路和线都从黑方这边数。\n黑方棋子：车在1路1线、9路1线。"
        told = await mean(club, (red, black)[ply % 2], move, thread)
        if ply == 0:
            assert told.text == f"红方炮八平五。\n该@{black}走，还剩10分钟。"


async def play_my_game(club, round):
    game = club.event.by_account[club.account(ME)].games[round]
    (red, black), thread = club.seats(game.board), club.thread(ME)
    await mean(club, red, TIMES[round % 3], thread)
    await mean(club, black, YESES[round % 3], thread)
    await mean(club, "老李", "我来鉴台", thread)
    for player in (red, black):
        await mean(club, player, "可以", thread)
    await club.wait(game.sitting.time - timedelta(minutes=5))
    for player in (red, black):
        await mean(club, player, "我来了", thread)
    if round == 5:
        await play_live(club, red, black, thread)
    else:
        await mean(club, red, "这盘我赢了", thread)
        await mean(club, black, "没错", thread)
    ground = Ground.BOARD if round == 5 else Ground.CONFIRMED
    assert (game.score, game.decision.fact.ground) == (Score.RED_WINS, ground)
    return red == ME


async def test_nine_rounds_and_a_live_game_by_plain_words_alone(club):
    await open_event(club)
    points = 0
    for round in range(1, 10):
        points += await play_my_game(club, round)
        for game in list(club.event.open_games.values()):
            loser = club.seats(game.board)[1]
            await mean(club, "referee", f"判{loser}负，超时了", club.thread(loser))
        assert not club.event.open_games
        await club.wait(club.event.schedule[round])
    await club.wait("2d")
    assert club.event.phase is Phase.FINISHED
    assert f"积分{points}" in (await club.type(ME, "我排第几名")).text.replace(" ", "")

    said = [each for each in club.history if each.from_bot]
    assert not any(each.edited or each.deleted or each.choices for each in said)
    assert not any(file.name.endswith((".png", ".gif")) for each in said for file in each.files)
    assert not any(re.search(r"[a-i]\d[a-i]\d|理解为", each.text) for each in said)
    for each in said:
        lines = each.text.splitlines()
        assert len(lines) == len(set(lines)), each.text


async def test_text_mode_can_change_mid_event_and_leaves_private_answers_to_the_member(club):
    await open_event(club)
    assert not (await club.type(ME, "对阵"))[0].files
    assert (await club.type(ME, "对阵", where="dm"))[0].files
    await club.type(ME, "我用读屏", where="dm")
    assert not (await club.type(ME, "对阵", where="dm"))[0].files
    await club.type("organiser", "赛事设置 读屏模式 关")
    assert (await club.type(PLAYERS[1], "对阵"))[0].files
