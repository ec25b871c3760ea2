"""A large round's pairings, told to every player in the channel before any thread is opened."""

from bot.gateway.markup import when
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.text.i18n import _
from core.sides import BLACK, RED, Side
from core.tournament.facts import Published
from core.tournament.state import Event

LARGE = 60  # entrants. The threads of a smaller event's round can all be opened at once


def is_large(event: Event) -> bool:
    return len(event.entrants) > LARGE


def round_pings(context: NoticeContext, fact: Published) -> Post:
    """Its lines never change, so that after a crash it goes on from the message where it was."""
    games = [each for each in context.event.round_games(fact.round) if not each.is_spare]
    heading = _(
        "Round {round}: find your board below. The first named has {First}.", round=fact.round
    )
    boards = [
        _(
            "Board {board}: {red} – {black}",
            board=game.board,
            red=context.ping([game.player(RED)]),
            black=context.ping([game.player(BLACK)]),
        )
        for game in games
    ]
    if start := next((game.line.fact.fixed_time for game in games), None):
        step = _("The games start {time}. Say `here` before then.", time=when(start))
    else:
        step = _("Agree a time: one says `time tomorrow 8pm`, the other `accept`.")
    threads = _("Threads open a few at a time. Until yours does, every command works here.")
    accounts = (context.event.player(game, side).profile.account for game in games for side in Side)
    return Post(
        "\n".join([heading, step, threads, *boards]),
        [context.button(_("My game"), "me", primary=True)],
        pings=set(filter(None, accounts)),
    )
