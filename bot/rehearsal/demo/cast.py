"""The made-up people of the demo, and how each of them talks to the bot."""

from enum import Enum, auto
from typing import NamedTuple

ORGANISER = "organiser"
REFEREES = ("Referee Owl", "Referee Crane")
WITNESSES = ("Curious Cat", "观棋不语", "Quiet Heron", "Khán Giả")


class Habit(Enum):
    TYPES = auto()
    TYPES_CHINESE = auto()
    CLICKS = auto()  # slash commands and buttons
    LISTENS = auto()  # types, and has asked for text in place of pictures


class DemoPlayer(NamedTuple):
    name: str
    region: str
    rating: int | None
    habit: Habit


# Most are named for an opening, a mating pattern or a piece.
PLAYERS = (
    DemoPlayer("Paper Tiger", "Ontario", 2105, Habit.TYPES),
    DemoPlayer("当头炮", "湖北", 2260, Habit.TYPES_CHINESE),
    DemoPlayer("Pháo Đầu", "Hà Nội", 2190, Habit.CLICKS),
    DemoPlayer("Dark Horse", "Bavaria", 2040, Habit.LISTENS),
    DemoPlayer("屏风马", "广东", 2215, Habit.TYPES_CHINESE),
    DemoPlayer("Sleepy Elephant", "Ontario", 1620, Habit.CLICKS),
    DemoPlayer("过河小卒", "湖北", 1750, Habit.TYPES_CHINESE),
    DemoPlayer("Mã Ngọa Tào", "Hà Nội", 1985, Habit.TYPES),
    DemoPlayer("Loose Cannon", "Bavaria", 1870, Habit.CLICKS),
    DemoPlayer("仙人指路", "广东", 2080, Habit.TYPES_CHINESE),
    DemoPlayer("River Crosser", "Singapore", 1795, Habit.TYPES),
    DemoPlayer("雙車錯", "臺北", 1930, Habit.TYPES_CHINESE),
    DemoPlayer("Tốt Qua Sông", "Hà Nội", 1710, Habit.CLICKS),
    DemoPlayer("Palace Guard", "Singapore", 1905, Habit.TYPES),
    DemoPlayer("马后炮", "湖北", 2010, Habit.TYPES_CHINESE),
    DemoPlayer("Rusty Chariot", "Ontario", 1560, Habit.TYPES),
    DemoPlayer("海底捞月", "广东", 1840, Habit.CLICKS),
    DemoPlayer("Flying General", "Singapore", 1675, Habit.CLICKS),
    DemoPlayer("鐵門栓", "臺北", 1590, Habit.TYPES_CHINESE),
    DemoPlayer("Humble Advisor", "Bavaria", None, Habit.TYPES),
    DemoPlayer("Teapot Gambit", "臺北", None, Habit.CLICKS),
)
BY_NAME = {player.name: player for player in PLAYERS}
