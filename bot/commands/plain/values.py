"""The rounds, boards, people, periods and times that a sentence names."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import cache
from typing import Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from bot.commands.plain.phrasebook import PERSON, Phrasebook, plain
from bot.commands.plain.sentence import Sentence, Span, is_inside
from bot.commands.times import TimeError, read_date, read_duration, read_time
from bot.commands.times.errors import TimeProblem
from bot.commands.times.words import DAYS_AHEAD, NOW, PARTS_OF_DAY, UNITS, ZONES
from bot.text.names import any_of
from bot.text.numerals import NUMERAL

T = TypeVar("T")

_MOST_RUNS = 6
_LONGEST_PERIOD = 5  # words


class Found(NamedTuple, Generic[T]):
    value: T
    spans: list[Span]
    guessed: bool = False


def numbered(sentence: Sentence, words: str) -> Found[int] | None:
    """By a list such as `round`, whose entries have an `{n}`."""
    for pattern in sentence.book.each_of(words):
        if (found := pattern.search(sentence.plain)) and (n := sentence.number(found.span("n"))):
            return Found(n, [found.span()])
    return None


def detail(sentence: Sentence, option: str) -> Found[str] | None:
    """By the list `its-OPTION`, as in "from Hubei" for a region."""
    for pattern in sentence.book.each_of(f"its-{option}"):
        if found := pattern.search(sentence.plain):
            value = sentence.typed(found.span(found.lastgroup or 0))
            return Found(value.rstrip(".。"), [found.span()], guessed=True)
    return None


def round_named(sentence: Sentence, current: int) -> Found[int] | None:
    found = numbered(sentence, "round")
    for words, ahead in (("next-round", 1), ("last-round", -1), ("this-round", 0)):
        said = [each.span() for each in sentence.book.words(words).finditer(sentence.plain)]
        # 下一轮 is not round 1.
        if said and (not found or any(is_inside(found.spans[0], each) for each in said)):
            return Found(max(1, current + ahead), said)
    return found


def people(sentence: Sentence) -> list[Span]:
    return [found.span() for found in re.finditer(f"{PERSON}+", sentence.plain)]


@cache
def _time_word(book: Phrasebook) -> re.Pattern[str]:
    words = [plain(word) for word in (*DAYS_AHEAD, *NOW, *PARTS_OF_DAY, *UNITS, *ZONES)]
    own = [word for word in words if not word.isascii() or book.spaced]
    edge = r"(?![^\W\d])" if book.spaced else ""
    start = r"(?<![^\W\d])" if book.spaced else ""
    lists = "|".join(book.words(name).pattern for name in ("time", "time-glue"))
    digits = r"(?:(?:utc|gmt) ?[+-])?\d+(?:[:./-]\d+)*\.?(?: ?[ap]\.?m\b\.?|st|nd|rd|th|[hg]\d*\b)?"
    return re.compile(rf"<t:\d+(?::\w)?>|{digits}|{lists}|{start}(?:{any_of(own)}){edge}|{NUMERAL}")


def _runs(sentence: Sentence, taken: list[Span]) -> list[list[Span]]:
    """Each stretch of words that could be part of a time, word by word."""
    runs: list[list[Span]] = []
    for found in _time_word(sentence.book).finditer(sentence.plain):
        if any(start < found.end() and found.start() < end for start, end in taken):
            continue
        if runs and not sentence.plain[runs[-1][-1][1] : found.start()].strip(" @"):
            runs[-1].append(found.span())
        else:
            runs.append([found.span()])
    glue = sentence.book.words("time-glue")
    return [run for run in runs if not all(glue.fullmatch(sentence.plain, *w) for w in run)]


def _spelt(sentence: Sentence, span: Span) -> str:
    """With its numbers in digits."""
    numbers = sentence.book.numbers
    return " ".join(str(numbers.get(plain(word), word)) for word in sentence.typed(span).split())


def period_named(sentence: Sentence, taken: list[Span]) -> Found[str] | None:
    for run in _runs(sentence, taken)[:_MOST_RUNS]:
        for size in range(min(len(run), _LONGEST_PERIOD), 0, -1):
            for first, last in zip(run, run[size - 1 :], strict=False):
                text = _spelt(sentence, span := (first[0], last[1]))
                text = sentence.book.words("one-more").sub("1", plain(text))
                with suppress(TimeError):
                    read_duration(text := sentence.book.words("more").sub("", text))
                    return Found(" ".join(text.split()), [span])
    return None


def names_a_time(sentence: Sentence, taken: list[Span]) -> bool:
    return bool(_runs(sentence, taken))


def time_named(
    sentence: Sentence, taken: list[Span], now: datetime, zone: ZoneInfo, near: datetime | None
) -> Found[datetime | str] | None:
    """The last time that is not turned down. What it leaves out is taken from the one `near`.

    A time that cannot be read for want of an hour, or the like, is given as text.
    """
    glue, spans = sentence.book.words("time-glue"), []
    for run in _runs(sentence, taken)[-_MOST_RUNS:]:
        while glue.fullmatch(sentence.plain, *run[-1]):
            run.pop()
        span = run[0][0], run[-1][1]
        is_number = len(run) == 1 and sentence.number(span)
        if is_number and not (near and sentence.typed(span).isascii()):  # 等一下 is not one o'clock
            continue
        if not any(sentence.qualifies(words, span, [span]) for words in ("not", "busy")):
            spans.append(span)
    unclear = None
    for group in [spans] * (len(spans) > 1) + [[span] for span in reversed(spans)]:
        text = " ".join(_spelt(sentence, span) for span in group)
        bare = text[lead.end() :] if (lead := glue.match(plain(text))) else text
        for each in dict.fromkeys((text, bare, sentence.book.words("or-later").sub("", bare))):
            try:
                moment, guessed = _moment(each, now, zone, near)
            except TimeError as error:
                if error.problem not in (TimeProblem.NOT_A_TIME, TimeProblem.NOT_A_DURATION):
                    unclear = unclear or Found[datetime | str](each, group, guessed=True)
            else:
                return Found(
                    moment, group, guessed or len(group) < len(spans) or each not in (text, bare)
                )
    return unclear


def _moment(
    text: str, now: datetime, zone: ZoneInfo, near: datetime | None
) -> tuple[datetime, bool]:
    """And whether half of it is a guess."""
    try:
        readings, guessed = [text], False
        read_time(text, now, zone)
    except TimeError as error:
        if error.problem is TimeProblem.HALF_OF_DAY:
            readings, guessed = [f"pm {text}", f"am {text}"], True
        elif error.problem is TimeProblem.NO_HOUR and near:
            day = read_date(text, now, zone)
            return datetime.combine(day, near.astimezone(zone).time(), zone), True
        else:
            raise
    moments = [read_time(each, now, zone) for each in readings]
    if near is None:
        return moments[0], guessed
    # "Make it nine" keeps the day that was proposed; "today" and "in an hour" do not.
    eve = max(now, datetime.combine(near.astimezone(zone).date(), time(), zone))
    if _is_hour_alone(readings[0], now, zone) and eve > now:
        moments, guessed = [read_time(each, eve, zone) for each in readings], True
    return min(moments, key=lambda moment: abs(moment - near)), guessed


def _is_hour_alone(text: str, now: datetime, zone: ZoneInfo) -> bool:
    """Only then is it a day later when it is said just after it."""
    moment = read_time(text, now, zone)
    before, after = moment - timedelta(minutes=1), moment + timedelta(minutes=1)
    if read_time(text, before, zone) != moment:  # "tomorrow" moves on with the day
        return False
    return timedelta(hours=23) <= read_time(text, after, zone) - moment <= timedelta(hours=25) and (
        moment - now < timedelta(hours=23)
    )
