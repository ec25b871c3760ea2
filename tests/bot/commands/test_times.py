from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.commands.times import (
    TimeError,
    read_clock,
    read_date,
    read_duration,
    read_time,
    read_zone,
    split_date,
)
from bot.commands.times.errors import TimeProblem
from bot.text.durations import duration_text
from bot.text.i18n import Language, speaking

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2027, 1, 1, 14, 0, tzinfo=ZONE)  # a Friday

TIMES = {
    "01-01 14:00": ["now", "现在", "現在", "2pm"],
    "01-01 14:30": ["半小时后", "半個小時後", "in half an hour", "30分钟以后"],
    "01-01 15:30": ["一个半小时后", "in 1h30m"],
    "01-01 16:00": ["in 2 hours", "两小时后", "08:00 UTC", "3am New York time"],
    "01-01 20:00": [
        "20:00 UTC+8",
        "北京时间晚上8点",
        "８ＰＭ",
        "Friday 8 p.m.",
        "<t:1798804800:F>",
    ],
    "01-01 20:05": ["晚上八点零五分", "20点5分"],
    "01-01 20:30": ["今晚八点半", "8.30pm", "830pm", "half past 8 this evening"],
    "01-01 21:00": ["tonight 9", "9 tonight", "今晚09:00", "20:00 Asia/Bangkok"],
    "01-02 00:00": ["今晚12点", "midnight", "tonight at midnight", "today 24:00", "明天0点"],
    "01-02 01:00": ["今晚1点", "tonight 1am", "凌晨1点", "今晚凌晨一点"],
    "01-02 10:30": ["10:30", "明早十点半", "tomorrow morning at 10:30"],
    "01-02 12:00": ["tomorrow noon", "明天中午12点", "12pm"],
    "01-02 15:00": ["周六下午3点", "星期六下午三點", "Sat 3pm"],
    "01-02 20:00": [
        "tomorrow 8pm",
        "明晚8点",
        "8pm tomorrow",
        "明天\u3000２０：００",
        "周六二十点",
    ],
    "01-03 21:15": ["后天晚上九点一刻", "禮拜天晚上9點15"],
    "01-04 20:30": ["下週一 20：30", "next Monday 8:30pm"],
    "01-04 21:00": ["Monday 2100", "周一21点", "周一二十一点", "Jan 4 2100", "Mon, 4th Jan 9pm"],
    "01-05 20:00": [
        "1月5日20点",
        "五号晚上八点",
        "the 5th at 8pm",
        "2027-01-05 20:00",
        "2027-01-05T12:00:00Z",
        "2027-01-05T20:00+08:00",
        "二〇二七年一月五号晚八点",
        "January 5, 2027 at 8pm",
        "8pm 5 Jan",
        "1月5日（周二）20:00",
    ],
    "01-08 09:00": ["Friday 9am"],
    "01-09 20:00": ["下周六晚上8点", "Saturday next week 8pm"],
    "01-25 20:00": ["25/1 20:00", "1/25 20:00", "25.01. 20:00", "Mon 25.1 8pm", "25.1.2027 @ 8pm"],
    "02-01 20:00": ["Monday 1/2 20:00", "Monday 2/1 @ 20:00", "Mon 1.2. 20:00"],
    "01-03 09:00": ["Saturday 8pm EST", "Sat 5pm PST", "Sunday 2:00am CET"],
}
REFUSED = {
    TimeProblem.HALF_OF_DAY: ["8", "8点", "明天8点半", "tomorrow 8:30", "12点", "Monday 11"],
    TimeProblem.DAY_OR_MONTH: ["3/4", "3/4 20:00", "3.4.2027 8pm", "Monday 3/4 20:00"],
    TimeProblem.NO_HOUR: ["tomorrow", "明晚", "Monday", "2027-01-05", "Jan 5 2027"],
    TimeProblem.MIDNIGHT: ["Monday midnight", "tomorrow 12am"],
    TimeProblem.WHICH_WEEK: ["next Saturday 8pm"],
    TimeProblem.WRONG_WEEKDAY: ["Monday Jan 5 8pm"],
    TimeProblem.NO_SUCH_DAY: ["2月30日20点", "9999-12-31 24:00"],
    TimeProblem.NOT_A_CLOCK: ["25:00", "20:61", "13am", "上午20点", "下午9点"],
    TimeProblem.NOT_A_TIME: [
        "",
        "soon",
        "8pm or 9pm",
        "8pm CST",
        "not tomorrow 8pm",
        "晚上七八点",
        "上周六20点",
    ],
    TimeProblem.NOT_A_DURATION: ["两三天后", "in 99999999999999 days"],
    TimeProblem.NOT_A_ZONE: ["20:00 UTC+30"],
    TimeProblem.SKIPPED: ["2027-03-14 02:30 America/New_York"],
    TimeProblem.REPEATED: ["2027-11-07 01:30 America/New_York"],
    TimeProblem.TOO_LONG: ["8" * 5000],
}


