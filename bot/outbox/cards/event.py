"""The channel's cards. Each is the notice that began it, worded afresh."""

from dataclasses import replace

from bot.chat.games import name, title
from bot.chat.rules import own_words
from bot.chat.tables import standings_post
from bot.engine import destinations
from bot.gateway.posts import MESSAGE_LENGTH, Button, Post, Target, length_of, split
from bot.outbox.cards.routing import ROUND, SIGNUP, card_of
from bot.outbox.notices import NoticeContext, compose
from bot.text.i18n import _, listed, ngettext, sentences
from core.tournament.state import Event

NAMES_SHOWN = 20


def first_form(context: NoticeContext, kind: str, notice: Post) -> Post:
    return _signup(context, notice) if kind == SIGNUP else notice


async def present_form(context: NoticeContext, kind: str, number: int) -> Post:
    event = context.event
    began = next(
        line
        for line in reversed(event.lines)
        if card_of(line.fact, destinations.CHANNEL) == (kind, number)
    )
    if kind not in (SIGNUP, ROUND) and _is_live(event, number + 1):
        return await standings_post(context.workers, context.journal, number + 1, 1, brief=True)
    notice = await compose(context.about(began))
    if kind == SIGNUP:
        return _signup(context, notice)
    assert notice
    if kind == ROUND:
        notice = replace(notice, text=f"{_tally(event, number)}\n{notice.text}")
        return _cut(notice, _("`pairings {round}` has the rest.", round=number))
    return _cut(notice, _("`standings` reads out the rest."))


def _is_live(event: Event, round: int) -> bool:
    """Whether that round is being played, and has results that the last standings lack."""
    games = event.round_games(round) if event.round == round else []
    return any(game.score for game in games) and not event.is_over


def _signup(context: NoticeContext, notice: Post | None) -> Post:
    event, target = context.event, Target(context.journal.id)
    if notice is None or event.is_over:
        closed = _("**{event}**: signup is closed.", event=title(event))
        return Post(f"{closed}\n{_entrants(event)}", [Button(_("Rules"), "rules", target)])
    buttons = list(notice.buttons)
    buttons.insert(1, Button(_("Leave"), "leave", target))
    card = replace(notice, text=f"{notice.text}\n{own_words(event.charter)}", buttons=buttons)
    return _cut(card, _("`rules` has the rest."), _entrants(event))


def _entrants(event: Event) -> str:
    """The latest names, so that whoever has just joined sees their own."""
    staying = [each for each in event.entrants.values() if not each.departure]
    names = [name(event, each.number) for each in staying if not each.waiting]
    if not names:
        return ""
    shown = listed(["…"] * (len(names) > NAMES_SHOWN) + names[-NAMES_SHOWN:])
    waiting = len(staying) - len(names)
    return sentences(
        ngettext("**{n} entered:** {names}.", "**{n} entered:** {names}.", len(names), names=shown),
        _("On the waiting list: {n}.", n=waiting) if waiting else "",
    )


def _tally(event: Event, round: int) -> str:
    games = event.round_games(round)
    decided = sum(game.score is not None for game in games)
    return _("**Results: {n} of {all}.**", n=decided, all=len(games)) if decided else ""


def _cut(post: Post, rest: str, last: str = "") -> Post:
    """To the one message that can be edited. `rest` says where the remainder is. `last` stays."""
    text = f"{post.text.strip()}\n{last}"
    if len(split(text)) > 1:
        ending = f"\n{rest}\n{last}"
        text = split(post.text, MESSAGE_LENGTH - length_of(ending))[0] + ending
    return replace(post, text=text.strip())
