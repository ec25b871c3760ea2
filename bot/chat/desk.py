"""The referees' desk: the queue, one case in full, and the log."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from discord.utils import format_dt

from bot.chat.games import board_label, name, pairing_text, thread_link
from bot.chat.records import claim_post, exhibit_post, kit_of, plain, record_file, terms_of, worded
from bot.chat.statements import statement
from bot.chat.teams import card_post, match_text
from bot.chat.terms import doubt_text, matter_text
from bot.engine.journals import EventJournal
from bot.engine.workers import Workers
from bot.games import Look
from bot.gateway.markup import mention, mentioned
from bot.gateway.posts import Attachment, Button, Post, Target
from bot.text.i18n import _, by_ear, sentences
from core.journal import Actor, Line
from core.tournament import facts as f
from core.tournament.outcomes import latest_report
from core.tournament.privacy import is_hidden
from core.tournament.state import Case, Event, Game
from core.tournament.terms import Matter
from storage import journals
from storage.database import Database

TIMELINE_LENGTH = 15
ORIGINALS_SHOWN = 4


def case_line(journal: EventJournal, case: Case) -> str:
    event, referred = journal.state, case.line.fact
    game = event.game_of(case.line)
    text = sentences(
        _("Case {case}: {why}.", case=case.line.seq, why=matter_text(referred.matter)),
        _("Round {round}:", round=game.round) if game else "",
        pairing_text(event, game) if game else "",
        match_text(event, event.matches[referred.match]) if referred.match else "",
    )
    if game and referred.matter is Matter.UNCONFIRMED and (report := latest_report(game)):
        text = sentences(text, statement(event, game.reports[report.side]))
    return f"{text} {thread_link(journal, game) if game else ''}".strip()


def together(cases: list[Case]) -> list[str]:
    """How to clear the unconfirmed reports among these at once, if there are several."""
    seqs = [str(case.line.seq) for case in cases if case.line.fact.matter is Matter.UNCONFIRMED]
    hint = _("`ref decide {cases} uphold REASON` lets these reports stand.", cases=",".join(seqs))
    return [hint] if len(seqs) > 1 else []


def log_lines(
    event: Event, actor: Actor, game: Game | None = None, but: Collection[int] = ()
) -> Iterator[str]:
    """Everything that happened, or all that concerns one game, the latest first."""
    for line in reversed(event.lines[game.line.seq - 1 :] if game else event.lines):
        if line.seq in but:
            continue
        wanted = (game is None or event.game_of(line) is game) and not is_hidden(event, actor, line)
        if wanted and (text := _log_line(event, line, in_its_game=game is not None)):
            yield text


def _log_line(event: Event, line: Line[Any], *, in_its_game: bool) -> str:
    if isinstance(line.fact, f.Delivered):
        warning = isinstance(event.line(line.fact.line).fact, f.Warned)
        text = _("The warning was delivered.") if warning else ""
    else:
        text = statement(event, line)
    if not text:
        return ""
    game = None if in_its_game else event.game_of(line)
    where = f"({board_label(game)}) " if game else ""
    is_named = by_ear() and _names_its_author(event, line, text)
    author = f" — {mention(line.actor)}" if line.actor and not is_named else ""
    return f"`{line.seq}` {format_dt(line.at, 'f')} {where}{text}{author}"


def _names_its_author(event: Event, line: Line[Any], text: str) -> bool:
    """A referee is mentioned, and a player's own step is told under their name."""
    game, fact = event.game_of(line), line.fact
    if game and isinstance(fact, f.Act | f.Answered) and fact.side:
        return event.player(game, fact.side).profile.account == line.actor
    return line.actor in mentioned(text)


async def case_post(
    workers: Workers, database: Database, journal: EventJournal, case: Case, actor: Actor
) -> Post:
    event, referred = journal.state, case.line.fact
    lines = [f"**{case_line(journal, case)}**"]
    if referred.entry:
        lines.append(_("Brought by {who}.", who=name(event, referred.entry)))
    if referred.statement:
        lines.append(plain(_("Statement: {text}", text=referred.statement)))
    lines += map(doubt_text, referred.doubts)
    if referred.against:
        ruling = statement(event, event.line(referred.against))
        lines.append(_("Against line {line}: {ruling}", line=referred.against, ruling=ruling))
    post = Post("", _rulings(journal, case))
    if referred.match:
        card = card_post(event, event.matches[referred.match])
        lines, post.pictures = [*lines, card.text], card.pictures
    if game := event.game_of(case.line):
        said = (game.line.seq, case.line.seq, referred.against or 0) if by_ear() else ()
        timeline = [*islice(log_lines(event, actor, game, but=said), TIMELINE_LENGTH)]
        lines += [_("**Timeline**"), *reversed(timeline)] if timeline else []
        if analysis := await _analysis(workers, event, game, referred.matter):
            lines += [_("**The record**"), analysis.text]
            post.pictures, post.files = analysis.pictures, analysis.files
        post.files = [*post.files, *await _originals(database, journal, game)]
    advice = _("Rule with `ref result`, `ref void` or `ref extend`, or close it with `ref decide`.")
    post.text = "\n".join([*lines, advice])
    return post


async def _analysis(workers: Workers, event: Event, game: Game, matter: Matter) -> Post | None:
    facts = (line.fact for line in reversed(event.lines[game.line.seq :]))
    claims = (fact for fact in facts if isinstance(fact, f.Claimed) and fact.game == game.number)
    if (matter is Matter.CLAIM or not game.moves) and (claim := next(claims, None)):
        return await claim_post(workers, event, claim)
    if game.moves is None:
        return None
    kit = kit_of(event)
    post = exhibit_post(
        await worded(workers, kit.verdict, game.moves, terms_of(event, game), Look())
    )
    post.files = [await record_file(workers, kit, game.moves)]
    return post


async def _originals(database: Database, journal: EventJournal, game: Game) -> list[Attachment]:
    files = []
    for line in journal.lines[game.line.seq :]:
        if line.fact.keeps_originals and line.fact.game == game.number:
            kept = await journals.originals(database, journal.id, line.seq)
            files += [Attachment(f"{line.seq}-{each.filename}", each.data) for each in kept]
    return files[-ORIGINALS_SHOWN:]


def _rulings(journal: EventJournal, case: Case) -> list[Button]:
    """The likely ones. Each asks for its reason."""
    matter, seq = case.line.fact.matter, case.line.seq
    commands = {}
    if matter is Matter.APPEAL:
        commands[_("Uphold the appeal")] = f"ref decide {seq} uphold"
    elif matter is Matter.SIGNATURE:
        commands[_("Sign every agreed card")] = "ref approve"
    elif matter.is_about_a_report and matter is not Matter.COLOURS:
        commands[_("Let the report stand")] = f"ref decide {seq} uphold"
    commands[_("Dismiss")] = f"ref decide {seq} dismiss"
    if case.line.fact.game and matter not in (Matter.APPEAL, Matter.CALL):
        commands |= {
            _("{First} wins"): "ref result 1-0",
            _("{Second} wins"): "ref result 0-1",
            _("Draw"): "ref result draw",
            _("Void and replay"): "ref void",
        }
    if matter in (Matter.NO_SHOW, Matter.NO_RESULT):
        commands |= {
            _("{First} forfeits"): "ref result -+",
            _("{Second} forfeits"): "ref result +-",
            _("Both forfeit"): "ref result both-forfeit",
            _("Give another day"): "ref extend 1d",
        }
    target = Target(journal.id, case.line.fact.game or 0)
    return [Button(label, command, target) for label, command in commands.items()]
