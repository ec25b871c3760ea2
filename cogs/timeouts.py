"""Being there: the roll call, the 15-minute no-show and the 90-second disconnect."""

from dataclasses import replace

from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.context import journal_of, thread_game
from bot.commands.options import MY_EVENT, SIDE, my_game
from bot.commands.outcome import submit
from bot.commands.spec import command
from bot.text.i18n import N_
from cogs.base import Subject
from core.journal import Actor
from core.sides import Side
from core.tournament.requests.attendance import Arrive, AskForSpareGame, is_arrival, is_awaited_by
from core.tournament.requests.presence import CheckIn, ReportDrop, Waive

WHO = replace(SIDE, description=N_("Who dropped; a player need not say"))


async def _answer_rolls(call: Call) -> bool:
    """A bare `here` is for every event that awaits it. Returns whether no game awaits it too."""
    if call.journal or call.acting_for is not None:
        return False
    actor = Actor(call.account)
    awaiting = [
        journal
        for journal in call.services.store.events(call.guild.id if call.guild else None)
        if not journal.is_over
        and is_awaited_by(journal.state, actor)
        and is_arrival(journal.state, actor, call.sent)
    ]
    has_a_game = any(each.journal not in awaiting for each in scopes.TO_CHECK_IN.matches(call))
    for call.journal in awaiting:
        await submit(call, Arrive())
    call.journal = None
    return bool(awaiting) and not has_a_game


class Timeouts(Subject):
    @command(
        "here",
        N_("Check in for your game, or say that you are back"),
        my_game(scopes.TO_CHECK_IN, instead=_answer_rolls),
        also=("back", "i'm here", "i’m here", "i am here", "checkin", "ready"),
    )
    async def here(self, call: Call) -> None:
        if is_arrival(journal_of(call).state, await call.actor(), call.sent):
            await submit(call, Arrive())
        else:
            await submit(call, CheckIn(thread_game(call), call.sent))

    @command(
        "dropped",
        N_("Report that your opponent is cut off"),
        WHO,
        my_game(scopes.TO_DROP),
        also=("my opponent dropped",),
    )
    async def dropped(self, call: Call, side: Side | None) -> None:
        await submit(call, ReportDrop(thread_game(call), side))

    @command(
        "waive",
        N_("Call off a countdown or a forfeit against your opponent"),
        my_game(scopes.TO_WAIVE),
        also=("retract",),
    )
    async def waive(self, call: Call) -> None:
        await submit(call, Waive(thread_game(call)))

    @command(
        "spare game",
        N_("Play another whose opponent did not come, in place of your forfeit win"),
        MY_EVENT,
        also=("re-pair",),
    )
    async def spare_game(self, call: Call) -> None:
        await submit(call, AskForSpareGame())


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Timeouts(bot))
