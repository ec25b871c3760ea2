"""What notices ask of people, with the buttons that answer.

By ear a command's words are on its button alone. The sentence asks in ordinary words, which the
phrasebooks understand as an answer.
"""

from datetime import datetime

from bot.gateway.markup import when
from bot.gateway.posts import Button, Post
from bot.outbox.notices.context import NoticeContext
from bot.text.i18n import _, by_ear


def consent_buttons(context: NoticeContext, group: str = "") -> list[Button]:
    """`group` is the word before the two commands, if any."""
    return [
        context.button(_("Accept"), f"{group} accept".strip(), primary=True),
        context.button(_("Decline"), f"{group} decline".strip()),
    ]


def ask_consent(context: NoticeContext, who: str, *lines: str) -> Post:
    question = (
        _("{who}, is that all right?", who=who)
        if by_ear()
        else _("{who}, say `accept` or `decline`.", who=who)
    )
    return context.post(*lines, question, buttons=consent_buttons(context))


def here_button(context: NoticeContext) -> Button:
    return context.button(_("I'm here"), "here", primary=True)


def how_to_answer(context: NoticeContext) -> str:
    """By ear, after a sentence that says what is wanted."""
    return _("Press the button, or tell {bot}.", bot=context.me)


def time_button(context: NoticeContext) -> Button:
    return context.button(_("Propose a time"), "time", primary=True)


def when_to_play(last: datetime) -> str:
    """By ear."""
    return _("Start by {last}. When will you play?", last=when(last))
