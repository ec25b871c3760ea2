"""Answering a team's offer, with `team accept` or with a bare `accept`."""

from bot.chat.teams import offers_post
from bot.commands.call import Call
from bot.commands.context import event_of, journal_of
from bot.commands.outcome import submit
from bot.gateway.markup import escape
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.journal import RefusedError
from core.tournament.refusals import Refusal
from core.tournament.requests.membership import AnswerOffer
from core.tournament.requests.signup import name_key
from core.tournament.rosters import offers_awaiting
from core.tournament.state import Event


def team_named(call: Call, text: str) -> int:
    for team in event_of(call).teams.values():
        if name_key(team.name) == name_key(text):
            return team.number
    raise MistakeError(
        _("There is no team “{name}”. `team list` shows them.", name=escape(text[:60]))
    )


def has_offer(call: Call, event: Event) -> bool:
    own = event.by_account.get(call.account)
    return bool(offers_awaiting(event, call.account, own.number if own else None))


async def answer_any_offer(call: Call, *, yes: bool) -> bool:
    """Whether a bare word was taken for a team's offer. In a game's thread it never is."""
    if any(call.target) or call.acting_for is not None:
        return False
    events = (
        call.services.store.events(call.guild.id) if call.guild else call.services.store.events()
    )
    offering = [each for each in events if not each.is_over and has_offer(call, each.state)]
    if len(offering) != 1:
        return False
    call.journal = offering[0]
    with call.speaking():
        await answer_offer(call, None, yes=yes)
    return True


async def answer_offer(call: Call, which: str | None, *, yes: bool) -> None:
    """`which` is an offer's number or a team's name. Where it leaves several, they are listed."""
    event, key = event_of(call), name_key(which or "")
    line, team = call.target.line or None, None
    is_team = any(name_key(each.name) == key for each in event.teams.values())
    if key.isdecimal() and len(key) < 10 and not is_team:
        line = int(key)
    elif which:
        team = team_named(call, which)
    try:
        await submit(call, AnswerOffer(yes, line, team))
    except RefusedError as error:
        if error.reason is not Refusal.SEVERAL_OFFERS or call.acting_for:
            raise
        own = event.by_account.get(call.account)
        offers = offers_awaiting(event, call.account, own.number if own else None)
        await call.reply(offers_post(journal_of(call), offers))
