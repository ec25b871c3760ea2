"""What the Chinese sentences tell people to type has to work when they type it."""

import re

import pytest

from bot.commands.charters import SETTINGS
from bot.text.catalogues import catalogue, entries
from bot.text.i18n import Language, speaking
from bot.text.names import local_word

SCRIPTS = [Language.SIMPLIFIED, Language.TRADITIONAL]
# By their English, the spans that are no command: settings, tie-breaks, clocks and placeholders.
NO_COMMANDS = {
    *("last-start", "round-length", "boards", "buchholz", "wins", "playoff", "{extra}", "{form}"),
    *("{example}", "{zone}", "caipan doctor"),  # the last is typed in the host's terminal
    *("10m", "10m+5s", "24h/move", "30s/move", "10m,1m/move", "10m,30s/move"),
}


def spans(sentence):
    return re.findall("`([^`]+)`", sentence)


def sentences(language):
    return [(e.msgid, e.msgstr or e.msgstr_plural[0]) for e in entries(language) if not e.msgctxt]


def flags(span):
    return set(re.findall(r"(\S+?)[:：]", span))


def names(options):
    return {option.local_name for option in options}


@pytest.fixture
def vocabulary(club):
    return club.bot.dispatcher.vocabulary


@pytest.mark.parametrize("language", SCRIPTS)
async def test_backticks_hold_a_real_command_with_its_own_flags(vocabulary, language):
    def works(span):
        if (spoken := vocabulary.find(span)) and not re.match(r"\S+[:：]", span):
            return not spoken.spelling.isascii() and flags(span) <= names(spoken.command.options)
        return bool(flags(span)) and flags(span) <= every_flag

    with speaking(language):
        every_flag = names(o for command in vocabulary.commands.values() for o in command.options)
        wrong = [
            chinese
            for english, chinese in sentences(language)
            if sum(not works(span) for span in spans(chinese))
            > sum(span in NO_COMMANDS for span in spans(english))
        ]
    assert wrong == []


@pytest.mark.parametrize("language", SCRIPTS)
async def test_every_command_option_and_setting_has_a_chinese_name(vocabulary, language):
    commands = vocabulary.commands.values()
    named = [*commands, *SETTINGS, *(option for each in commands for option in each.options)]
    with speaking(language):
        assert [each.name for each in named if each.local_name.isascii()] == []


@pytest.mark.parametrize("language", SCRIPTS)
async def test_slash_descriptions_are_translated_and_fit(vocabulary, language):
    for command in vocabulary.commands.values():
        for each in (command, *command.options):
            translated = catalogue(language).gettext(each.description)
            assert translated != each.description
            assert 0 < len(translated) <= 100


def test_a_choice_is_offered_in_the_readers_script():
    with speaking(Language.SIMPLIFIED):
        assert local_word("red-forfeits -+") == "先手弃权"
    with speaking(Language.TRADITIONAL):
        assert (local_word("chess"), local_word("pgn")) == ("西洋棋", "pgn")
    assert local_word("red-forfeits -+") == "red-forfeits"
    assert not any(e.msgstr.isascii() for each in SCRIPTS for e in entries(each) if e.msgctxt)


@pytest.mark.parametrize(
    ("setup", "create", "setting", "shown"),
    [
        (
            "初始化 时区：北京 裁判：@Referee",
            "创建赛事 快棋赛 开始：明晚8点 预设：一晚",
            "赛事设置 赛制 单循环",
            "`赛制`: **单循环**",
        ),
        (
            "初始化 時區：台北 裁判：@Referee 語言：繁體",
            "建立賽事 快棋賽 開始：明晚8點 預設：一晚",
            "賽事設定 賽制 單循環",
            "`賽制`: **單循環**",
        ),
    ],
)
async def test_an_event_is_set_up_without_a_word_of_english(club, setup, create, setting, shown):
    await club.type("organiser", setup)
    await club.type("organiser", create)
    assert (await club.type("organiser", setting))[0].content.startswith(shown)
    assert club.event.regulations.back_to_back
    assert club.event.regulations.system == "round-robin"
    listing = await club.type("organiser", setting.split()[0])
    assert set(re.findall("[a-zA-Z]+", listing.text)) <= {
        "Asia",
        "Shanghai",
        "Taipei",
        "Hong",
        "Kong",
    }


@pytest.mark.parametrize("clock", ["10分钟,1分钟/步", "10分鐘，1分鐘/步"])
async def test_a_clock_is_read_as_its_help_writes_it(club, clock):
    await club.open_event("clock 5m")
    await club.type("organiser", f"赛事设置 用时 {clock}")
    control = club.event.regulations.clock
    assert (control.base.seconds, control.per_move.seconds) == (600, 60)


async def test_a_chinese_flag_needs_no_colon(club):
    await club.open_event(players=())
    await club.type("ann", "我要报名 地区 湖北 武汉 等级分：1800 昵称 老张")
    profile = club.event.entrants[1].profile
    assert (profile.region, profile.rating, profile.site_name) == ("湖北 武汉", 1800, "老张")


@pytest.mark.parametrize(
    ("spoken", "flagged"), [("五路", "路：五"), ("３線", "線：3"), ("最近2步", "最近：2")]
)
async def test_a_part_of_the_board_is_asked_for_as_in_speech(club, spoken, flagged):
    await club.type("ann", "判棋 炮二平五 马8进7 马二进三")
    answer = (await club.type("ann", f"棋盘 {flagged}")).text
    assert "炮" in answer or "马" in answer
    assert (await club.type("ann", f"棋盘 {spoken}")).text == answer


async def test_a_sentence_that_starts_with_i_is_not_taken_for_me(playing):
    await playing.thread_says("dan", "我输了")
    assert playing.game().score == "1-0"
