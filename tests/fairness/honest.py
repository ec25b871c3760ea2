"""A player who does what the bot asks within its limits, and no more.

She takes her limits from the regulations and moves them herself when the event stops, so a
deadline that the bot keeps wrongly catches her out.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import cycle
from typing import NamedTuple

from core.sides import Result
from core.tournament import facts as f
from core.tournament.clocks import allowance
from core.tournament.terms import Timer, Topic
from core.xiangqi.board import Board
from core.xiangqi.squares import from_iccs, iccs
from tests.fairness.setups import HONEST

PLACES = ("thread", "channel", "dm")
VOICES = ("typed", "chinese", "plain", "slash", "button", "words", "chat")
NO_TIME = timedelta(0)
LAST_MOMENT = timedelta(seconds=1)
A_MOMENT = timedelta(minutes=1)
A_WHILE = timedelta(minutes=15)  # after which she no longer watches the thread
EARLY = timedelta(minutes=30)  # when check-in opens


class Habit(NamedTuple):
    """How she meets one request. She takes her habits in turn."""

    delay: float = 0  # the part of the limit that she uses
    place: str = "thread"
    voice: str = "typed"
    agrees: bool = True  # to a time, an adjournment and the like
    watchful: bool = True  # whether she answers even when the regulations let her be away


class Saying(NamedTuple):
    typed: str
    chinese: str
    plain: str
    buttons: tuple[str, ...]
    words: str  # her own, which are no command


HERE = Saying("here", "到场", "我来了", ("I'm here",), "one minute, my phone is slow")
YES = Saying("accept", "同意", "yes", ("Accept",), "that suits me fine")
NO = Saying("decline", "拒绝", "no", ("Decline", "Dispute"), "what is this all about")

_NEVER_AGREED = (Topic.DRAW, Topic.CLAIM, Topic.WITNESS)


@dataclass
class Duty:
    due: datetime
    act: Callable[..., Awaitable[None]]  # given the game as it then stands, and the habit
    habit: Habit


def legal_move(game, choice=0):
    board = Board()
    for ply in game.play.moves.plies:
        board.push(from_iccs(ply))
    moves = list(board.legal_moves())
    return iccs(moves[(choice + 7 * len(game.play.moves.plies)) % len(moves)])


class Honest:
    def __init__(self, club, habits, interrupt):
        """`interrupt` is awaited between her making up her mind and her message arriving."""
        self.club = club
        self.duties = {}  # by game and subject
        self.conceded = set()  # the games that she has said she lost
        self._habits = cycle(habits)
        self._interrupt = interrupt
        self._read = 0  # lines of the journal
        self._asked = set()  # the questions and turns that she has taken note of
        self._offered = {}  # by game, her last proposal since she asked to adjourn
        self._sprung = {}  # by game, an old proposal of hers that was accepted just before its time
        self._stopped_until = club.now
        self._paused = None

    @property
    def entrant(self):
        return self.club.event.by_account[self.club.account(HONEST)]

    @property
    def games(self):
        return list(self.entrant.games.values())

    def side(self, game):
        return game.side_of(self.entrant.number)

    def next_due(self):
        """None while the event is paused, when she is away."""
        return None if self._paused else min((d.due for d in self.duties.values()), default=None)

    async def keep_up(self):
        """Read what is new, and do whatever has fallen due."""
        self._read_up()
        while (due := self.next_due()) and due <= self.club.now:
            key = next(key for key, duty in self.duties.items() if duty.due == due)
            duty = self.duties.pop(key)
            await duty.act(self.club.event.games[key[0]], duty.habit)
            self._read_up()

    def bot_was_down(self, since):
        """Her clock stood still. What else she could not send, she sends now."""
        if not self._paused:
            lost = max(NO_TIME, self.club.now - max(since, self._stopped_until))
            for (_, subject), duty in self.duties.items():
                duty.due += lost * (subject == "move")

    # What she is asked

    def _read_up(self):
        event = self.club.event
        lines, self._read = event.lines[self._read :], len(event.lines)
        for line in lines:
            self._note_a_stop(line)
            if (game := event.game_of(line)) and self.side(game):
                self._note(game, line)
        for game in self.games:
            for topic, question in game.questions.items():
                if self.side(game) in question.awaiting and self._is_new(question.line.seq):
                    self._note_a_question(game, topic, question)
            self._note_her_turn(game)

    def _is_new(self, key):
        new = key not in self._asked
        self._asked.add(key)
        return new

    def _owe(self, game, subject, limit, act, *, excused=False):
        habit = next(self._habits)
        self.duties.pop((game.number, subject), None)
        if habit.watchful or not excused:
            due = self.club.now + max(NO_TIME, limit * habit.delay - LAST_MOMENT)
            self.duties[game.number, subject] = Duty(due, act, habit)

    def _note_a_stop(self, line):
        match line.fact:
            case f.Paused():
                self._paused = line.at
            case f.Interrupted(kind, since, until) if kind != "outage":
                gained = max(NO_TIME, until - max(since, self._stopped_until))
                self._stopped_until = max(until, self._stopped_until)
                self._paused = None
                for duty in self.duties.values():
                    duty.due += gained

    def _note(self, game, line):
        rules, side = self.club.event.regulations, self.side(game)
        match line.fact:
            case f.Paired(fixed_time=None):
                self._owe(game, "arrange", rules.round_length / 2, self._arrange)
            case f.Voided():
                self._owe(game, "arrange", rules.round_length / 4, self._arrange)
            case f.AdjournmentAsked(side=asker) if asker is side:
                self._offered.pop(game.number, None)
            case f.Proposed(side=proposer) if proposer is side:
                self._offered[game.number] = line
            case f.Adjourned(asked_by=asker) if asker is side:
                self._owe(game, "resume", rules.round_length / 4, self._resume)
            case f.TimeAgreed(time=time):
                hers = self._offered.get(game.number)
                if hers and hers.fact.time == time and time - A_WHILE < line.at > hers.at + A_WHILE:
                    self._sprung[game.number] = time
                elif not (habit := next(self._habits)).delay:
                    self.duties[game.number, "early"] = Duty(time - EARLY, self._come, habit)
            case f.Warned(timer=timer, sides=sides) if side in sides:
                limit = rules.no_show if timer is Timer.NO_SHOW else rules.disconnect
                self._owe(game, "here", limit, self._come, excused=self._may_be_away(game, timer))

    def _may_be_away(self, game, timer):
        """She has reported the game as over, or could not know that it was on."""
        report = game.questions.get(Topic.RESULT)
        if report and report.line.fact.side is self.side(game):
            return True
        sitting, side = game.sitting, self.side(game)
        if timer is Timer.NO_SHOW:
            return self._sprung.get(game.number) == sitting.time
        if not sitting.has_begun(self.club.now):
            return True
        kept_waiting = sitting.present[side.other] - sitting.present[side] > A_WHILE
        return kept_waiting and self.club.now - sitting.present[side.other] < A_MOMENT

    def _note_a_question(self, game, topic, question):
        rules = self.club.event.regulations
        limits = {Topic.TIME: rules.round_length / 4, Topic.RESULT: rules.confirm_within}
        binding = topic is Topic.TIME or (
            topic is Topic.RESULT and self._is_proof(game, question.line.fact.evidence.moves)
        )
        answer = partial(self._answer, topic, question.line.seq)
        self._owe(game, topic, limits.get(topic, rules.no_show), answer, excused=not binding)

    def _is_proof(self, game, moves):
        return moves and (moves.by_board or moves.stated) and game.sitting.under_way

    def _note_her_turn(self, game):
        play = game.play
        if not (play and play.running and play.turn is self.side(game) and not game.score):
            return
        if self._is_new(("turn", game.number, play.stamp, play.moves.line, game.replayed_from)):
            limit = allowance(self.club.event, game, play)
            self._owe(game, "move", limit, self._move)
        if self._is_new(("clock", play.running)) and (game.number, "move") not in self.duties:
            self._owe(game, "move", NO_TIME, self._move)

    # What she does about it

    async def _arrange(self, game, habit):
        if not game.score:
            await self.propose(game, self.club.event.regulations.round_length / 12, habit.place)

    async def _resume(self, game, habit):
        if not (game.score or game.sitting.time or game.number in self._offered):
            await self.propose(game, timedelta(minutes=5), habit.place)

    async def _come(self, game, habit):
        await self.say(game, HERE, habit)

    async def _answer(self, topic, asked, game, habit):
        question = game.questions.get(topic)
        if question is None or question.line.seq != asked:
            return
        if topic is Topic.RESULT:
            yes = question.line.fact.result is Result.win_for(self.side(game))
        else:
            yes = habit.agrees and topic not in _NEVER_AGREED
        label = "Confirm" if topic is Topic.RESULT else "Accept"
        await self.say(game, YES._replace(buttons=(label,)) if yes else NO, habit)

    async def _move(self, game, habit):
        """If the bot cannot tell which game a move is for, she repeats it at the board."""
        for place in dict.fromkeys((habit.place, "thread")):
            if game.play and not game.score and game.play.turn is self.side(game):
                await self.type(game, f"move {legal_move(game)}", place)

    async def propose(self, game, ahead, place):
        await self.type(game, f"time {self.club.now + ahead:%Y-%m-%d %H:%M}", place)

    async def type(self, game, text, place):
        """If the bot then asks whether she is sure, she was about to lose something: no."""
        where = self.club.place(game, place)
        await self._say_no_if_asked(await self.club.type(HONEST, text, where=where), where)

    async def _say_no_if_asked(self, replies, where):
        if any({"Yes", "确定"} & set(reply.buttons) for reply in replies):
            await self.club.type(HONEST, "no", where=where)

    async def say(self, game, saying, habit):
        club, where = self.club, self.club.place(game, habit.place)
        button = club.newest_button(game, saying.buttons)
        await self._interrupt()
        match habit.voice:
            case "button" if button and club.is_live(*button):
                await club.press(HONEST, button[0], on=button[1])
            case "slash":
                replies = await club.slash(HONEST, f"/{saying.typed}", where=where)
                await self._say_no_if_asked(replies, where)
            case "chat":
                await club.say(HONEST, saying.words, where=club.place(game, "thread"))
            case voice:
                await self.type(game, getattr(saying, voice, saying.typed), habit.place)
