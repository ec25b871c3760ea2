"""Records and positions in chat, whatever the game."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from bot.engine.workers import Workers
from bot.games import Exhibit, Kit, kit_for
from bot.gateway.markup import escape
from bot.gateway.posts import Attachment, Post
from bot.text.i18n import current_voice, in_voice
from core.games import Effect, Moves, Terms
from core.sides import Side
from core.tournament import facts as f
from core.tournament.state import Event, Game

P = ParamSpec("P")
T = TypeVar("T")


def kit_of(event: Event) -> Kit:
    return kit_for(event.regulations.game)


def terms_of(event: Event, game: Game) -> Terms:
    profiles = {side: event.player(game, side).profile for side in Side}
    names = {side: (str(p.name), str(p.site_name or "")) for side, p in profiles.items()}
    return Terms(event.regulations.rules, event.regulations.move_limit, game.iron_pawns, names)


async def worded(workers: Workers, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Slow work that produces sentences, done in a worker in the current language."""
    return await workers.run(in_voice, current_voice(), partial(work, *args, **kwargs))


def plain(*lines: str) -> str:
    """Plain text, which may quote anything that was pasted, as chat text."""
    return "\n".join(escape(line) for line in lines if line)


def exhibit_post(exhibit: Exhibit) -> Post:
    return Post(plain(*exhibit.lines), pictures=[exhibit.picture] if exhibit.picture else [])


async def record_file(
    workers: Workers, kit: Kit, moves: Moves, format: str | None = None
) -> Attachment:
    name, text = await worded(workers, kit.write, moves, format)
    return Attachment(name, text.encode())


async def claim_post(workers: Workers, event: Event, claim: f.Claimed) -> Post:
    game, finding = event.games[claim.game], claim.finding
    kit, terms = kit_of(event), terms_of(event, game)
    order = None if finding.order is None else game.sitting.order
    limit = finding.effect is Effect.FALSE_CLAIM
    found = await worded(workers, kit.claim, claim.moves, terms, claim.side, order, limit=limit)
    post = exhibit_post(found.exhibit)
    post.files = [await record_file(workers, kit, claim.moves)]
    return post
