"""Why a request was refused, and what to do next.

Each subject has a module of sentences. Its reasons may be `Refusal`s or an enum of its own.
"""

from datetime import datetime
from enum import Enum

from bot.chat.refusals import (
    attendance,
    desk,
    entrants,
    event,
    games,
    limits,
    questions,
    server,
    sites,
    stages,
    teams,
)
from bot.chat.terms import score_text
from bot.gateway.markup import escape, when
from bot.text.i18n import _, listed
from bot.text.names import local_word
from core.journal import RefusedError
from core.tournament.terms import Score

SENTENCES: dict[Enum, str] = {
    **attendance.SENTENCES,
    **desk.SENTENCES,
    **entrants.SENTENCES,
    **event.SENTENCES,
    **games.SENTENCES,
    **limits.SENTENCES,
    **questions.SENTENCES,
    **server.SENTENCES,
    **sites.SENTENCES,
    **stages.SENTENCES,
    **teams.SENTENCES,
}


def explain(error: RefusedError) -> str:
    details = {name: _shown(value) for name, value in error.details.items()}
    return _(SENTENCES[error.reason], **details)


def _shown(value: object) -> str:
    match value:
        case datetime():
            return when(value)
        case Score():
            return score_text(value)
        case list():
            return listed(map(escape, value))
        case tuple():
            return listed(f"`{local_word(each)}`" for each in value)
    return escape(str(value))
