"""One board of one round, and the steps that its two players usually take."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from bot.rehearsal import File, Replies, Stage
from bot.rehearsal.demo.agenda import Agenda
from bot.rehearsal.demo.cast import BY_NAME, WITNESSES, DemoPlayer, Habit
from bot.rehearsal.demo.errors import expect
from bot.rehearsal.demo.games import move_list, play_game
from core.sides import BLACK, RED, Side
from core.tournament.state import Event, Game
from core.tournament.terms import Ground, Score
from core.xiangqi.record import Record
from core.xiangqi.records import Format, write_record

_CHINESE = {
    "accept": "同意",
    "claim": "提请",
    "confirm": "确认",
    "decline": "拒绝",
    "dropped": "掉线",
    "here": "到场",
    "ironpawns": "铁子棋",
    "move": "走",
    "referee": "叫裁判",
    "report": "报告",
    "appeal": "申诉",
    "leave": "退赛",
}
_BUTTONS = {
    "accept": "Accept",
    "confirm": "Confirm",
    "dropped": "My opponent dropped",
    "yes": "Yes",
}
_SLASH_OPTIONS = {
    "appeal": "statement",
    "claim": "record",
    "decline": "reason",
    "leave": "reason",
    "move": "move",
    "referee": "statement",
    "report": "record",
}
_TIMES = ("today 7pm", "today 8pm", "tonight 20:30", "tomorrow 7:30pm", "tomorrow 8pm")
_CHINESE_TIMES = ("今晚7点", "今晚8点半", "明晚7点", "明晚8点")
_OUTCOMES = {"win": "胜", "loss": "负", "draw": "和"}


def event_on(stage: Stage) -> Event:
    """Looked up each time, since a restart reads the event afresh."""
    return stage.bot.store.events()[0].state


@dataclass
class Table:
    stage: Stage
    agenda: Agenda
    number: int
    rng: Random

    def __post_init__(self) -> None:
        self.players = {
            side: BY_NAME[self.event.player(self.game, side).profile.name] for side in Side
        }
        self.thread = self.stage.thread(self.name(RED))

    @property
    def event(self) -> Event:
        return event_on(self.stage)

    @property
    def game(self) -> Game:
        return self.event.games[self.number]

    def name(self, side: Side) -> str:
        return self.players[side].name

    def narrate(self, text: str) -> None:
        self.stage.note(text, self.thread)

    def check(self, holds: object, outcome: str) -> None:
        expect(holds, f"{outcome} in {self.thread.name}")

    def check_result(self, score: Score, ground: Ground) -> None:
        fact = self.game.decision and self.game.decision.fact
        self.check(fact and (fact.score, fact.ground) == (score, ground), f"{score} ({ground})")

    async def after(self, **span: float) -> None:
        await self.agenda.until(self.stage.now + timedelta(**span))

    # Speaking

    async def command(self, side: Side, command: str, text: str = "") -> Replies:
        """Give a command in the way that this player likes to."""
        player = self.players[side]
        if player.habit is not Habit.CLICKS:
            word = _CHINESE.get(command) if player.habit is Habit.TYPES_CHINESE else None
            return await self.type(player.name, f"{word or command} {text}")
        if command in _BUTTONS:
            return await self.stage.press(player.name, _BUTTONS[command])
        option = f" {_SLASH_OPTIONS[command]}: {text}" if text else ""
        return await self.stage.slash(player.name, f"/{command}{option}", where=self.thread)

    async def type(self, member: str, text: str, files: Sequence[File] = ()) -> Replies:
        return await self.stage.type(member, text, where=self.thread, files=files)

    def wording(self, side: Side, english: str, chinese: str) -> str:
        return chinese if self.players[side].habit is Habit.TYPES_CHINESE else english

    # The steps of a game

    async def arrange(self) -> None:
        """Agree a time, unless the event fixes it, and find a witness if it needs one."""
        regulations = self.event.regulations
        if not regulations.back_to_back:
            await self.after(hours=9, minutes=self.rng.randrange(4) * 30)
            proposer = self.rng.choice((RED, BLACK))
            await self._propose(self.players[proposer])
            await self.after(minutes=30)
            await self.command(proposer.other, "accept")
        self.check(self.game.sitting.time, "an agreed time")
        if regulations.witness_required:
            await self.type(WITNESSES[self.number % len(WITNESSES)], "witness")
            for side in Side:
                await self.command(side, "accept")
            self.check(self.game.witness, "a witness")

    async def _propose(self, player: DemoPlayer) -> None:
        if player.habit is Habit.TYPES_CHINESE:
            await self.type(player.name, f"约时间 {self.rng.choice(_CHINESE_TIMES)}")
        elif player.habit is Habit.CLICKS:
            await self.stage.press(player.name, "Propose a time")
            await self.stage.fill(player.name, self.rng.choice(_TIMES))
        else:
            await self.type(player.name, f"time {self.rng.choice(_TIMES)}")

    async def check_in(self, *sides: Side) -> None:
        """They come a little early."""
        assert self.game.sitting.time
        await self.agenda.until(self.game.sitting.time - timedelta(minutes=2))
        for side in sides:
            await self.command(side, "here")

    async def begin(self) -> None:
        await self.arrange()
        await self.check_in(RED, BLACK)
        self.check(self.game.sitting.under_way, "both players to be checked in")

    def generate(self) -> Record:
        return play_game(self.rng, [player.rating for player in self.players.values()])

    async def play(self) -> Record:
        """The game itself, which happens on some other site."""
        record = self.generate()
        await self.after(minutes=min(30, 5 * (len(record.moves) // 10)))
        return record

    async def report(self, side: Side, record: Record) -> Replies:
        """Paste the moves or attach a file, in a notation that suits the player."""
        assert record.result
        player, winner = self.players[side], record.result.winner
        outcome = "draw" if winner is None else "win" if winner is side else "loss"
        command = self.wording(side, f"report {outcome}", f"报告 {_OUTCOMES[outcome]}")
        if player.habit is Habit.CLICKS:
            line = f"/report result: {outcome}"
            file = self._file(record, self.rng.choice((Format.ICCS, Format.WXF)))
            return await self.stage.slash(player.name, line, where=self.thread, files=[file])
        chinese = player.habit is Habit.TYPES_CHINESE
        notations = (Format.CHINESE, Format.DHTMLXQ) if chinese else (Format.WXF, Format.ICCS)
        notation = self.rng.choices(notations, (3, 1))[0]
        if notation is Format.DHTMLXQ:
            return await self.type(player.name, command, [self._file(record, notation)])
        return await self.type(player.name, f"{command}\n{move_list(record, notation)}")

    def _file(self, record: Record, notation: Format) -> File:
        named = replace(record, red=self.name(RED), black=self.name(BLACK))
        kind = "txt" if notation is Format.DHTMLXQ else "pgn"
        name = f"round{self.game.round}-board{self.game.board}.{kind}"
        return File(name, write_record(named, notation).encode())

    async def finish(self, record: Record) -> None:
        """The winner reports, or Red after a draw, and the other confirms."""
        assert record.result
        reporter = record.result.winner or RED
        await self.report(reporter, record)
        await self.command(reporter.other, "confirm")
        self.check_result(Score(record.result), Ground.CONFIRMED)
        kept = self.game.moves
        self.check(kept and len(kept.plies) == len(record.moves), "the whole record to be kept")
