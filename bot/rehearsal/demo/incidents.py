"""What can happen at a board. Each scene tells the reader, plays it out, and checks the outcome."""

from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, NamedTuple

from bot.rehearsal.demo.cast import REFEREES
from bot.rehearsal.demo.games import (
    MINIATURE,
    iron_pawn_breach,
    move_list,
    perpetual_check,
    with_a_slip,
)
from bot.rehearsal.demo.table import Table
from core.sides import BLACK, RED, Result
from core.tournament.terms import Departure, Ground, Matter, Score
from core.xiangqi.record import Record
from core.xiangqi.records import Format
from core.xiangqi.rulings import Rules

Scene = Callable[[Table], Coroutine[Any, Any, None]]


async def ordinary_game(table: Table) -> None:
    await table.begin()
    await table.finish(await table.play())


async def first_game(table: Table) -> None:
    await table.begin()
    record = await table.play()
    table.narrate(
        "An ordinary game: the players agree a time, check in and play on any site. "
        "One reports with the record, and the other confirms."
    )
    await table.finish(record)


async def no_show(table: Table) -> None:
    await table.arrange()
    await table.check_in(RED)
    await table.after(minutes=2)
    table.check(table.game.sitting.countdown, "a warning at the agreed time")
    await table.after(minutes=14)
    table.check(not table.game.score, "no forfeit after 14 minutes")
    table.narrate(f"A no-show: {table.name(BLACK)} never comes, and forfeits after 15 minutes.")
    await table.after(minutes=2)
    table.check_result(Score.BLACK_FORFEITS, Ground.NO_SHOW)


async def disconnect_and_return(table: Table) -> None:
    await table.begin()
    await table.after(minutes=8)
    table.narrate(f"A disconnect and a return: {table.name(RED)} is back within 90 seconds.")
    await table.command(BLACK, "dropped")
    await table.after(seconds=60)
    table.check(table.game.sitting.countdown, "a countdown")
    await table.command(RED, "here")
    table.check(not table.game.sitting.countdown, "the countdown to stop")
    await table.finish(await table.play())


async def disconnect_for_good(table: Table) -> None:
    await table.begin()
    await table.after(minutes=12)
    table.narrate(f"A disconnect with no return: {table.name(BLACK)} loses after 90 seconds.")
    await table.command(RED, "dropped")
    await table.after(minutes=2)
    table.check_result(Score.RED_WINS, Ground.DISCONNECT)


async def illegal_record(table: Table) -> None:
    await table.begin()
    record = await table.play()
    reporter = (record.result and record.result.winner) or RED
    table.narrate(
        f"An illegal record: {table.name(reporter)} mistypes a move. "
        "The bot says which and why, and the slip costs nothing."
    )
    paste, slip = with_a_slip(record)
    replies = await table.command(reporter, "report", paste)
    table.check(slip in replies.text and not table.game.reports, f"{slip} to be refused")
    await table.after(minutes=2)
    await table.finish(record)


async def dispute(table: Table) -> None:
    await table.begin()
    record = await table.play()
    while not (winner := record.result and record.result.winner):
        record = table.generate()
    table.narrate(
        f"A dispute: {table.name(winner)} reports a win, and {table.name(winner.other)} "
        "denies it. A referee reads the case and rules."
    )
    await table.report(winner, record)
    objection = table.wording(
        winner.other, "I offered a draw, I did not resign", "我是提和，不是认输"
    )
    await table.command(winner.other, "decline", objection)
    table.check(_matters(table) == [Matter.DISPUTE], "a dispute in the referees' queue")
    await table.after(minutes=5)
    referee, _ = _referees(table)
    await table.stage.slash(referee, "/ref queue", where=table.thread)
    result = Result.win_for(winner)
    await table.type(referee, f"ref result {result} The site's log shows a resignation.")
    table.check_result(Score(result), Ground.RULING)
    table.check(not _matters(table), "the case to be closed")


async def restart(table: Table) -> None:
    await table.arrange()
    await table.check_in(BLACK)
    await table.after(minutes=12)
    table.narrate(
        f"A restart in mid-round: {table.name(RED)} is 10 minutes late when the bot goes down "
        "for 6 more. It remembers everything, and starts the 15 minutes again."
    )
    journal = list(table.event.lines)
    await table.stage.restart(after="6m")
    table.check(table.event.lines[: len(journal)] == journal, "the journal to survive a restart")
    await table.after(minutes=2)
    table.check(not table.game.score, "no forfeit through an outage")
    await table.command(RED, "here")
    await table.finish(await table.play())


async def withdrawal(table: Table) -> None:
    await table.after(minutes=2)
    table.narrate(f"A withdrawal: {table.name(BLACK)} leaves the event, and is not paired again.")
    await table.command(BLACK, "leave", table.wording(BLACK, "Called away for work", "临时出差"))
    await table.command(BLACK, "yes")
    departure = table.event.player(table.game, BLACK).departure
    table.check(departure and departure.fact.how is Departure.LEFT, "a withdrawal")
    table.check_result(Score.BLACK_FORFEITS, Ground.WITHDRAWAL)


