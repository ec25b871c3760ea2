"""The settings that `event set` can change: each one's name, meaning and reader."""

import re
from datetime import time, timedelta
from enum import StrEnum
from importlib.util import find_spec
from typing import Any

from bot.chat.live import clock_text
from bot.commands.call import Call
from bot.commands.clocks import read_control
from bot.commands.options import Reader, number, one_of, period, yes_or_no
from bot.commands.spec import Option, local
from bot.commands.times import read_clock
from bot.gateway.markup import escape
from bot.text.choices import local_word
from bot.text.durations import duration_text
from bot.text.i18n import N_, _, listed
from bot.text.mistakes import MistakeError
from core.crosstable import System
from core.games import GameKind, Rules
from core.pairing import Engine, FirstRound
from core.standings import TIEBREAKS, UnknownTiebreakError, Unplayed, tiebreak_named
from core.tournament.regulations import MAX_ENTRANTS, MAX_ROUNDS, TimeControl

SHORTEST_ROUND = timedelta(minutes=10)


def member_of(kind: type[StrEnum]) -> Reader[Any]:
    return one_of({each: each.value for each in kind})


def tiebreak(call: Call, text: str) -> str:
    try:
        return tiebreak_named(text)
    except UnknownTiebreakError:
        raise MistakeError(
            _(
                "“{name}” is not a tie-break that I know, such as `buchholz` or `wins`.",
                name=escape(text[:60]),
            )
        ) from None


def _tiebreaks(call: Call, text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tiebreak(call, name) for name in re.findall(r"[^\s,，、]+", text)))


def _round_length(call: Call, text: str) -> timedelta:
    if (length := period(call, text)) < SHORTEST_ROUND:
        raise MistakeError(
            _("A round lasts at least {period}.", period=duration_text(SHORTEST_ROUND))
        )
    return length


def _setting(name: str, description: str, read: Reader[Any], chinese: str) -> Option:
    return Option(name, description, read, chinese=chinese)


def _game(call: Call, text: str) -> GameKind:
    kind: GameKind = member_of(GameKind)(call, text)
    if kind is GameKind.CHESS:
        _require_extra("chess", module="chess")
    return kind


def _engine(call: Call, text: str) -> Engine:
    engine: Engine = member_of(Engine)(call, text)
    if engine is Engine.FIDE:
        _require_extra("fide", module="gacrux")
    return engine


def _require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise MistakeError(_("Whoever hosts me has to install the `{extra}` extra.", extra=extra))


_count = number(1, 99)
GAME = Option(
    "game",
    N_("The game that is played"),
    _game,
    chinese="棋种 棋種",
    choices={kind.value: kind.value for kind in GameKind},
)

