"""The referee's commands."""

import asyncio
import math
import re
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from bot.chat.desk import case_line, case_post, log_lines, together
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.context import game_named, journal_of, thread_game
from bot.commands.options import (
    BOARD,
    EVENT,
    PAGE,
    PERIOD,
    PLAYER,
    REASON,
    RESULTS,
    ROUND,
    EventOption,
    as_typed,
    by_colour,
    number,
    one_of,
    optional,
    switch,
)
from bot.commands.outcome import submit, write
from bot.commands.regulations import tiebreak
from bot.commands.spec import Option, Typed, command
from bot.commands.typed import fold
from bot.gateway.markup import escape
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import N_, _, ngettext
from bot.text.mistakes import MistakeError
from bot.text.names import local_word
from cogs.base import Subject
from core.journal import RefusedError, Words
from core.tournament.access import Access, require_access
from core.tournament.facts import CardSigned, Decided
from core.tournament.refusals import Refusal
from core.tournament.requests import rulings as request
from core.tournament.requests.base import RefereeRequest
from core.tournament.state import Entrant
from core.tournament.terms import Offence, Score

QUEUE_LISTED = 15
LOG_PAGE = 25

SCORE = Option(
    "result",
    N_("The result, with the first player's score first"),
    by_colour(
        one_of(
            {
                **{Score(result): words for result, words in RESULTS.items()},
                Score.RED_FORFEITS: "red-forfeits -+",
                Score.BLACK_FORFEITS: "black-forfeits +-",
                Score.BOTH_FORFEIT: "both-forfeit --",
                Score.BOTH_LOSE: "both-lose 0-0",
            }
        )
    ),
    Typed.WORD,
    required=True,
    choices={
        "1-0": N_("1-0: the first player wins"),
        "0-1": N_("0-1: the second player wins"),
        "draw": N_("Draw"),
        "-+": N_("The first player forfeits"),
        "+-": N_("The second player forfeits"),
        "both-forfeit": N_("Both forfeit"),
        "both-lose": N_("both lose"),
    },
)
CASE = Option("case", N_("The case's number"), number(1, 10**8), Typed.WORD, True, slash=int)


def _cases(call: Call, text: str) -> tuple[int, ...]:
    numbers = filter(None, re.split(r"[,，、\s]+", text))
    return tuple(dict.fromkeys(CASE.read(call, each) for each in numbers)) or CASE.read(call, text)


CASES = Option("case", N_("The case's number, or several: 12,15"), _cases, Typed.WORD, True)
LINE = replace(CASE, name="line", description=N_("The ruling's number in the log"))
VERDICT = Option(
    "verdict",
    N_("Uphold the appeal or report, or dismiss it"),
    one_of({True: "uphold upheld", False: "dismiss dismissed reject"}),
    Typed.WORD,
    required=True,
    choices={"uphold": N_("Uphold"), "dismiss": N_("Dismiss")},
)
OFFENCE = Option(
    "kind",
    N_("The kind, where it has a count of its own"),
    one_of(
        {
            Offence.ILLEGAL_MOVE: "illegal-move",
            Offence.TAKEBACK: "takeback",
            Offence.FALSE_CLAIM: "false-claim",
            Offence.FOUL: "other",
        }
    ),
    choices={
        "illegal-move": N_("An illegal move"),
        "takeback": N_("A takeback"),
        "false-claim": N_("A false move-limit claim"),
        "other": N_("Any other foul"),
    },
)
# How a reason names a kind of foul.
KIND_NAMES = {
    Offence.ILLEGAL_MOVE: r"illegal[ -]move|(?:[违違][例规規]|非法)(?:[着著]法|走[子法棋])",
    Offence.TAKEBACK: r"take[ -]?backs?|悔棋",
    Offence.FALSE_CLAIM: r"false[ -](?:move[ -]limit )?claims?|限[着著]不[实實]",
}
ON_BEHALF = Option("command", N_("The player's command, as typed"), as_typed, Typed.VERBATIM, True)


