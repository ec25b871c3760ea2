"""The settings that `event set` can change: each one's name, meaning and reader."""

from collections.abc import Callable
from datetime import time, timedelta
from enum import StrEnum
from importlib.util import find_spec
from typing import Any, TypeVar, cast

from bot.chat.live import clock_text
from bot.chat.stage_rules import sections_text
from bot.commands.call import Call
from bot.commands.clocks import read_control
from bot.commands.options import Reader, number, one_of, period, yes_or_no
from bot.commands.sections import read_sections
from bot.commands.spec import Option
from bot.commands.times import read_clock
from bot.gateway.markup import escape
from bot.text.durations import duration_text
from bot.text.i18n import N_, _, listed
from bot.text.mistakes import MistakeError
from bot.text.names import Naming, local_name, local_word
from bot.text.standings import read_tiebreak, read_tiebreaks
from core.crosstable import System
from core.games import GameKind, Rules
from core.pairing import Engine, FirstRound
from core.standings import UnknownTiebreakError, Unplayed
from core.tournament.regulations import MAX_ENTRANTS, MAX_ROUNDS, Section, TimeControl

T = TypeVar("T")

SHORTEST_ROUND = timedelta(minutes=10)


def member_of(kind: type[StrEnum]) -> Reader[Any]:
    return one_of({each: each.value for each in kind})


def tiebreak(call: Call, text: str) -> str:
    return _known(read_tiebreak, text)


def _tiebreaks(call: Call, text: str) -> tuple[str, ...]:
    return _known(read_tiebreaks, text)


def _known(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except UnknownTiebreakError as error:
        raise MistakeError(
            _(
                "“{name}” is not a tie-break that I know, such as `buchholz` or `wins`.",
                name=escape(error.name[:60]),
            )
        ) from None


def _round_length(call: Call, text: str) -> timedelta:
    if (length := period(call, text)) < SHORTEST_ROUND:
        raise MistakeError(
            _("A round lasts at least {period}.", period=duration_text(SHORTEST_ROUND))
        )
    return length


def _period_or_none(call: Call, text: str) -> timedelta:
    return timedelta(0) if text.strip() == "0" else period(call, text)


def _top_cut(call: Call, text: str) -> int:
    places: int = number(0, 256)(call, text)
    if places == 1:
        raise MistakeError(_("A knock-out needs at least two players."))
    return places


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
    choices={kind.value: kind.value for kind in GameKind},
)

# A setting's name is its field's in `Regulations`, with hyphens.
REGULATIONS = (
    Option("cap", N_("Places before the waiting list"), number(2, MAX_ENTRANTS)),
    Option("signup-closes", N_("How long before round 1 signup closes"), period),
    Option(
        "check-in", N_("How long the roll call before round 1 lasts; 0 for none"), _period_or_none
    ),
    Option("system", N_("The pairing system"), member_of(System)),
    Option("rounds", N_("The number of rounds"), number(1, MAX_ROUNDS)),
    Option("round-length", N_("How long a round lasts"), _round_length),
    Option(
        "publish-at",
        N_("The hour at which rounds are published"),
        lambda call, text: read_clock(text),
    ),
    Option(
        "back-to-back",
        N_("Start each round as soon as the last ends"),
        yes_or_no,
    ),
    Option(
        "start-after",
        N_("Back to back: the time from pairings to play"),
        period,
    ),
    Option(
        "last-start",
        N_("How long before a round's end games must start"),
        period,
    ),
    Option("hold", N_("How long the next round waits for open games"), period),
    Option(
        "review",
        N_("Pairings wait for an organiser to publish them"),
        yes_or_no,
    ),
    Option("text-mode", N_("Text mode for screen readers: short, with no pictures"), yes_or_no),
    Option("sections", N_("Sections by rating, such as Open, U1600"), read_sections),
    Option("groups", N_("Groups before the knock-out; 0 for none"), number(0, 64)),
    Option("top-cut", N_("How many go on to a knock-out; 0 for none"), _top_cut),
    Option("playoff", N_("A tie on points for first place is played off"), yes_or_no),
    Option("third-place", N_("A knock-out has a match for third place"), yes_or_no),
    Option("match-games", N_("The games in a knock-out match"), number(1, 12)),
    Option("fast-games", N_("Fast games in a level match, before the last"), number(0, 4)),
    Option("fast-clock", N_("Their clock; half the usual if not set"), read_control),
    Option("boards", N_("Boards in a team match; 0 for no teams"), number(0, 12)),
    Option("fixed-roster", N_("No player joins a team after the start"), yes_or_no),
    Option("first-round", N_("How round 1 is paired"), member_of(FirstRound)),
    Option("engine", N_("The Swiss pairing method"), _engine),
    Option(
        "regions-apart",
        N_("Rounds in which a region is kept apart"),
        number(0, MAX_ROUNDS),
    ),
    Option("half-byes", N_("Skipped rounds that score as draws, for each player"), number(0, 9)),
    Option("win-points", N_("Points for a win"), number(1, 3)),
    Option(
        "second-draw-points",
        N_("Points for a draw with the second move; 0 for the usual"),
        number(0, 2),
    ),
    Option("strike-leavers", N_("A round robin strikes out whoever leaves before half"), yes_or_no),
    Option("tiebreaks", N_("The tie-breaks, in order"), _tiebreaks),
    Option(
        "unplayed",
        N_("How unplayed rounds count in tie-breaks"),
        member_of(Unplayed),
    ),
    GAME,
    Option("clock", N_("The clock, such as 10m,1m/move"), read_control),
    Option(
        "illegal-is-foul",
        N_("An illegal move in a thread is a foul"),
        yes_or_no,
    ),
    Option("rules", N_("The rules on repetition"), member_of(Rules)),
    Option("move-limit", N_("Moves each without a capture, for a draw"), number(10, 200)),
    Option("no-show", N_("The time to check in"), period),
    Option("disconnect", N_("The time to return from a disconnection"), period),
    Option("confirm-within", N_("The time to answer a report"), period),
    Option(
        "record-required",
        N_("A report needs a record, link or screenshot"),
        yes_or_no,
    ),
    Option("witness-required", N_("A game needs a witness or approval"), yes_or_no),
    Option(
        "forfeits-to-withdraw",
        N_("Forfeits in a row that withdraw; 0 for never"),
        number(0, 99),
    ),
    Option("fouls-to-lose", N_("Fouls that lose a game"), _count),
    Option("illegal-moves-to-lose", N_("Illegal moves that lose a game"), _count),
    Option("takebacks-to-lose", N_("Takebacks that lose a game"), _count),
    Option(
        "false-claims-to-lose",
        N_("False move-limit claims that lose a game"),
        _count,
    ),
    Option("warnings-to-expel", N_("Serious warnings that expel"), _count),
    Option("appeal-within", N_("The time to appeal"), period),
    Option(
        "absent-appeal-within",
        N_("The time to appeal for someone who was absent"),
        period,
    ),
    Option(
        "grandmasters",
        N_("How many become Grandmasters"),
        number(0, 99),
    ),
    Option(
        "masters-percent",
        N_("The percentage that get a title"),
        number(0, 100),
    ),
    Option(
        "region-places",
        N_("How many places count for a region"),
        _count,
    ),
    Option(
        "region-mean-places",
        N_("For regions, a shared place counts as its mean"),
        yes_or_no,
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
        case ():
            return _("none")
        case (Section(), *_rest):
            return sections_text(cast(tuple[Section, ...], value))
        case tuple():
            return listed(local_name(Naming.TIEBREAK, key) or key for key in value)
        case StrEnum():
            return local_word(value)
    return escape(str(value))
