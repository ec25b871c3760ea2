"""When a casual game's journal closes. It has no rounds or referees to wait for."""

from datetime import datetime, timedelta

from core.tournament.clocks import flag_falls
from core.tournament.state import Event
from core.tournament.terms import Topic

CHALLENGE_LASTS = timedelta(hours=1)
AFTERMATH = timedelta(minutes=5)  # for a move that was sent before the flag fell
ABANDONED_AFTER = timedelta(days=1)


def closing_time(event: Event) -> datetime | None:
    (game,) = event.games.values()
    latest = event.lines[-1].at
    if game.decision:
        return game.decision.at + AFTERMATH
    if game.play:
        return None if flag_falls(event, game, game.play) else latest + ABANDONED_AFTER
    challenge = game.questions.get(Topic.PLAY)
    return challenge.line.at + CHALLENGE_LASTS if challenge else latest
