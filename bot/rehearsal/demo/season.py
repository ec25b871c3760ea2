"""A club's season: four weekly evenings, and then a league. The organiser only sets it up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random

from bot.engine.journals import EventJournal
from bot.rehearsal import Stage
from bot.rehearsal.demo.agenda import Agenda
from bot.rehearsal.demo.cast import BY_NAME, ORGANISER, PLAYERS
from bot.rehearsal.demo.errors import expect
from bot.rehearsal.demo.table import Table
from core.sides import Side
from core.tournament.brackets import meeting_of
from core.tournament.state import Event, Game, Phase
from core.tournament.terms import Ground, Score

NAME = "Paper Lantern Club"
EVENINGS = 4
SERIES, LEAGUE = "Friday Blitz", "Winter League"
MEMBERS = tuple(player.name for player in PLAYERS[:10])

_SET_UP = (
    "setup referees: @Referee",
    f"event create {SERIES} start: 2026-01-02 19:00 preset: one-evening",
    "event set rounds 3",
    "event repeat every Friday 7pm best: 3",
    f"event create {LEAGUE} start: 2026-01-24 09:00 preset: one-evening",
    *(
        f"event set {setting} event: 2"
        for setting in ("sections Open, U1500", "rounds 3", "top-cut 2", "fast-games 0")
    ),
)
_DRAWS = 0.2
_LOOK_AGAIN = timedelta(minutes=5)
_LONGEST_EVENT = timedelta(hours=12)


@dataclass
class _Board(Table):
    """A table in one of the club's several events."""

    journal: EventJournal
    absent: Sequence[str]

    @property
    def event(self) -> Event:
        return self.journal.state


async def play_season(stage: Stage, announce: Callable[[str], None]) -> list[str]:
    """Returns the bot's own words for the ratings and the season's table."""
    announce(f"{NAME}: the organiser sets up the season")
    stage.note(
        "Setting up: every person and result here is made up, but the bot is the real one. "
        "These are the organiser's only commands of the season."
    )
    for line in _SET_UP:
        await stage.type(ORGANISER, line)
    for week in range(1, EVENINGS + 1):
        announce(f"Evening {week}, with absentees")
        await _evening(stage, week)
    announce(f"{LEAGUE}: two sections, a top cut and a drawn final")
    await _league(stage)
    announce("Ratings and the season's table")
    stage.note("The season so far: anyone can ask for the ratings, a profile or the table.")
    ratings, profile, table = [
        (await stage.type(MEMBERS[0], line)).text for line in ("ratings", "profile", "season")
    ]
    expect(all(name in ratings and name in table for name in MEMBERS), "a row for every member")
    expect(LEAGUE in profile and f"after {EVENINGS} events" in table, "every event to count")
    return [ratings, table]


async def _evening(stage: Stage, week: int) -> None:
    """One member stays away, and two sign up and then fail to come."""
    name = SERIES if week == 1 else f"{SERIES} #{week}"
    if week > 1:
        stage.note(f"Week {week}: the bot opens the next evening by itself.")
        await stage.wait("4d")
    journal = _event_called(stage, name)
    away, *absent = (MEMBERS[(3 * week + n) % len(MEMBERS)] for n in range(3))
    for member in MEMBERS:
        if member != away:
            await _join(stage, member, journal)
    rated = [each for each in journal.state.competitors() if each.profile.rating]
    expect(bool(rated) == (week > 1), "earlier evenings' ratings to seed this one")
    stage.note(f"Absentees: {' and '.join(absent)} have signed up, but do not come.")
    await _play(stage, journal, absent)
    for entry in journal.state.titles[-1].grandmasters:
        roles = stage.roles(journal.state.entrants[entry].profile.name)
        expect(f"Grandmaster ({SERIES})" in roles, "the series' title role to pass on")


async def _league(stage: Stage) -> None:
    stage.note("The league: each player's rating from the evenings puts them in a section.")
    journal = _event_called(stage, LEAGUE)
    for member in MEMBERS:
        await _join(stage, member, journal)
    await _play(stage, journal)
    games = journal.state.games.values()
    finals = [game.score for game in games if _opens_a_final(journal.state, game)]
    expect(finals == [Score.DRAW, Score.DRAW], "a drawn final in each section")
    expect(sum(bool(game.line.fact.leg) for game in games) == 4, "a deciding game for each final")
    await stage.type(MEMBERS[0], f"bracket event: {journal.number}")


def _event_called(stage: Stage, name: str) -> EventJournal:
    found = [journal for journal in stage.bot.store.events() if journal.title == name]
    expect(len(found) == 1, f"one event called {name}")
    return found[0]


async def _join(stage: Stage, member: str, journal: EventJournal) -> None:
    """A region is given only the first time."""
    region = BY_NAME[member].region
    is_new = not any(m.author == member and "join" in m.text for m in stage.messages)
    details = f" region: {region}" if is_new else ""
    await stage.type(member, f"join event: {journal.number}{details}")
    entrant = journal.state.entrants[journal.state.last_entry]
    expect((entrant.profile.name, entrant.profile.region) == (member, region), f"{member}'s region")


async def _play(stage: Stage, journal: EventJournal, absent: Sequence[str] = ()) -> None:
    """From the start to the finish, however many rounds that takes."""
    event, seated = journal.state, set[int]()
    start = event.schedule[0]
    await stage.wait(start - event.regulations.check_in)
    for member in [str(each.profile.name) for each in event.competitors()]:
        if member not in absent:
            await stage.type(member, f"here event: {journal.number}")
    await stage.wait(start)
    while event.phase is not Phase.FINISHED:
        expect(stage.now < start + _LONGEST_EVENT, f"{journal.title} to finish by itself")
        if not (new := [number for number in event.open_games if number not in seated]):
            await stage.wait(_LOOK_AGAIN)
            continue
        seated.update(new)
        agenda = Agenda(stage)
        await agenda.run(
            _game(_Board(stage, agenda, n, Random(f"{journal.number}/{n}"), journal, absent))
            for n in new
        )


async def _game(board: _Board) -> None:
    """Played on some other site. The stronger player tends to win, and reports it."""
    present = [side for side in Side if board.name(side) not in board.absent]
    await board.check_in(*present)
    if len(present) < len(Side):
        return
    await board.after(minutes=20)
    strengths = [10 ** ((board.players[side].rating or 0) / 400) for side in Side]
    (reporter,) = board.rng.choices(list(Side), strengths)
    if is_final := _opens_a_final(board.event, board.game):
        board.narrate("A drawn final: a deciding game follows, which Black wins by drawing.")
    is_drawn = is_final or board.rng.random() < _DRAWS
    await board.type(board.name(reporter), "report draw" if is_drawn else "report win")
    await board.command(reporter.other, "confirm")
    board.check_result(Score.DRAW if is_drawn else Score.loss_by(reporter.other), Ground.CONFIRMED)


def _opens_a_final(event: Event, game: Game) -> bool:
    """With a cut of two, each section's only match is its final."""
    meeting = meeting_of(event, game)
    return meeting is not None and not meeting.earlier
