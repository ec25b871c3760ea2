"""Signs of life. One is written only if it could matter, so chatter costs the journal nothing."""

from dataclasses import dataclass
from datetime import datetime

from core.journal import Actor, Fact
from core.sides import Side
from core.tournament import facts as f
from core.tournament.requests.base import Request, entrant_speaking
from core.tournament.silence import came_for_the_game, matter_of
from core.tournament.state import Event, Game
from core.tournament.terms import Doubt, Topic


@dataclass(frozen=True)
class Speak(Request):
    """A player said or pressed something: in the thread of `game`, or else anywhere.

    `mark` is the journal's last line when they did, if the bot has answered them since.
    Something `overheard` was not said to the bot, so outside the thread it starts no time to
    appeal. If it is also `afar` from the event's channels, it counts only in a countdown.
    """

    game: int | None
    mark: int | None = None
    overheard: bool = False
    afar: bool = False

    def facts(self, event: Event, actor: Actor, now: datetime) -> list[Fact]:
        if (entrant := entrant_speaking(event, actor)) is None:
            return []
        seats = ((game, game.side_of(entrant.number)) for game in entrant.games.values())
        return [fact for game, side in seats if side for fact in self._sign(event, game, side, now)]

    def _sign(self, event: Event, game: Game, side: Side, now: datetime) -> list[Fact]:
        mark, elsewhere = self.mark or len(event.lines), game.number != self.game
        heard = game.heard.get(side)
        if (heard or game.line).seq > mark:
            return []  # their own command was the sign, or brought the game about
        awaited, unawaited = (f.Spoke(game.number, side, each, elsewhere) for each in (True, False))
        if ruling := game.decision:
            if event.back_since.get((ruling.seq, game.player(side)), now) is not None:
                return []
            if ruling.seq > mark:  # they spoke in time, and the bot was still answering
                matter = matter_of(ruling.fact.ground)
                case = f.Referred(matter, game.number, doubts=(Doubt.SIGN_OF_LIFE,))
                return [unawaited, f.Undone(ruling.seq), case]
            return [] if elsewhere and self.overheard else [awaited]
        countdown = game.sitting.countdown
        if countdown and side in countdown.awaiting - countdown.spoke:
            return [awaited]
        is_news = heard is None or _is_news(game, side, heard.seq, heard.at, now)
        return [unawaited] if is_news and not self.afar else []


def _is_news(game: Game, side: Side, seq: int, at: datetime, now: datetime) -> bool:
    """Whether anything has been asked of them since their last sign, on that line at that time."""
    report = game.questions.get(Topic.RESULT)
    calls = (game.adjournment, report.line if report and side in report.awaiting else None)
    expected = not (game.sitting.called or side in game.sitting.present)
    arrives = expected and came_for_the_game(game, now) and not came_for_the_game(game, at)
    return arrives or any(call and call.seq > seq for call in calls)
