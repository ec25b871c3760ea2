"""The notices of a board on a playing site."""

from bot.chat.sites import seat_text
from bot.engine import destinations
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.prompts import ask_consent
from bot.outbox.notices.registry import notice
from bot.text.i18n import _
from core.tournament import facts as f
from core.tournament.requests.sites import is_awaited
from core.tournament.terms import Topic


@notice(f.SiteAsked)
def site_asked(context: NoticeContext, fact: f.SiteAsked) -> Post | None:
    question = context.event.games[fact.game].questions.get(Topic.PLAY)
    if question is None or question.line.seq != context.line.seq:
        return None
    return ask_consent(context, context.ping_sides([fact.side.other]))


@notice(f.SiteBoardMade)
def site_board_made(context: NoticeContext, fact: f.SiteBoardMade) -> Post | None:
    """Only a player's own DM has their seat."""
    game = context.event.games[fact.game]
    if not is_awaited(game):
        return None
    if side := game.side_of(destinations.entry_at(context.place)):
        return context.post(seat_text(fact, side))
    return context.post(
        _(
            "{who}, your links are in your DMs, and `play site` gives yours again. I will collect "
            "the result. If someone else has your seat, call a `referee`.",
            who=context.ping_sides(),
        ),
        buttons=[context.button(_("My link"), "play site", primary=True)],
    )


@notice(f.SiteBoardLost)
def site_board_lost(context: NoticeContext, fact: f.SiteBoardLost) -> Post:
    return context.post(
        _(
            "{who}, nobody loses by it. Try `play site` again, `play` here, or `report` a game "
            "that you have played.",
            who=context.ping_sides(),
        )
    )