# A setting's name is its field's in `Regulations`, with hyphens.
REGULATIONS = (
    _setting("cap", N_("Places before the waiting list"), number(2, MAX_ENTRANTS), "名额 名額"),
    _setting(
        "signup-closes", N_("How long before round 1 signup closes"), period, "报名截止 報名截止"
    ),
    _setting("system", N_("The pairing system"), member_of(System), "赛制 賽制"),
    _setting("rounds", N_("The number of rounds"), number(1, MAX_ROUNDS), "轮数 輪數"),
    _setting("round-length", N_("How long a round lasts"), _round_length, "每轮时长 每輪時長"),
    _setting(
        "publish-at",
        N_("The hour at which rounds are published"),
        lambda call, text: read_clock(text),
        "公布时间 公布時間",
    ),
    _setting(
        "back-to-back",
        N_("Start each round as soon as the last ends"),
        yes_or_no,
        "连续比赛 連續比賽",
    ),
    _setting(
        "start-after",
        N_("Back to back: the time from pairings to play"),
        period,
        "开赛间隔 開賽間隔",
    ),
    _setting(
        "last-start",
        N_("How long before a round's end games must start"),
        period,
        "最迟开赛 最遲開賽",
    ),
    _setting(
        "hold", N_("How long the next round waits for open games"), period, "等待时限 等待時限"
    ),
    _setting(
        "review",
        N_("Pairings wait for an organiser to publish them"),
        yes_or_no,
        "审核对阵 審核對陣",
    ),
    _setting("boards", N_("Boards in a team match; 0 for no teams"), number(0, 12), "台数 台數"),
    _setting(
        "fixed-roster", N_("No player joins a team after the start"), yes_or_no, "固定名单 固定名單"
    ),
    _setting(
        "first-round", N_("How round 1 is paired"), member_of(FirstRound), "首轮编排 首輪編排"
    ),
    _setting("engine", N_("The Swiss pairing method"), _engine, "编排算法 編排演算法"),
    _setting(
        "regions-apart",
        N_("Rounds in which a region is kept apart"),
        number(0, MAX_ROUNDS),
        "地区回避 地區迴避",
    ),
    _setting("win-points", N_("Points for a win"), number(1, 2), "胜局得分 勝局得分"),
    _setting("tiebreaks", N_("The tie-breaks, in order"), _tiebreaks, "破同分"),
    _setting(
        "unplayed",
        N_("How unplayed rounds count in tie-breaks"),
        member_of(Unplayed),
        "未赛轮次 未賽輪次",
    ),
    GAME,
    _setting("clock", N_("The clock, such as 10m,1m/move"), read_control, "用时 用時"),
    _setting(
        "illegal-is-foul",
        N_("An illegal move in a thread is a foul"),
        yes_or_no,
        "违例判犯规 違例判犯規",
    ),
    _setting("rules", N_("The rules on repetition"), member_of(Rules), "棋规 棋規"),
    _setting(
        "move-limit", N_("Moves each without a capture, for a draw"), number(10, 200), "限着 限著"
    ),
    _setting("no-show", N_("The time to check in"), period, "迟到时限 遲到時限"),
    _setting(
        "disconnect", N_("The time to return from a disconnection"), period, "掉线时限 掉線時限"
    ),
    _setting("confirm-within", N_("The time to answer a report"), period, "确认时限 確認時限"),
    _setting(
        "record-required",
        N_("A report needs a record, link or screenshot"),
        yes_or_no,
        "须附棋谱 須附棋譜",
    ),
    _setting(
        "witness-required", N_("A game needs a witness or approval"), yes_or_no, "须有见证 須有見證"
    ),
    _setting(
        "forfeits-to-withdraw",
        N_("Forfeits in a row that withdraw; 0 for never"),
        number(0, 99),
        "弃权次数 棄權次數",
    ),
    _setting("fouls-to-lose", N_("Fouls that lose a game"), _count, "犯规次数 犯規次數"),
    _setting(
        "illegal-moves-to-lose", N_("Illegal moves that lose a game"), _count, "违例次数 違例次數"
    ),
    _setting("takebacks-to-lose", N_("Takebacks that lose a game"), _count, "悔棋次数 悔棋次數"),
    _setting(
        "false-claims-to-lose",
        N_("False move-limit claims that lose a game"),
        _count,
        "限着不实次数 限著不實次數",
    ),
    _setting("warnings-to-expel", N_("Serious warnings that expel"), _count, "警告次数 警告次數"),
    _setting("appeal-within", N_("The time to appeal"), period, "申诉时限 申訴時限"),
    _setting(
        "absent-appeal-within",
        N_("The time to appeal for someone who was absent"),
        period,
        "缺席申诉时限 缺席申訴時限",
    ),
    _setting(
        "grandmasters",
        N_("How many become Grandmasters"),
        number(0, 99),
        "特级大师人数 特級大師人數",
    ),
    _setting(
        "masters-percent",
        N_("The percentage that get a title"),
        number(0, 100),
        "大师比例 大師比例",
    ),
    _setting(
        "region-places",
        N_("How many places count for a region"),
        _count,
        "地区计分人数 地區計分人數",
    ),
    _setting(
        "region-mean-places",
        N_("For regions, a shared place counts as its mean"),
        yes_or_no,
        "并列取平均 並列取平均",
    ),
)


def field_of(setting: Option) -> str:
    return setting.name.replace("-", "_")


def shown(value: object) -> str:
    match value:
        case bool():
            return _("yes") if value else _("no")
        case timedelta():
            return duration_text(value)
        case time():
            return f"{value:%H:%M}"
        case TimeControl():
            return clock_text(value)
        case tuple():
            return listed(local(key, " ".join(TIEBREAKS[key].chinese)) for key in value)
        case StrEnum():
            return local_word(value)
    return escape(str(value))
