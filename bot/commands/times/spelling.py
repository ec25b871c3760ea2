"""One spelling for the readers: lower case, half width, Simplified characters, Arabic digits."""

import re
import unicodedata

from bot.commands.times.errors import TimeError, TimeProblem
from bot.commands.times.words import (
    REWRITES,
    rewritten,
)
from bot.text.numerals import NUMERAL, whole_number

LONGEST = 100

_PLAIN = str.maketrans(
    "點時週後兩號鐘禮個這間現馬過東區臺灣門紐約倫爾蘭磯華內蘇亞溫−–—。、",
    "点时周后两号钟礼个这间现马过东区台湾门纽约伦尔兰矶华内苏亚温---.,",
)
_WEEKDAYS = dict(
    zip("一二三四五六日天1234567", [*"0123456", "6", *"0123456"], strict=True),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKS = {"": "", "这": "this week", "本": "this week", "下": "next week", "下下": "week after"}
_WEEKDAY = re.compile(r"(这|本|下下|下|)个?(?:周|星期|礼拜)([一二三四五六日天]|[1-7](?![\d点:时]))")
_NUMERAL = re.compile(NUMERAL)


def folded(text: str) -> str:
    if len(text) > LONGEST:
        raise TimeError(TimeProblem.TOO_LONG)
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN)
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return rewritten(" ".join(visible.split()).strip(' .,!?`"“”'), REWRITES)


def spelled(text: str) -> str:
    # Weekdays go first, or 周二十点 would hold a twenty.
    text = _WEEKDAY.sub(
        lambda found: f" {_WEEKS[found[1]]} {WEEKDAYS[int(_WEEKDAYS[found[2]])]} ", folded(text)
    )
    return " ".join(_NUMERAL.sub(_number, text).split())


def _number(numeral: re.Match[str]) -> str:
    value = whole_number(numeral[0])
    digits = len(numeral[0]) if numeral[0][0] in "〇零" else 1  # 八点零五 is 8:05
    return numeral[0] if value is None else f" {value:0{digits}} "


def take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    """The first match, and the text without it."""
    found = pattern.search(text)
    return found, f"{text[: found.start()]} {text[found.end() :]}" if found else text


def without_filler(text: str) -> str:
    return " ".join(re.sub(r"\b(?:at|on|in|the|of|this)\b|[,()@的在吧]", " ", text).split())
