from datetime import UTC, datetime

import pytest

from bot.rehearsal import File
from core.tournament.terms import Topic


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("@bot join", None),
        ("@bot Join", None),
        ("@bot报名", None),
        ("@bot\u3000報名", None),
        ("@bot ＪＯＩＮ", None),
        ("@bot /join", None),
        ("@bot, join!", None),
        ("join @bot", None),
        ("join", "dm"),
        ("报名。", "dm"),
    ],
)
async def test_every_way_of_typing_join(club, text, where):
    await club.open_event(players=())
    await club.type("ann", "help")
    await club.say("ann", text, where=where)
    assert [str(each.profile.name) for each in club.event.entrants.values()] == ["ann"]


async def test_a_stranger_can_join_by_dm_after_a_restart(club):
    await club.open_event(players=())
    await club.say("ann", "hello everyone")
    await club.restart()
    assert "ann is entered" in (await club.type("ann", "join", where="dm")).text


@pytest.mark.parametrize(
    "text",
    [
        "join Li Wei region: New York rating: 1800 site: lw 88",
        "join rating=1800, region=New York, site=lw 88, name=Li Wei",
        "报名Li Wei 地区：New York 等级分：１８００ 昵称：lw 88",
    ],
)
async def test_flags_and_free_text(club, text):
    await club.open_event(players=())
    await club.type("ann", text)
    profile = club.event.entrants[1].profile
    assert (profile.name, profile.region, profile.rating, profile.site_name) == (
        "Li Wei",
        "New York",
        1800,
        "lw 88",
    )


@pytest.mark.parametrize(
    ("text", "day", "hour"),
    [
        ("time tomorrow 8pm", 3, 20),
        ("time 明晚8点", 3, 20),
        ("时间明晚8点", 3, 20),
        ("time Sunday 2100", 4, 21),
    ],
)
async def test_typed_times(playing, text, day, hour):
    replies = await playing.thread_says("ann", text)
    assert playing.game().questions[Topic.TIME].line.fact.time == datetime(
        2026, 1, day, hour, tzinfo=UTC
    )
    assert f"2026-01-0{day} {hour}:00" in replies.text


async def test_monday_2100_is_a_time_and_not_a_year(club):
    await club.start_event(create="Cup 2026-01-04")
    await club.thread_says("ann", "time Monday 2100")
    proposal = club.game().questions[Topic.TIME].line.fact
    assert proposal.time == datetime(2026, 1, 5, 21, tzinfo=UTC)


async def test_a_time_is_read_in_the_members_own_zone(playing):
    await playing.type("ann", "settings zone: Asia/Shanghai")
    await playing.thread_says("ann", "time tomorrow 8pm")
    proposal = playing.game().questions[Topic.TIME].line.fact
    assert proposal.time == datetime(2026, 1, 4, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("time tomorrow 8", "Do you mean `time 2026-01-03 20:00`"),
        ("time", "This is missing"),
        ("resign is not what I will do", "did not expect"),
        ("standings 7", "not been published"),
        ("pairings page: 9", "last page"),
        ("skip twice", "not a whole number"),
        ("jon", "Did you mean `join`"),
        ("report win 1. 炮二平五 马8进7 2. 车一进三", "Move 2, Red"),
    ],
)
async def test_bad_input_names_its_cause_and_changes_nothing(playing, text, cause):
    replies = await playing.changes_nothing(playing.type("ann", text))
    assert cause in replies.text


async def test_a_reason_that_starts_with_a_number_is_not_taken_for_a_board(playing):
    thread = playing.thread(playing.seats(2)[0])
    await playing.type("referee", "ref result 1-0 3 witnesses saw it", where=thread)
    assert playing.game(2).decision.fact.reason == "3 witnesses saw it"


async def test_text_that_is_no_command_is_tried_as_a_record(club):
    assert "2 moves were read" in (await club.type("ann", "炮二平五 马8进7")).text
    pgn = File("game.pgn", "1. 炮二平五 马８进７".encode("gbk"))
    assert "2 moves were read" in (await club.type("ann", "", where="dm", files=[pgn])).text


async def test_a_bare_mention_gets_help(club):
    assert "I run this server's tournaments" in (await club.type("ann", "")).text


async def test_replies_follow_the_script_that_was_typed_and_notices_the_events(playing):
    simplified = await playing.type("ann", "对阵")
    traditional = await playing.type("ann", "對陣")
    assert ("轮" in simplified.text, "輪" in traditional.text) == (True, True)
    await playing.type("ann", "认输", where="dm")
    replies = await playing.type("ann", "是", where="dm")
    private, public = replies[0], next(m for m in replies.edits if m.place.kind == "thread")
    assert ("认输" in private.text, "resigned" in public.text) == (True, True)


async def test_text_only_replies_have_the_position_and_no_picture(club):
    await club.type("ann", "settings text: yes")
    (reply,) = await club.type("ann", "judge 炮二平五")
    assert (reply.files, "e2" in reply.text) == ((), True)


async def test_slash_answers_are_private_and_errors_too(playing):
    for line in ("/me", "/time when: whenever", "/judge record: 车一进五"):
        (reply,) = await playing.slash("ann", line)
        assert reply.only_for == "ann"


async def test_the_command_tree_is_within_discords_limits(club):
    def longest(item, field):
        return max(
            map(len, [item.get(field, ""), *item.get(f"{field}_localizations", {}).values()])
        )

    def size(item):
        children = [*item.get("options", []), *item.get("choices", [])]
        assert len(children) <= 25
        assert longest(item, "description") <= 100
        own = longest(item, "name") + longest(item, "description") + len(str(item.get("value", "")))
        return own + sum(map(size, children))

    tree = club.bot.tree
    payloads = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    assert max(map(size, payloads)) <= 8_000
    join = next(each for each in payloads if each["name"] == "join")
    assert set(join["description_localizations"]) == {"vi", "zh-CN", "zh-TW"}
