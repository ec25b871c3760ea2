"""How a game ends: reports, resignations, claims and appeals."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot.chat.records import exhibit_post, terms_of, worded
from bot.client import Caipan
from bot.commands import confidants, forms, scopes
from bot.commands.answers import CONFIRMED_GAME, TOPIC, answer
from bot.commands.call import Call
from bot.commands.candidates import Candidate, all_games, game_at_hand, is_plainly_meant
from bot.commands.context import event_of, seat, thread_game
from bot.commands.links import claimed_moves, reported_game
from bot.commands.options import (
    REASON,
    RESULTS,
    by_colour,
    my_game,
    number,
    one_of,
    optional,
    switch,
)
from bot.commands.outcome import acknowledge, ask_before_losing, submit, write
from bot.commands.spec import Option, Typed, command
from bot.commands.uploads import RECORD, gather_evidence
from bot.gateway.markup import mention
from bot.text.i18n import N_, _, listed, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.games import Moves
from core.journal import RefusedError, Words
from core.sides import Result
from core.tournament.facts import Evidence
from core.tournament.refusals import Refusal
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.appeals import Appeal, CallReferee
from core.tournament.requests.base import require_open
from core.tournament.requests.results import Claim, Report, Resign
from core.tournament.state import Game
from core.tournament.terms import Topic
from storage.journals import Original

PASTE_KEPT = timedelta(minutes=15)
JUST_ENDED = timedelta(minutes=15)  # for so long, a late report may still be of that game

RESULT = Option(
    "result",
    N_("How it ended for you"),
    by_colour(
        one_of(
            {
                "win": "win won",
                "loss": "loss lost lose",
                **{result.value: words for result, words in RESULTS.items()},
            }
        )
    ),
    Typed.WORD,
    choices={"win": N_("I won"), "loss": N_("I lost"), "draw": N_("We drew")},
)
REPORTS = {
    "i won": "win",
    "i lost": "loss",
    "we drew": "draw",
    **{f"{who} resigned": "win" for who in ("he", "she", "they", "opponent", "my opponent")},
}
GROUND = Option(
    "ground",
    N_("What you claim; a false move-limit claim is a foul"),
    one_of({"repetition": "repetition", "limit": "limit"}),
    Typed.WORD,
    choices={"repetition": N_("Repetition"), "limit": N_("The move limit")},
)
STATEMENT = replace(REASON, name="statement", description=N_("What happened"), may_ask=True)
LINE = Option(
    "line",
    N_("The ruling's number; by default the latest"),
    number(1, 10**8),
    slash=int,
)


class Paste(NamedTuple):
    """A record that did not say how the game ended, kept while its author is asked."""

    at: datetime
    game: Game
    evidence: Evidence
    originals: list[Original]
    notes: str


class Results(Subject):
    def __init__(self, bot: Caipan) -> None:
        super().__init__(bot)
        self._pastes: dict[int, Paste] = {}

    @command(
        "report",
        N_("Report your result, with the record"),
        RESULT,
        RECORD,
        my_game(scopes.TO_REPORT),
        files=True,
        menu=N_("Report this record"),
        phrases=REPORTS,
    )
    async def report(self, call: Call, result: str | None, record: str | None) -> None:
        game, side = await seat(call)
        terms = terms_of(event_of(call), game)
        own = {"win": Result.win_for(side), "loss": Result.win_for(side.other)}
        stated = (own.get(result) or Result(result)) if result else None
        follow = partial(reported_game, call, stated=stated)
        evidence, originals, notes = await gather_evidence(
            call, record, terms, follow, may_remark=result is not None
        )
        self._pastes = {a: p for a, p in self._pastes.items() if call.sent - p.at < PASTE_KEPT}
        if (
            (kept := self._pastes.pop(call.account, None))
            and kept.game is game
            and not evidence.exists
        ):
            evidence, originals, notes = kept.evidence, kept.originals, kept.notes
        request = Report(game.number, stated, evidence)

        async def send(call: Call) -> None:
            if question := _doubt_about(call, request):
                await ask_before_losing(call, request, question)
            await submit(call, request, notes, originals=originals)

        try:
            await call.services.questions.attempt(call, send)
        except RefusedError as error:
            if error.reason is Refusal.RESULT_NEEDED and evidence.exists:
                self._pastes[call.account] = Paste(call.sent, game, evidence, originals, notes)
                if evidence.moves or not notes:
                    ask = _(
                        "I have your record. Now say `report win`, `report loss` or `report draw`."
                    )
                else:
                    ask = sentences(
                        notes, _("Now say `report win`, `report loss` or `report draw`.")
                    )
                raise MistakeError(ask) from None
            raise

    @command(
        "confirm",
        N_("Confirm a reported result or claim"),
        TOPIC,
        CONFIRMED_GAME,
    )
    async def confirm(self, call: Call, what: Topic | None) -> None:
        await answer(call, what, yes=True, usually=TESTIMONY)

    @command(
        "resign",
        N_("Resign your game"),
        my_game(scopes.TO_RESIGN),
        also=("i resign",),
    )
    async def resign(self, call: Call) -> None:
        request, each = Resign(thread_game(call)), game_at_hand(call)
        may_be_a_slip = call.questioned or call.target.line  # a button is pressed too easily
        if may_be_a_slip or not (each and each.has_begun and is_plainly_meant(call)):
            question = _("Resign this game, and lose it? If your opponent resigned, `report win`.")
            await ask_before_losing(call, request, question)
        await submit(call, request)

    @command(
        "claim",
        N_("Claim a repetition or the move limit"),
        GROUND,
        RECORD,
        my_game(scopes.UNDER_WAY),
        files=True,
        form=False,
    )
    async def claim(self, call: Call, ground: str | None, record: str | None) -> None:
        game, side = await seat(call)
        require_open(game)
        terms, originals, notes = terms_of(event_of(call), game), list[Original](), ""
        if game.play:
            moves: Moves | None = game.play.moves
        else:
            follow = partial(claimed_moves, call)
            evidence, originals, notes = await gather_evidence(call, record, terms, follow)
            moves = evidence.moves
        if moves is None:
            given = {"ground": ground} if ground else {}
            if not notes and await forms.show(call, self.claim, RECORD, given):
                return
            lack = _("A claim needs the moves. Without them, call a `referee`.")
            raise MistakeError(sentences(notes, lack))
        order = game.sitting.order
        finding, exhibit = await worded(
            call.workers, call.kit.claim, moves, terms, side, order, limit=ground == "limit"
        )
        if finding:
            await submit(call, Claim(game.number, moves, finding), notes, originals=originals)
        else:
            post = exhibit_post(exhibit)
            post.text = "\n".join(filter(None, (notes, post.text)))
            await call.reply(post)

    @command(
        "referee",
        N_("Call a referee; by DM it stays private"),
        optional(STATEMENT),
        switch("private", N_("Only the referees see it")),
        my_game(scopes.TO_CALL_REFEREE),
    )
    async def referee(self, call: Call, statement: Words | None, private: bool | None) -> None:
        if not (private or call.guild is None):
            await submit(call, CallReferee(thread_game(call), statement))
            return
        known, owner = await confidants.officials(call), await confidants.owner(call)
        lines = await write(call, CallReferee(thread_game(call), statement, True, known, owner))
        if told := lines[-1].fact.told:
            who = _("I am telling {who}.", who=listed(map(mention, told)))
        else:
            who = _(
                "I know of no official whom it does not concern, so I am asking all referees to "
                "look at their queue. If none answers, turn to a moderator of the server."
            )
        promise = _("No referee whom it names, or whose game it may concern, can read it.")
        await acknowledge(call, lines, sentences(promise, who))

    @command(
        "appeal",
        N_("Appeal against a result or a ruling"),
        STATEMENT,
        LINE,
        my_game(scopes.TO_APPEAL),
    )
    async def appeal(self, call: Call, statement: Words, line: int | None) -> None:
        await submit(call, Appeal(thread_game(call), statement, line))


def _doubt_about(call: Call, report: Report) -> str:
    """What to ask first, if the report loses the game or may be of another one."""
    each = game_at_hand(call)
    if not (each and each.side) or (is_plainly_meant(call) and not call.questioned):
        return ""
    moves, score = report.evidence.moves, each.game.score
    result = report.result or (moves and (moves.by_board or moves.stated))
    if result is Result.win_for(each.side.other) and not (score and each.side in score.losers):
        return _("Report that you lost this game?")
    is_plain = each.has_begun or call.chosen or call.target.line or score
    if not is_plain and any(_may_be_meant(other) for other in all_games(call)):
        return _("This game has not begun, and your other one needs no report. Report this one?")
    return ""


def _may_be_meant(each: Candidate) -> bool:
    """A game of theirs that takes no report: it is on the bot's board, or someone just ended it."""
    decision, call = each.game.decision, each.call
    if decision is None:
        return bool(each.side and each.game.play)
    reported = each.side in each.game.reports or decision.actor == call.account
    return bool(each.side) and not reported and call.sent - decision.at < JUST_ENDED


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Results(bot))