async def perpetual_check_claim(table: Table) -> None:
    await table.begin()
    await table.after(minutes=20)
    table.narrate(
        f"A claim of perpetual check: {table.name(RED)} is behind and keeps checking. "
        f"{table.name(BLACK)} claims, and the ruling stands once the moves are confirmed."
    )
    record = perpetual_check(table.rng, RED)
    await _claim(table, record)
    if table.event.regulations.rules is Rules.WXF:
        table.check(table.game.sitting.order, "an order to vary")
        await table.after(minutes=2)
        table.narrate(f"An order to vary: the WXF warns first, but {table.name(RED)} carries on.")
        await _claim(table, replace(record, moves=record.moves + record.moves[-4:]))
    table.check_result(Score.BLACK_WINS, Ground.CLAIM)


async def _claim(table: Table, record: Record) -> None:
    await table.command(BLACK, "claim", move_list(record, Format.CHINESE))
    table.check(not table.game.score, "a paste alone to decide nothing")
    await table.command(RED, "confirm")


async def game_in_the_thread(table: Table) -> None:
    await table.arrange()
    await table.check_in()
    table.narrate(
        "A game in its thread: the bot keeps the board and the clocks. "
        "It follows a 13-move mate from the manual 橘中秘 of 1632."
    )
    await table.command(RED, "play")
    await table.command(BLACK, "accept")
    for ply, move in enumerate(MINIATURE.split()):
        await table.after(seconds=20)
        await table.command(BLACK if ply % 2 else RED, "move", move)
    table.check_result(Score.RED_WINS, Ground.BOARD)


async def iron_pawns(table: Table) -> None:
    await table.arrange()
    table.narrate(
        f"An iron-pawn game: {table.name(BLACK)} demands it. The two edge soldiers may then "
        f"be neither moved nor taken. {table.name(RED)} forgets, takes one, and loses."
    )
    await table.command(BLACK, "ironpawns")
    await table.command(RED, "accept")
    table.check(table.game.iron_pawns, "iron pawns to bind")
    await table.check_in(RED, BLACK)
    await table.after(minutes=15)
    await table.finish(iron_pawn_breach(table.rng))
    moves = table.game.moves
    table.check(moves and moves.by_board is Result.BLACK_WINS, "the bot to see the breach")


async def foul_and_appeal(table: Table) -> None:
    await table.begin()
    await table.after(minutes=6)
    table.narrate(
        f"A foul and an appeal: {table.name(RED)} chatters and is given a foul, which counts "
        "in the tie-breaks. The other referee hears the appeal and dismisses it."
    )
    referee, colleague = _referees(table)
    for taunt in (("Hurry up!", "快点走啊！"), ("Just resign already.", "认输算了。")):
        await table.stage.say(table.name(RED), table.wording(RED, *taunt), where=table.thread)
    await table.command(BLACK, "referee", table.wording(BLACK, "I cannot think", "对方一直催我"))
    await table.after(minutes=1)
    await table.type(referee, f"ref foul @{table.name(RED)} Disturbing the opponent.")
    for case in sorted(table.game.cases):
        await table.type(referee, f"ref decide {case} uphold A foul has been given.")
    await table.finish(await table.play())
    (foul,) = (seq for seq, line in table.event.penalties.items() if line.fact.game == table.number)
    plea = table.wording(RED, "It was only a joke", "我只是开个玩笑")
    await table.type(table.name(RED), f"appeal {plea} line: {foul}")
    appealed = [case.line.fact.against for case in table.event.cases_of(table.game)]
    table.check(appealed == [foul], "an appeal against the foul")
    await table.after(minutes=5)
    await table.stage.slash(colleague, "/ref queue", where=table.thread)
    await table.stage.press(colleague, "Dismiss")
    await table.stage.fill(colleague, "A joke disturbs the opponent too.")
    table.check(not _matters(table) and table.event.stands(foul), "the foul to stand on appeal")


def _referees(table: Table) -> tuple[str, str]:
    """The one on duty, and the other."""
    return REFEREES[::-1] if table.game.round % 2 == 0 else REFEREES


def _matters(table: Table) -> list[Matter]:
    return [case.line.fact.matter for case in table.event.cases_of(table.game)]


class Incident(NamedTuple):
    round: int
    board: int
    title: str
    scene: Scene


_INCIDENTS = (
    Incident(1, 1, "an ordinary game", first_game),
    Incident(2, 4, "a no-show", no_show),
    Incident(3, 2, "a disconnect and a return", disconnect_and_return),
    Incident(3, 6, "a disconnect with no return", disconnect_for_good),
    Incident(4, 3, "an illegal record", illegal_record),
    Incident(4, 5, "a dispute", dispute),
    Incident(5, 4, "a restart", restart),
    Incident(6, 9, "a withdrawal", withdrawal),
    Incident(7, 2, "a claim of perpetual check", perpetual_check_claim),
    Incident(7, 5, "a game in its thread", game_in_the_thread),
)
_WITH_WITNESSES = (
    Incident(8, 1, "iron pawns", iron_pawns),
    Incident(8, 4, "a foul and an appeal", foul_and_appeal),
)


def incidents_of(round: int, *, witnessed: bool) -> list[Incident]:
    return [each for each in _INCIDENTS + _WITH_WITNESSES * witnessed if each.round == round]
