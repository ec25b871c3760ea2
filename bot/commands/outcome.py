"""Sending a request down the write path, and telling its author what came of it."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.chat.games import thread_link
from bot.chat.statements import statement, without_reason
from bot.chat.text_mode import in_text_mode
from bot.commands.call import Call
from bot.commands.candidates import command_name
from bot.commands.context import journal_of
from bot.commands.spec import AskFirstError
from bot.engine import destinations
from bot.outbox.notices.registry import audience, is_told
from bot.text.i18n import _, by_ear
from bot.text.mistakes import MistakeError
from core.journal import Fact, Line
from core.tournament.facts import Answered
from core.tournament.privacy import private_call
from core.tournament.requests.base import Request
from storage.journals import Original

STATEMENTS_ECHOED = 5


async def write(
    call: Call, request: Request, originals: Sequence[Original] = ()
) -> list[Line[Any]]:
    lines = await call.services.ledger.submit(
        journal_of(call), request, await call.actor(), originals
    )
    call.services.questions.drop(call)
    return lines


async def ask_before_losing(call: Call, request: Request, question: str) -> None:
    """Stop at `question` until it has had its yes. What the rules refuse is refused instead."""
    if not call.sure:
        request.decide(journal_of(call).state, await call.actor(), call.sent)
        raise AskFirstError(question)


async def submit(
    call: Call, request: Request, *more: str, originals: Sequence[Original] = ()
) -> None:
    await acknowledge(call, await write(call, request, originals), *more)


async def acknowledge(call: Call, lines: list[Line[Fact]], *more: str, echo: str = "") -> None:
    """Say what was written, unless its notice is about to say the same in the same place.

    `echo` stands for lines that have no statement of their own.
    """
    journal = journal_of(call)
    event = journal.state
    if any(private_call(event, line) for line in lines):
        await _in_confidence(call, [*(statement(event, line) for line in lines), *more])
        return
    # A `yes` may be typed in public, though the step that it confirms was given in private.
    word = without_reason if call.sure and call.message and call.guild else statement
    news = lines[1:] if by_ear() and lines[1:] and _is_a_yes(lines[0].fact) else lines
    said = [text for line in news[:STATEMENTS_ECHOED] if (text := word(event, line))]
    # A typed answer is public too, so it repeats the notice only in a language that they chose.
    wanted = call.language if call.interaction else call.preferences.language
    translates = said and wanted not in (None, event.charter.language)
    if _is_copied_here(call, lines) or (not translates and _is_told_here(call, lines)):
        is_pressed = call.interaction is not None and call.interaction.message is not None
        is_shown = call.is_on_a_card or (is_pressed and in_text_mode(event, [call.preferences]))
        if is_shown and not any(more) and await call.nod():
            return
        if any(more) or call.interaction:
            told = "" if by_ear() else "\n".join(said)
            await call.reply("\n".join(filter(None, more)) or told or _recorded(call))
        return
    game = event.game_of(lines[0]) if lines else None
    elsewhere = game and not isinstance(call.channel, discord.Thread)
    link = thread_link(journal, game) if game and elsewhere else ""
    await call.reply("\n".join(filter(None, [echo, *said, *more, link])) or _recorded(call))


def _is_a_yes(fact: Fact) -> bool:
    """Which is told by what it brings about."""
    return isinstance(fact, Answered) and fact.yes


def _recorded(call: Call) -> str:
    return _("I have recorded your {command}.", command=command_name(call))


async def _in_confidence(call: Call, said: list[str]) -> None:
    if call.message and call.guild:
        said.append(_("Others can read what you typed in the server, so delete it there."))
    try:
        await call.confide("\n".join(filter(None, said)))
    except MistakeError:  # they take no DMs, but the step is taken
        await call.reply(
            _("I have recorded that. I cannot DM you, so I say no more about it here.")
        )


def _is_told_here(call: Call, lines: list[Line[Fact]]) -> bool:
    journal = journal_of(call)
    channels = {place: address.channel for place, address in journal.addresses.items()}
    channels[destinations.CHANNEL] = journal.channel(call.setup) or 0
    told = (audience(journal.state, line)[0] for line in lines if is_told(line.fact))
    return call.channel is not None and call.channel.id in map(channels.get, told)


def _is_copied_here(call: Call, lines: list[Line[Fact]]) -> bool:
    """Whether a listener took the step in the DM where they are about to hear its notice."""
    event = journal_of(call).state
    own = event.by_account.get(call.account)
    if not (own and call.guild is None and by_ear() and call.preferences.dm_copies):
        return False
    return any(own.number in audience(event, line)[1] for line in lines if is_told(line.fact))
