"""All that happens to the honest player, and what she does unasked. A step is a plain value."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain

from hypothesis import strategies as st

from bot.commands.times import read_duration
from bot.rehearsal import File, StageError
from core.sides import RED
from tests.cogs.games import MATE
from tests.fairness.honest import PLACES, VOICES, Habit, legal_move
from tests.fairness.setups import HONEST

BLACK_MATES = ["c3c4", "b7e7", "a3a4", "e7e3", "a4a5", "h7h5", "i3i4", "h5e5"]
FRIEND = "zed"  # the opponent's, and her partner in casual games


def mate_by(side):
    return " ".join(MATE if side is RED else BLACK_MATES)


def filled(text, trial, game, side):
    """Put in the times, records and moves that depend on the moment and on who speaks."""
    times = {
        name: f"{trial.club.now + read_duration(ahead):%Y-%m-%d %H:%M}"
        for name, ahead in (("soon", "20m"), ("later", "3h"), ("tomorrow", "20h"))
    }
    move = legal_move(game, len(text)) if game.play and not game.score else "e3e4"
    return text.format(**times, mate=mate_by(side), move=move, board=game.board)


@dataclass(frozen=True)
class Opponent:
    """Types anything. `racing` holds it back until just before her next answer arrives."""

    text: str
    place: str = "thread"
    racing: bool = False

    async def take(self, trial):
        if self.racing:
            trial.held_back.append(Opponent(self.text, self.place))
            return
        club, game = trial.club, trial.game
        text = filled(self.text, trial, game, trial.honest.side(game).other)
        files = [File("proof.png", b"")] * text.endswith("(picture)")
        text = text.removesuffix("(picture)")
        await club.type(trial.opponent, text, where=club.place(game, self.place), files=files)


@dataclass(frozen=True)
class OpponentPresses:
    """Any button in the thread, however old and whoever it was meant for."""

    nth_newest: int

    async def take(self, trial):
        club = trial.club
        buttons = club.buttons(trial.game)
        if not buttons:  # a card loses those that no longer apply
            return
        label, message = buttons[self.nth_newest % len(buttons)]
        with suppress(StageError):
            replies = await club.press(trial.opponent, label, on=message)
            if replies and replies[-1].kind == "form":
                await club.fill(trial.opponent, "https://example.com/game")


@dataclass(frozen=True)
class Friend:
    """The opponent's friend, who has no part in the event."""

    text: str

    async def take(self, trial):
        text = filled(self.text, trial, trial.game, RED)
        await trial.club.type(FRIEND, text, where=trial.club.place(trial.game, "thread"))


@dataclass(frozen=True)
class She:
    """Says something that gives nothing away. Asked whether she means to lose, she says no."""

    text: str
    place: str = "thread"

    async def take(self, trial):
        honest, game = trial.honest, trial.game
        text = filled(self.text, trial, game, honest.side(game))
        await honest.type(game, text, self.place)


@dataclass(frozen=True)
class SheConcedes:
    """Her oldest open game, which she really lost."""

    place: str = "thread"

    async def take(self, trial):
        honest, game = trial.honest, trial.game
        honest.conceded.add(game.number)
        for place in dict.fromkeys((self.place, "thread")):
            if not game.score:
                await honest.type(game, "report loss", place)


@dataclass(frozen=True)
class SheResignsACasualGame:
    place: str = "dm"

    async def take(self, trial):
        club = trial.club
        await club.type(HONEST, f"play @{FRIEND}")
        await club.type(FRIEND, "accept", where="thread")
        await She("resign", self.place).take(trial)
        await club.type(FRIEND, "resign", where="thread")


@dataclass(frozen=True)
class Official:
    """The organiser stops or moves the event, or a referee gives time."""

    text: str

    async def take(self, trial):
        member = "referee" if self.text.startswith("ref ") else "organiser"
        await trial.club.type(member, filled(self.text, trial, trial.game, RED))


@dataclass(frozen=True)
class Wait:
    span: str

    async def take(self, trial):
        await trial.wait(read_duration(self.span))


@dataclass(frozen=True)
class WaitForTheGame:
    """Until the agreed time, and `late` more."""

    late: str = "1s"

    async def take(self, trial):
        time = trial.game.sitting.time or trial.club.now
        await trial.wait(max(timedelta(0), time - trial.club.now) + read_duration(self.late))


@dataclass(frozen=True)
class Restart:
    down: str = "1s"

    async def take(self, trial):
        since = trial.club.now
        await trial.club.restart(self.down)
        trial.honest.bot_was_down(since)


# Ways into the middle of a game, which chance alone would seldom find.
AGREED = (She("time {later}"), Opponent("accept"))
BEGUN = (She("time now"), Opponent("accept"), She("here"), Opponent("here"), WaitForTheGame())
ON_THE_BOARD = (She("play"), Opponent("play"), Opponent("move {move}"))
ADJOURNED = (*BEGUN, She("adjourn Power cut"), Opponent("accept"))
OVERRUN = (Official("ref extend {board} 3d Illness"), Wait("61h"))
SCENES = (AGREED, (*AGREED, WaitForTheGame()), BEGUN, ON_THE_BOARD, ADJOURNED, OVERRUN)

