"""When a member's or a server's data may be erased, and which lines of an event are about them."""

from collections import Counter
from enum import Enum, auto

from core.journal import Account, Actor, RefusedError
from core.regions import region_key
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.requests.signup import BY_AGE
from core.tournament.state import Event


class ErasureRefusal(Enum):
    MANAGERS_ONLY = auto()
    STILL_PLAYING = auto()
    EVENT_UNFINISHED = auto()
    SURE_TO_ERASE_MEMBER = auto()
    SURE_TO_ERASE_SERVER = auto()
    ERASED = auto()


def require_manager(actor: Actor) -> None:
    """The organiser role is not enough to erase a whole server's data."""
    if not actor.manager:
        raise RefusedError(ErasureRefusal.MANAGERS_ONLY)


def is_playing(event: Event, account: Account) -> bool:
    """A captain is. So is someone who has left, until their games and cases are settled."""
    if event.is_over:
        return False
    if any(team.captain == account for team in event.teams.values()):
        return True
    if (entrant := event.by_account.get(account)) is None:
        return False
    if not format_of(event).has_rounds:
        return bool(event.open_games)
    return (
        not entrant.departure
        or any(game.cases or not game.score for game in entrant.games.values())
        or any(case.line.fact.entry == entrant.number for case in event.cases.values())
    )


def entries_of(event: Event, account: Account) -> set[int]:
    """Those that were scratched too."""
    return {
        line.fact.entry
        for line in event.lines
        if isinstance(line.fact, f.Entered) and line.fact.profile.account == account
    }


def lines_about(event: Event, entries: set[int]) -> list[int]:
    """Where other people's words and files may name them: their games, cases and rulings."""
    about: dict[int, None] = {}
    for line in event.lines:
        match line.fact:
            case f.Entered():
                continue
            case f.Undone(seq) | f.CaseClosed(seq) | f.Referred(against=seq) if seq in about:
                about[line.seq] = None
        if entries & {getattr(line.fact, "entry", None), *event.affected(line)}:
            about[line.seq] = None
    return list(about)


def deciding_details(event: Event, account: Account) -> list[tuple[int, str]]:
    """The (line, field) of their details that other people's places depend on."""
    entrant = event.by_account.get(account)
    if entrant is None or not event.round:
        return []
    regions = Counter(region_key(each.profile.region or "") for each in event.competitors())
    decides = {
        "born": BY_AGE & set(event.regulations.tiebreaks),
        "region": regions[region_key(entrant.profile.region or "")] > 1,
    }
    return [
        (line.seq, field)
        for line in event.lines
        if isinstance(line.fact, f.Entered) and line.fact.profile is entrant.profile
        for field in decides
        if decides[field]
    ]
