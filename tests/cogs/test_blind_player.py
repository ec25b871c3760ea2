"""A blind player's whole event: typed Chinese in, plain Chinese text out, and nothing pressed."""

import re
from datetime import timedelta

from bot.commands.typed import fold
from core.sides import BLACK, RED

ME = "阿明"
OTHERS = ("阿芳", "阿强", "阿华", "阿丽", "阿军", "阿兰", "阿平", "阿东", "阿梅", "阿海", "阿珍")
# Red mates with two cannons.
MATE = ("炮八平五", "卒1进1", "炮五进四", "卒1进1", "炮二进二", "卒9进1", "炮二平五")
RECORD = "1. 炮二平五 马8进7\n2. 马二进三 车9平8\n3. 车一平二 {}"
# A record that is reported twice goes to a referee.
ENDINGS = ("卒1进1", "卒3进1", "卒7进1", "卒9进1", "马2进1", "马2进3", "象3进5", "象7进5", "士4进5")


class Listener:
    """Keeps all that the bot says back to the player."""

    def __init__(self, club):
        self.club = club
        self.replies = []

    async def says(self, text, *expected, where="thread"):
        replies = await self.club.type(ME, text, where=where)
        # What calls on someone else is for them, and has the picture that they want.
        self.replies += [each for each in replies if set(each.pinged) <= {ME}]
        hears(replies, *expected)
        return replies

    @property
    def game(self):
        entrant = self.club.event.by_account[self.club.account(ME)]
        return entrant.games[self.club.event.round]

    @property
    def side(self):
        return RED if self.club.seats(self.game.board)[0] == ME else BLACK

    @property
    def opponent(self):
        return self.club.seats(self.game.board)[self.side is RED]

    @property
    def record(self):
        return RECORD.format(ENDINGS[self.club.event.round - 1])

    async def is_told(self, text, *expected):
        """The opponent types, and the player's screen reader reads out the notice."""
        replies = await self.club.thread_says(self.opponent, text)
        self.replies += [each for each in replies if ME in each.pinged]
        hears(replies, *expected)


def hears(replies, *expected):
    said = " ".join([replies.text, *(label for each in replies for label in each.buttons)])
    for words in expected:
        assert fold(words) in fold(said)


async def meet(me):
    colour = "红方" if me.side is RED else "黑方"
    await me.says("我的", f"你是{colour}，对手是{me.opponent}", "约时间", where="dm")
    if me.side is RED:
        await me.says("时间 明晚8点", f"{ME}提议")
        await me.is_told("同意", "已约定")
    else:
        await me.is_told("时间 明晚8点", f"{me.opponent}提议", "同意")
        await me.says("同意", "已约定")
    assert f"{me.game.sitting.time:%H:%M}" == "12:00"  # in Beijing, 8 in the evening
    hears(await me.club.wait(me.game.sitting.time - timedelta(minutes=5)), "请签到", "我到了")
    await me.is_told("到场", f"{me.opponent}已到场")
    await me.says("我到了", "双方均已到场", "报告")


async def play_in_the_thread(me):
    """Red wins."""
    await me.says("对弈", "每方用时10分钟")
    await me.is_told("同意", "对局开始")
    for ply, move in enumerate(MATE):
        if ply == 3:
            await look_around(me)
        if (ply % 2 == 0) == (me.side is RED):
            hears(await me.club.thread_says(ME, move), move)  # its board is for the opponent
        else:
            await me.is_told(move, move, "将死" if ply == len(MATE) - 1 else f"该@{ME}走")
    return me.side is RED


async def look_around(me):
    await me.says("棋盘", "红方棋子", "黑方棋子", "轮到黑方走棋")
    assert "卒" not in (await me.says("棋盘 红方", "红方棋子：帅在")).text
    await me.says("棋盘 五路", "红方炮", "黑方将")
    assert "炮八平五" not in (await me.says("棋盘 最近2步", "卒1进1", "炮五进四", "吃卒")).text


async def report_a_win(me):
    await me.says(f"报告 胜\n{me.record}", f"{ME}报告自己获胜", "棋谱共6着")
    await me.is_told("确认", f"{ME}胜{me.opponent}")
    assert len(me.game.moves.plies) == 6
    return True


async def confirm_a_loss(me):
    await me.is_told(f"报告 胜\n{me.record}", f"{me.opponent}报告自己获胜", "确认", "拒绝")
    await me.says("确认", f"{me.opponent}胜{ME}")
    return False


async def test_a_blind_player_gets_through_nine_rounds(club):
    await club.type("organiser", "初始化 时区：北京 裁判：@Referee")
    await club.type("organiser", "创建赛事 迎春杯 1月2日")
    me = Listener(club)
    await me.says("帮助", "报名", "纯文字", where=None)
    await me.says("设置 纯文字 是 私信 是", "纯文字：是", "私信抄送：是", where=None)
    await me.says("报名 地区：湖北", f"{ME}已报名参加迎春杯", where=None)
    await me.says("规程", "共9轮", "对手分", where="dm")
    for name in OTHERS:
        await club.type(name, "报名")
    await club.wait(club.event.schedule[0])

    points = 0
    for round, play in enumerate([play_in_the_thread, report_a_win, confirm_a_loss] * 3, 1):
        await me.says("对阵", f"第{round}轮对阵", f"第{me.game.board}台", ME, where=None)
        await meet(me)
        points += await play(me)
        await me.says("排名", f"{ME}，积分{points}", where="dm")
        await club.finish_round()

    await club.wait("2d")
    await me.says("排名", "最终名次", f"{ME}，积分{points}", where=None)
    await me.says("为什么", "第9轮：负于", where="dm")

    said = [each for each in club.messages if each.from_bot and each.only_for in (None, ME)]
    copies = [each for each in said if each.place.kind == "dm"]
    assert any("最终名次" in each.text for each in copies)
    assert [str(each) for each in (*me.replies, *copies) if has_picture(each)] == []
    assert all(file.alt for each in said for file in each.files if is_picture(file))
    assert {word for each in said for word in latin_words(each)} <= {"Asia", "Shanghai", "English"}


def is_picture(file):
    return file.name.endswith((".png", ".gif"))


def has_picture(message):
    return any(map(is_picture, message.files))


def latin_words(message):
    """Discord shows mentions and times in each reader's own language."""
    read_out = [message.content, *message.buttons, *(file.alt for file in message.files)]
    return re.findall("[a-zA-Z]{2,}", re.sub("<[^>]*>", "", " ".join(read_out)))