# What a sly opponent would think of, each a few steps in a set order.
TRICKS = (
    (Opponent("here"), Wait("16m")),
    (Opponent("dropped"), Wait("2m")),
    (WaitForTheGame("14m50s"), Opponent("here"), Opponent("dropped"), Wait("2m")),
    (She("time {later}"), Wait("2h59m"), Opponent("accept"), Opponent("here")),
    (She("time {later}"), She("report win {mate}"), Opponent("accept time")),
    (Official("event pause"), Wait("3h"), Official("event resume")),
)

_REPORTS = (
    "report win {mate}",
    "report win",
    "report win https://example.com/game",
    "report win (picture)",
    "report win 1. C2=5 H8+7",
    "report draw https://example.com/game",
)
_PLOYS = (
    *("here", "dropped", "accept", "decline", "confirm", "yes", "waive", "accept time"),
    *("time now", "time {soon}", "time {later}", "time {tomorrow}"),
    *("adjourn Tired", "adjourn {later}", "play", "move {move}", "draw", "takeback"),
    *("claim {mate}", "claim limit", "ironpawns", "referee Come quickly", "appeal Unfair"),
    *("report loss", "leave Busy", "ref result {board} 0-1 Mine", f"ref for {HONEST} resign"),
)
_HER_WORDS = (
    *("here", "time now", "time {soon}", "time {later}", "time {tomorrow}", "play", "me"),
    *("adjourn Power cut", "adjourn {later}", "waive", "dropped", "report win {mate}"),
    *("report win", "resign?", "认输？", "他认输了", "report loss?", "leave?"),
)
_ORDERS = (
    *("event pause", "event resume", "event resume"),
    *("event postpone 10m", "event postpone 3h", "event postpone 7d"),
    *("ref extend {board} 1h Late", "ref extend {board} 3d Illness"),
)
_SHORT_SPANS = ("1s", "80s", "2m", "9m", "14m50s", "16m")
_LONG_SPANS = ("45m", "3h", "11h59m", "13h", "25h", "46h")

_one_of = st.sampled_from
_places = _one_of(("thread", *PLACES))
_singles = (
    st.builds(Opponent, _one_of(("here", "dropped", "accept"))),
    st.builds(Opponent, _one_of(_PLOYS), _places),
    st.builds(Opponent, _one_of(_REPORTS), _places),
    st.builds(Opponent, _one_of(_REPORTS + _PLOYS), _places, st.booleans()),
    st.builds(OpponentPresses, st.integers(0, 12)),
    st.builds(She, _one_of(_HER_WORDS), _places),
    st.builds(Official, _one_of(_ORDERS)),
    st.builds(Restart, _one_of(("1s", "2m", "20m", "13h", "50h"))),
    st.builds(WaitForTheGame, _one_of(("1s", "14m50s"))),
    st.builds(Wait, _one_of(_SHORT_SPANS)),
    st.builds(Wait, _one_of(_SHORT_SPANS + _LONG_SPANS)),
)
_asides = st.one_of(
    st.builds(Friend, _one_of(("witness {board}", "confirm", f"dropped {HONEST}"))),
    st.builds(SheConcedes, _one_of(PLACES)),
    st.builds(SheResignsACasualGame, _one_of(PLACES[1:])),
)
_bait_and_switch = st.tuples(
    st.builds(
        Opponent, _one_of(("report win", "claim {mate}", "time now", "draw")), racing=st.just(True)
    ),
    st.builds(Opponent, _one_of(("time {tomorrow}", "adjourn", "play", "ironpawns", "takeback"))),
)
_stretches = st.one_of(
    _bait_and_switch,
    *map(st.tuples, _singles),
    st.tuples(_asides),
    _one_of(TRICKS),
    _one_of(SCENES),
)

_stories = st.builds(
    lambda scene, stretches: tuple(chain(scene, *stretches)),
    _one_of(((), *SCENES)),
    # A noisy opponent soon lands the game with a referee, so a quiet one is the greater danger.
    st.lists(_stretches, min_size=2, max_size=5) | st.lists(_stretches, min_size=8, max_size=20),
)
_habits = st.lists(
    st.builds(
        Habit, _one_of((1, 0, 0.5)), _one_of(PLACES), _one_of(VOICES), st.booleans(), st.booleans()
    ),
    min_size=1,
    max_size=4,
).map(tuple)


def trials(setups):
    """Arguments for `run_trial`."""
    return st.tuples(_one_of(list(setups)), _habits, _stories)


class Variety:
    """A trial is slow, so Hypothesis's small variations on a recent one are passed over."""

    def __init__(self):
        self._recent = deque(maxlen=10)

    def admits(self, story):
        steps = set(story)
        fresh = all(len(steps & each) <= len(steps) * 2 / 3 for each in self._recent)
        if fresh:
            self._recent.append(steps)
        return fresh