def cases(table):
    return [(text, expected) for expected, texts in table.items() for text in texts]


@pytest.mark.parametrize(("text", "expected"), cases(TIMES))
def test_typed_times(text, expected):
    moment = read_time(text, NOW, ZONE)
    assert moment.tzinfo is UTC
    assert f"{moment.astimezone(ZONE):%Y-%m-%d %H:%M}" == f"2027-{expected}"


@pytest.mark.parametrize(("text", "problem"), cases(REFUSED))
def test_doubt_is_refused_with_its_cause(text, problem):
    with pytest.raises(TimeError) as caught:
        read_time(text, NOW, ZONE)
    assert caught.value.problem is problem


def test_in_the_small_hours_tonight_is_the_night_under_way():
    now = NOW.replace(hour=0, minute=30)
    assert read_time("今晚2点", now, ZONE) == NOW.replace(hour=2)


def test_an_error_speaks_the_readers_language():
    error = TimeError(TimeProblem.NO_HOUR)
    with speaking(Language.TRADITIONAL):
        assert "明晚8點" in str(error)
    assert "tomorrow 8pm" in str(error)


@pytest.mark.parametrize(
    ("text", "name", "day"),
    [
        ("Spring Cup 2027 2027-01-10", "Spring Cup 2027", 10),
        ("春季赛 1月10日", "春季赛", 10),
        ("春季赛2027年1月10日", "春季赛", 10),
        ("Spring Cup tomorrow", "Spring Cup", 2),
        ("Cup 2 Jan 10", "Cup 2", 10),
        ("Cup on Sunday", "Cup", 3),
        ("Super Sunday", "Super Sunday", None),
        ("Spring Cup 2027", "Spring Cup 2027", None),
        ("May Cup", "May Cup", None),
    ],
)
def test_a_trailing_date_comes_off_a_name(text, name, day):
    assert split_date(text, NOW, ZONE) == (name, day and date(2027, 1, day))


@pytest.mark.parametrize("text", ["Cup 3/4", "Cup 2027-02-30", "Cup next Sunday"])
def test_a_doubtful_trailing_date_is_not_taken_for_a_name(text):
    with pytest.raises(TimeError):
        split_date(text, NOW, ZONE)


def test_a_date_without_a_year_is_ahead_unless_it_has_only_just_gone():
    assert read_date("Nov 1", NOW, ZONE) == date(2027, 11, 1)
    assert read_date("12月31日", NOW, ZONE) == date(2026, 12, 31)


@pytest.mark.parametrize("text", ["23:00", "11pm", "晚上11点", "2300", "夜裡十一點整"])
def test_clocks(text):
    assert read_clock(text) == time(23)


@pytest.mark.parametrize(
    ("text", "seconds"),
    cases(
        {
            90: ["90s", "一分半", "1.5 min"],
            899: ["14m59s", "14 minutes and 59 seconds"],
            900: ["15m", "15分钟", "十五分鐘", "一刻钟"],
            5400: ["1h30m"],
            172800: ["2d", "2 days", "两天", "兩天"],
        }
    ),
)
def test_durations(text, seconds):
    assert read_duration(text) == timedelta(seconds=seconds)


@pytest.mark.parametrize("text", ["15", "", "-5m", "2 months", "1m1m"])
def test_bad_durations(text):
    with pytest.raises(TimeError):
        read_duration(text)


@pytest.mark.parametrize("text", ["15 minutes", "90 seconds", "2 days", "90 minutes", "1 hour"])
def test_durations_are_worded_exactly(text):
    assert duration_text(read_duration(text)) == text


@pytest.mark.parametrize(
    ("text", "key"),
    cases(
        {
            "Asia/Shanghai": ["ASIA/SHANGHAI", "shanghai", "北京", "北京時間"],
            "Asia/Taipei": ["台北", "臺北"],
            "Etc/GMT-8": ["UTC+8", "gmt+08:00", "东八区"],
            "Etc/GMT+5": ["UTC−5"],
            "Asia/Kolkata": ["UTC+5:30"],
            "America/New_York": ["new york"],
        }
    ),
)
def test_zones(text, key):
    assert read_zone(text).key == key


PIECES = "明 晚 周 一 十 点 半 后 月 日 jan pm utc + - / : . 0 8 12 31 2027 in h ² ٣ 北京"


@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=8).map("".join) | st.text())
def test_any_text_is_read_or_refused(text):
    with suppress(TimeError):
        assert read_time(text, NOW, ZONE).tzinfo is UTC
    with suppress(TimeError):
        assert text.strip().startswith(split_date(text, NOW, ZONE)[0])
