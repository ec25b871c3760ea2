"""An event's files, from a snapshot of it, in the event's own language."""

from bot.chat.finish import honours
from bot.chat.games import named_crosstable
from bot.chat.records import kit_of, terms_of
from bot.chat.terms import ground_text
from bot.engine.workers import Workers
from bot.exports.files import Ending, Snapshot, upload
from bot.gateway.posts import UPLOAD_BYTES, Attachment
from bot.text.i18n import N_, Language, Voice, _, speaking
from core.sides import RED
from core.tournament.state import Event, Game, Phase
from core.tournament.tables import player_tiebreaks, tiebreaks
from core.tournament.terms import Departure, Ground, Score

_DEPARTURES = {
    Departure.LEFT: N_("withdrew"),
    Departure.REMOVED: N_("taken out by an organiser"),
    Departure.FORFEITS: N_("withdrawn after forfeits"),
    Departure.EXPELLED: N_("expelled"),
}
# These say how the result reached the bot, not how the game ended.
_REPORTED = (Ground.CONFIRMED, Ground.CONCEDED, Ground.UNANSWERED)


async def exports(workers: Workers, event: Event, kinds: tuple[str, ...]) -> list[Attachment]:
    voice = Voice(Language(event.charter.language), kit_of(event).colours)
    with speaking(*voice):
        summary = await honours(workers, event, limit=None) if event.titles else []
        snapshot = _snapshot(event, voice, summary)
    files = [Attachment(*await workers.run(upload, snapshot, kind, UPLOAD_BYTES)) for kind in kinds]
    return [file for file in files if file.data]


def _snapshot(event: Event, voice: Voice, summary: list[str]) -> Snapshot:
    decided = {
        (game.round, event.player(game, RED).start or 0): game
        for game in event.games.values()
        if game.score and not (game.is_off or game.is_replaced)
    }
    entrants = {each.start: each for each in event.entrants.values() if each.start}
    return Snapshot(
        voice,
        event.regulations.game,
        named_crosstable(event),
        player_tiebreaks(event),
        tiebreaks(event),
        event.regulations.unplayed,
        {
            key: game.moves
            for key, game in decided.items()
            if game.moves and game.score and not game.score.is_forfeit
        },
        summary,
        {n: int(each.profile.account) for n, each in entrants.items() if each.profile.account},
        _status(event),
        {key: _ending(event, game) for key, game in decided.items()},
        {
            n: _(_DEPARTURES[each.departure.fact.how])
            for n, each in entrants.items()
            if each.departure
        },
    )


def _status(event: Event) -> str:
    if event.phase is Phase.CANCELLED:
        return _("This event was cancelled. These are the results up to then.")
    if event.phase is not Phase.FINISHED:
        return _("This event is not finished. Results and places may still change.")
    return ""


def _ending(event: Event, game: Game) -> Ending:
    """A referee's own reason is left out, since a bulletin leaves the server."""
    assert game.decision
    ground = game.decision.fact.ground
    by_board = game.moves and game.moves.by_board and Score(game.moves.by_board) is game.score
    on_the_board = ground in (Ground.CLAIM, Ground.BOARD) or (ground in _REPORTED and by_board)
    text = "" if ground in _REPORTED else ground_text(ground)
    return Ending(text, terms_of(event, game) if on_the_board else None)
