"""The event from set-up to titles."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

from bot.engine.presets import read_preset
from bot.rehearsal import File, Stage
from bot.rehearsal.demo.agenda import Agenda
from bot.rehearsal.demo.cast import ORGANISER, PLAYERS, REFEREES, DemoPlayer, Habit
from bot.rehearsal.demo.errors import expect
from bot.rehearsal.demo.incidents import Scene, incidents_of, ordinary_game
from bot.rehearsal.demo.table import Table, event_on
from core.tournament.attendance import roll_time
from core.tournament.formats import format_of
from core.tournament.state import Phase

NAME = "Paper Lantern Cup"
ROUNDS = 9


async def play_event(stage: Stage, preset: str, announce: Callable[[str], None]) -> list[File]:
    """Returns the bot's own exports. `announce` hears of the signup, each round and the finish."""
    announce(f"{NAME}: {len(PLAYERS)} made-up players sign up")
    await _create(stage, preset)
    for player in PLAYERS:
        await stage.wait("7m")
        await _join(stage, player)
    expect(len(event_on(stage).competitors()) == len(PLAYERS), "everyone to be entered")
    await _answer_the_roll(stage)
    stage.note(f"A bye: with {len(PLAYERS)} players, one sits out each round and scores a win.")
    for round in range(1, ROUNDS + 1):
        incidents = incidents_of(round, witnessed=read_preset(preset).witness_required)
        announce(
            f"Round {round}: {', '.join(each.title for each in incidents) or 'ordinary games'}"
        )
        await _play_round(stage, round, {each.board: each.scene for each in incidents})
        if round == 2:
            await _listen(stage)
    announce("Titles and exports")
    return await _finish(stage)


async def _create(stage: Stage, preset: str) -> None:
    stage.note(
        "Setting up: every person and result here is made up, but the bot is the real one, "
        "in a simulated server. Each game has a thread. Click one to read it."
    )
    await stage.type(ORGANISER, "setup referees: @Referee")
    start = "2026-01-02 14:00" if read_preset(preset).back_to_back else "2026-01-02"
    await stage.type(ORGANISER, f"event create {NAME} start: {start} preset: {preset}")
    if event_on(stage).regulations.rounds != ROUNDS:
        await stage.type(ORGANISER, f"event set rounds {ROUNDS}")
    for referee in REFEREES:
        stage.account(referee)
    await stage.type(ORGANISER, f"event duty {' '.join(f'@{name}' for name in REFEREES)}")


async def _join(stage: Stage, player: DemoPlayer) -> None:
    name, region, rating, habit = player
    labels = ("地区：", "等级分：") if habit is Habit.TYPES_CHINESE else ("region: ", "rating: ")
    given = zip(labels, (region, rating), strict=True)
    details = " ".join(f"{label}{value}" for label, value in given if value)
    if habit is Habit.LISTENS:
        stage.note(f"A screen reader: {name} asks for text in place of pictures.")
        await stage.type(name, "settings text: yes", where="dm")
    if habit is Habit.CLICKS:
        await stage.slash(name, f"/join {details}")
    else:
        await stage.type(name, f"{'报名' if habit is Habit.TYPES_CHINESE else 'join'} {details}")


async def _answer_the_roll(stage: Stage) -> None:
    if called := roll_time(event_on(stage)):
        stage.note("The roll call: only those who answer are paired.")
        await stage.wait(called)
        for player in PLAYERS:
            await stage.type(player.name, "到了" if player.habit is Habit.TYPES_CHINESE else "here")


async def _play_round(stage: Stage, round: int, scenes: dict[int, Scene]) -> None:
    if event_on(stage).round < round:
        await stage.wait(event_on(stage).schedule[round - 1])
    event = event_on(stage)
    expect(event.round == round, f"round {round} to be published on time")
    playing = [e for e in event.competitors() if not (e.departure or e.number in event.away)]
    resting = [entrant for entrant in playing if round not in entrant.games]
    byes = [entrant for entrant in resting if format_of(event).scores_bye(event, entrant, round)]
    expect(resting == byes and len(byes) == len(playing) % 2, "a bye for the odd player out")
    expect(2 * len(event.round_games(round)) + len(byes) == len(playing), "no leaver to be paired")
    for entry in list(event.away):
        name = event.entrants[entry].profile.name
        stage.note(f"Back again: {name} missed a game, and is not paired until they say so.")
        await stage.type(name, "here")
    agenda = Agenda(stage)
    await agenda.run(
        scenes.get(game.board, ordinary_game)(
            Table(stage, agenda, game.number, Random(game.number))
        )
        for game in event.round_games(round)
    )


async def _listen(stage: Stage) -> None:
    (name,) = (player.name for player in PLAYERS if player.habit is Habit.LISTENS)
    stage.note(f"Text only: {name} asks for the standings, and gets a sentence for each place.")
    replies = await stage.type(name, "standings", where="dm")
    expect(name in replies.text and not any(each.files for each in replies), "standings as text")


async def _finish(stage: Stage) -> list[File]:
    stage.note(
        "The finish: the standings become final when the time for appeals has passed. "
        "The bot gives out the titles, and the organiser takes the files."
    )
    await stage.wait(event_on(stage).regulations.appeal_within + timedelta(minutes=1))
    event = event_on(stage)
    expect(event.phase is Phase.FINISHED, "the event to finish by itself")
    for entry in (*event.titles[-1].grandmasters, *event.titles[-1].masters):
        name = event.entrants[entry].profile.name
        expect(any(NAME in role for role in stage.roles(name)), f"a title for {name}")
    await stage.type(PLAYERS[0].name, "why")
    return [file for reply in await stage.type(ORGANISER, "event export") for file in reply.files]
