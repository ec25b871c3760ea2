"""What came with a command: pasted text and attached files."""

import re
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from bot.chat.records import plain, worded
from bot.commands.call import Call
from bot.commands.links import UnreadLinkError, one_link
from bot.commands.options import as_typed
from bot.commands.spec import Option, Typed
from bot.games import UnusableError, WhyUnusable
from bot.gateway.markup import escape
from bot.sites import Link
from bot.text.i18n import N_, _, sentences
from bot.text.mistakes import MistakeError
from core.games import Terms
from core.journal import Words
from core.text import first_link
from core.tournament.facts import Evidence
from core.xiangqi.records import MAX_GAME_BYTES
from storage.journals import Original

MAX_SCREENSHOT_BYTES = 6_000_000
MAX_FILES = 3
_SCREENSHOT = re.compile(r"\.(png|jpe?g|gif|webp|heic|avif)$", re.IGNORECASE)

RECORD = Option(
    "record",
    N_("The moves, in any notation, or a link"),
    as_typed,
    Typed.VERBATIM,
)


async def downloads(call: Call, limit: int = MAX_GAME_BYTES) -> list[Original]:
    """Fetched at once, because an attachment's address expires."""
    if len(call.attachments) > MAX_FILES:
        raise MistakeError(_("Please attach at most {limit} files.", limit=MAX_FILES))
    for file in call.attachments:
        allowed = MAX_SCREENSHOT_BYTES if _SCREENSHOT.search(file.filename) else limit
        if file.size > allowed:
            raise MistakeError(
                _(
                    "{name} is over the limit of {size} MB.",
                    name=escape(file.filename),
                    size=allowed // 1_000_000,
                )
            )
    return [Original(file.filename, await file.read()) for file in call.attachments]


async def gather_evidence(
    call: Call,
    text: str | None,
    terms: Terms,
    follow: Callable[[Link], Awaitable[Evidence]],
    *,
    may_remark: bool = False,
) -> tuple[Evidence, list[Original], str]:
    """A record, a link and screenshots, in any mix, and what to tell their sender of the reading.

    A bad record raises `UnusableError`, and so does text with no moves, unless it `may_remark`.
    `follow` reads a link to a playing site, if no record came with it.
    """
    files = await downloads(call)
    records = [file.data for file in files if not _SCREENSHOT.search(file.filename)]
    on_site, text = one_link(text)
    link = on_site.page if on_site else first_link(text)
    sources: list[bytes | str] = [*records, *([text] if text else [])]
    found, notes = [], []
    for source in sources if call.kit.playable else ():
        try:
            moves, noted = await worded(call.workers, call.kit.read_with_notes, source, terms)
        except UnusableError as error:
            # Words beside a file or a link are a remark, not a record.
            is_words = error.fault is WhyUnusable.NO_MOVES and source is text
            if not (is_words and (files or link or may_remark)):
                raise
            if text and not (files or link):
                notes.append(_("I kept “{text}” as your remark. It has no moves.", text=text[:100]))
        else:
            if not moves.line:
                raise MistakeError(_("That gives a position but no moves. Send the whole game."))
            found.append(moves)
            notes += noted
    if len({moves.line for moves in found}) > 1:
        raise MistakeError(_("Those are records of different games. Send only this game's."))
    unread = len(records) < len(files) or (bool(files) and not call.kit.playable)
    evidence = Evidence(
        next(iter(found), None), Words(link) if link and not found else None, unread
    )
    if on_site and not found and call.kit.playable:
        try:
            evidence = replace(await follow(on_site), screenshot=unread)
        except UnreadLinkError as error:
            kept = _("The link stays as evidence, and nobody loses by this.")
            notes.append(sentences(str(error), kept))
    text = f"{text} {link}".strip() if on_site else text
    pasted = [Original("paste.txt", text.encode(errors="replace"))] if text else []
    return evidence, [*files, *pasted], plain(*notes)
