"""An event and a live game in Vietnamese alone, and the language's times."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.commands.times import TimeError, read_duration, read_time, read_zone
from bot.rehearsal import Stage
from bot.rehearsal.script import Performance, read_steps

EVENT = [
    ("organiser: thiết lập múi giờ: Hà Nội ngôn ngữ: tiếng việt", "Asia/Ho"),
    ("organiser: tạo giải Cúp Mùa Xuân bắt đầu: 8h tối mai", "2 January 2026 13:00 UTC"),
    ("organiser: chỉnh giải thể thức: vòng tròn", "Vòng tròn: mọi người đều gặp nhau."),
    ("organiser: chỉnh giải hạn có mặt 20 phút", "20 phút"),
    ("An: đăng ký đơn vị: Huế elo: 1800", "An đã đăng ký Cúp Mùa Xuân."),
    ("Binh: dang ky", "Binh đã đăng ký Cúp Mùa Xuân."),
    ("organiser: khai mạc", "An cầm Đỏ đi trước."),
    ("An in thread: hẹn 8h tối nay", "An hẹn đấu Thursday, 1 January 2026 13:00 UTC"),
    ("Binh in thread: đồng ý", "Đã thống nhất"),
    ("An in thread: đấu", "An đề nghị đấu ngay tại đây."),
    ("Binh in thread: đồng ý", "Đến lượt @An."),
    ("An in thread: P2-5", "Đỏ đi pháo: P2-5."),
    ("Binh in thread: mã 8 tấn 7", "Đen đi mã: M8.7."),
    ("An in thread: P5.4", "Ăn tốt."),
    ("Binh in thread: xin thua", "An thắng Binh."),
    ("wait 1d", "Cúp Mùa Xuân đã kết thúc."),
    ("An: xếp hạng", "Hạng 1: An, 1 điểm"),
]
SATURDAY = datetime(2027, 1, 2, 3, tzinfo=UTC)


async def test_an_event_and_its_live_game(tmp_path):
    async with Stage(tmp_path) as stage:
        performance = Performance(stage, tmp_path)
        for line, expected in EVENT:
            [step] = read_steps([line])
            assert expected in (await performance.take(step)).text, line


@pytest.mark.parametrize(
    ("text", "local"),
    [
        ("8h tối mai", "03 20:00"),
        ("8h toi mai", "03 20:00"),
        ("8 giờ rưỡi tối", "02 20:30"),
        ("21h thứ hai", "04 21:00"),
        ("tối thứ 6 8h", "08 20:00"),
        ("20h ngày 10/1", "10 20:00"),
        ("8h sáng chủ nhật tuần sau", "10 08:00"),
        ("1 tiếng rưỡi nữa", "02 11:30"),
    ],
)
def test_times(text, local):
    zone = read_zone("Hà Nội")
    assert f"{read_time(text, SATURDAY, zone).astimezone(zone):%m %d %H:%M}" == f"01 {local}"


def test_a_length_is_read_and_an_hour_with_no_half_of_the_day_is_refused():
    assert read_duration("15 phút") == timedelta(minutes=15)
    with pytest.raises(TimeError):
        read_time("8 giờ mai", SATURDAY, read_zone("Hà Nội"))