def _finite(call: Call, text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise MistakeError(_("“{text}” is not a number.", text=escape(text[:60])))


TIEBREAK = Option("tiebreak", N_("The tie-break"), tiebreak, Typed.WORD, True)
VALUE = Option("value", N_("The value"), _finite, Typed.WORD, True, slash=float)


class Rulings(Subject):
    @command(
        "ref queue",
        N_("What needs a referee, the most urgent first"),
        optional(CASE),
        replace(EVENT, prefer=lambda call, event: bool(event.cases)),
    )
    async def queue(self, call: Call, case: int | None) -> None:
        journal, actor = journal_of(call), await call.actor()
        require_access(Access.QUEUE, actor)
        cases = request.queue(journal.state, actor)
        shown = next((each for each in cases if case in (None, each.line.seq)), None)
        if shown is None:
            if case:
                raise RefusedError(Refusal.NO_SUCH_CASE, line=case)
            await call.reply(_("Nothing is waiting for you."))
            return
        post = await case_post(call.workers, self.bot.database, journal, shown, actor)
        if others := [each for each in cases if each is not shown]:
            heading = ngettext(
                "**{n} more case.** `ref queue NUMBER` opens one.",
                "**{n} more cases.** `ref queue NUMBER` opens one.",
                len(others),
            )
            lines = [case_line(journal, each) for each in others[:QUEUE_LISTED]]
            post.text = "\n".join([post.text, heading, *lines, *together(cases[:QUEUE_LISTED])])
            following = cases[(cases.index(shown) + 1) % len(cases)].line.seq
            turn = Button(_("Next case"), f"ref queue {following}", Target(journal.id))
            post.buttons = [*post.buttons, turn]
        await call.confide(post)

    @command(
        "ref log",
        N_("What happened, the latest first"),
        BOARD,
        ROUND,
        PAGE,
        EVENT,
    )
    async def log(self, call: Call, board: int | None, round: int | None, page: int | None) -> None:
        journal, actor = journal_of(call), await call.actor()
        require_access(Access.LOG, actor)
        game = game_named(call, board, round) if board or thread_game(call) else None
        page = page or 1
        lines = log_lines(journal.state, actor, game)
        for _earlier in range(page - 1):
            if not list(islice(lines, LOG_PAGE)):
                break
            await asyncio.sleep(0)  # a large event's whole log takes too long to word in one go
        rows = list(islice(lines, LOG_PAGE + 1))
        post = Post("\n".join(rows[:LOG_PAGE]) or _("The log does not go back that far."))
        if len(rows) > LOG_PAGE:
            post.text += "\n" + _("Add `page: {page}` for earlier lines.", page=page + 1)
            target = Target(journal.id, game.number if game else 0)
            post.buttons = [Button(_("Next page"), f"ref log page: {page + 1}", target)]
        await call.confide(post)

    @command(
        "ref result",
        N_("Set or correct a game's result"),
        BOARD,
        SCORE,
        REASON,
        ROUND,
        switch("excused", N_("This forfeit does not count towards withdrawal")),
        EVENT,
    )
    async def result(
        self,
        call: Call,
        board: int | None,
        result: Score,
        reason: Words,
        round: int | None,
        excused: bool | None,
    ) -> None:
        game = await _game(call, board, round)
        await submit(call, request.SetResult(game, result, reason, bool(excused)))

    @command(
        "ref void",
        N_("Void a game, to be replayed"),
        BOARD,
        REASON,
        ROUND,
        EVENT,
    )
    async def void(self, call: Call, board: int | None, reason: Words, round: int | None) -> None:
        await submit(call, request.Void(await _game(call, board, round), reason))

    @command(
        "ref extend",
        N_("Give a game more time"),
        BOARD,
        PERIOD,
        REASON,
        ROUND,
        EVENT,
    )
    async def extend(
        self, call: Call, board: int | None, period: timedelta, reason: Words, round: int | None
    ) -> None:
        await submit(call, request.Extend(await _game(call, board, round), period, reason))

    @command(
        "ref foul",
        N_("Give a foul, or count a takeback"),
        PLAYER,
        REASON,
        OFFENCE,
        EVENT,
    )
    async def foul(self, call: Call, player: Entrant, reason: Words, kind: Offence | None) -> None:
        offence = kind or _kind_named(reason)
        await submit(call, request.Penalise(player.number, thread_game(call), offence, reason))

    @command("ref warn", N_("Give a serious warning"), PLAYER, REASON, EVENT)
    async def warn(self, call: Call, player: Entrant, reason: Words) -> None:
        await submit(
            call, request.Penalise(player.number, thread_game(call), Offence.WARNING, reason)
        )

    @command("ref expel", N_("Expel a player and ban them"), PLAYER, REASON, EVENT)
    async def expel(self, call: Call, player: Entrant, reason: Words) -> None:
        await submit(call, request.Expel(player.number, reason))

    @command(
        "ref decide",
        N_("Decide an appeal, or close a case"),
        CASES,
        VERDICT,
        REASON,
        EVENT,
    )
    async def decide(self, call: Call, case: tuple[int, ...], verdict: bool, reason: Words) -> None:
        if len(case) == 1:
            await submit(call, request.Decide(case[0], verdict, reason))
            return
        await write(call, request.DecideReports(case, verdict, reason))
        await call.reply(ngettext("{n} case is decided.", "{n} cases are decided.", len(case)))

    @command(
        "ref approve",
        N_("Approve every unwitnessed result and agreed match card"),
        optional(REASON),
        EVENT,
    )
    async def approve(self, call: Call, reason: Words | None) -> None:
        lines = await write(call, request.ApproveAll(reason))
        count = sum(isinstance(line.fact, Decided | CardSigned) for line in lines)
        await call.reply(ngettext("{n} result is approved.", "{n} results are approved.", count))

    @command(
        "ref undo",
        N_("Reverse a ruling and what followed from it"),
        LINE,
        REASON,
        EVENT,
    )
    async def undo(self, call: Call, line: int, reason: Words) -> None:
        await submit(call, request.Undo(line, reason))

    @command(
        "ref value",
        N_("Enter a tie-break value, such as a playoff"),
        PLAYER,
        TIEBREAK,
        VALUE,
        EVENT,
    )
    async def value(self, call: Call, player: Entrant, tiebreak: str, value: float) -> None:
        await submit(call, request.EnterValue(player.number, tiebreak, value))

    @command(
        "ref for",
        N_("Act for a player whose word came another way"),
        PLAYER,
        ON_BEHALF,
        EVENT,
        files=True,
        form=False,
    )
    async def act_for(self, call: Call, player: Entrant, command: str | None) -> None:
        require_access(Access.ACT_FOR, await call.actor())
        spoken = self.bot.dispatcher.vocabulary.find(command or "")
        options = spoken.command.options if spoken else ()
        is_players = any(isinstance(each, EventOption) and each.delegable for each in options)
        if not (command and is_players):
            raise MistakeError(_("Give a player's command, as in `ref for Alice report win`."))
        call.acting_for = player.number
        await self.bot.dispatcher.run_line(call, command)


def _kind_named(reason: str) -> Offence:
    """The kind that a reason opens with. One that it only mentions may not be meant, so ask."""
    named = {kind: re.search(names, fold(reason)) for kind, names in KIND_NAMES.items()}
    for kind, found in named.items():
        if found and found.start() == 0:
            return kind
    if mentioned := next((kind for kind, found in named.items() if found), None):
        raise MistakeError(
            _(
                "Which kind of foul is that? Say it again with `kind: {kind}`, which has a count "
                "of its own, or with `kind: other`.",
                kind=local_word(mentioned),
            )
        )
    return Offence.FOUL


async def _game(call: Call, board: int | None, round: int | None) -> int:
    RefereeRequest.check_role(await call.actor())
    return game_named(call, board, round).number


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Rulings(bot))
