"""Which card a notice becomes, and which cards a line puts out of date."""

from collections.abc import Iterator
from itertools import islice

from bot.engine import destinations
from bot.engine.journals import EventJournal, Journal
from bot.engine.ledger import Route
from bot.outbox.notices.registry import is_told
from core.journal import Fact, Line
from core.tournament import facts as f
from core.tournament.outcomes import can_contest
from core.tournament.privacy import private_call
from core.tournament.state import Event, Game
from core.tournament.terms import Ground, Interruption, Topic
from storage.outbox import Notice, Priority

BOARD, PROMPT, SIGNUP, ROUND, STANDINGS = "board", "prompt", "signup", "round", "standings"
CALL = "call"  # numbered by its line. Its words stay, and its buttons go once they are spent

# A game's routine. Whatever else happens in it, such as a ruling, gets a message that stays.
_ROUTINE = (
    f.Paired,
    f.Proposed,
    f.Answered,
    f.TimeAgreed,
    f.TimeMoved,
    f.TimeLapsed,
    f.Reminded,
    f.Warned,
    f.CheckedIn,
    f.Reported,
    f.AdjournmentAsked,
    f.IronPawnsDemanded,
    f.WitnessOffered,
    f.PlayAsked,
    f.SiteAsked,
    f.PlayBegan,
    f.Moved,
    f.DrawOffered,
    f.TakebackAsked,
    f.TakenBack,
    f.ClockStarted,
)
_ROUTINE_ENDS = (Ground.CONFIRMED, Ground.CONCEDED, Ground.RESIGNED, Ground.BOARD, Ground.AGREED)
_PROMPTS = (f.Nudged, f.TimeLow)
_NO_NEWS = (f.Delivered, f.Spoke, *_PROMPTS)
_ENTRY_CHANGES = (f.Entered, f.Admitted, f.Departed, f.Rejoined)


def is_routine(fact: Fact) -> bool:
    """Whether it is told on its board's card."""
    return isinstance(fact, _ROUTINE) or (
        isinstance(fact, f.Decided) and fact.ground in _ROUTINE_ENDS
    )


def card_of(fact: Fact, place: str) -> tuple[str, int] | None:
    """The kind and number of the card that this fact's notice in that place is."""
    if game := destinations.game_at(place):
        if isinstance(fact, _PROMPTS):
            return PROMPT, game
        return (BOARD, game) if is_routine(fact) else None
    if place != destinations.CHANNEL:
        return None
    match fact:
        case f.SignupOpened():
            return SIGNUP, 0
        case f.Published(round=round):
            return ROUND, round
        case f.RoundClosed(round=round):
            return STANDINGS, round
    return None


def is_a_call(fact: Fact, place: str) -> bool:
    """Whether its notice there is a message of its own, with buttons that are good for a while."""
    is_public = place == destinations.CHANNEL or destinations.game_at(place) is not None
    is_a_case = isinstance(fact, f.Referred) and not fact.private
    return is_public and (is_a_case or isinstance(fact, f.Claimed | f.ClaimRuled))


def is_spent(event: Event, call: Line[Fact]) -> bool:
    game = event.game_of(call)
    return call.seq not in (_open_calls(event, game) if game else event.cases)


def _open_calls(event: Event, game: Game) -> list[int]:
    """The lines of its cases, of an unanswered claim, and of an order that can be contested."""
    seqs = list(game.cases)
    if claim := game.questions.get(Topic.CLAIM):
        seqs.append(claim.line.seq)
    if can_contest(event, game):
        ruled = game.sitting.ruled
        seqs += islice((line.seq for line in reversed(event.lines) if line.fact is ruled), 1)
    return seqs


def with_edits(route: Route) -> Route:
    """Add to a line's notices an edit of each card that it bears on, and of the calendar."""

    def notices(journal: Journal[object], line: Line[Fact]) -> list[Notice]:
        cards = _borne_on(journal, line) if isinstance(journal, EventJournal) else ()
        places = [destinations.card(*each) for each in cards]
        if isinstance(journal, EventJournal) and _is_for_the_calendar(journal.state, line.fact):
            places.append(destinations.CALENDAR)
        edits = (Notice(journal.id, line.seq, place, Priority.EDIT) for place in places)
        return [*route(journal, line), *edits]

    return notices


def _borne_on(journal: EventJournal, line: Line[Fact]) -> Iterator[tuple[str, int]]:
    """Called before the line is applied."""
    event, fact = journal.state, line.fact
    if isinstance(fact, _NO_NEWS) or private_call(event, line):  # an edit would give it away
        return
    game = event.game_of(line)
    if game:
        yield from ((CALL, seq) for seq in _open_calls(event, game))
    elif isinstance(fact, f.CaseClosed):
        yield CALL, fact.case
    if game and not (is_routine(fact) and is_told(fact)):
        yield BOARD, game.number
    if isinstance(fact, f.Cancelled) or _moves_deadlines(fact):
        yield from ((BOARD, number) for number in event.open_games)
    if event.charter.casual:
        return
    if game and isinstance(fact, f.Decided | f.Voided | f.Undone):
        yield ROUND, game.round
        yield from ((STANDINGS, round) for round in range(max(1, game.round - 1), event.round + 1))
    if event.round and isinstance(fact, f.Scheduled | f.SpareGameWanted):
        yield ROUND, event.round
    if event.lines and not game and not isinstance(fact, f.SignupOpened):
        is_open = event.signup_opened is not None
        if is_open or not event.round or isinstance(fact, _ENTRY_CHANGES):
            yield SIGNUP, 0


def _is_for_the_calendar(event: Event, fact: Fact) -> bool:
    kinds = f.SignupOpened, f.Amended, f.Scheduled, f.Started, f.Cancelled, f.Finished
    return isinstance(fact, kinds) and bool(event.lines) and not event.charter.casual


def _moves_deadlines(fact: Fact) -> bool:
    if isinstance(fact, f.Interrupted):
        return fact.kind is not Interruption.OUTAGE
    return isinstance(fact, f.Scheduled) and fact.announce
