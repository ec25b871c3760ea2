"""Plain words are read in context. A guess is asked about, and mere talk changes nothing."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.commands.plain import meanings, reading
from bot.commands.plain.classifier import classifier_for
from bot.commands.plain.phrasebook import phrasebooks
from bot.commands.typed import arguments
from bot.text.numerals import whole_number
from core.sides import Result
from core.tournament.regulations import TimeControl
from core.tournament.terms import Score, Topic


async def guesses(club, member, table, where="thread"):
    """Each line is put back as its command, and changes nothing."""
    for command, lines in table.items():
        for line in lines:
            replies = await club.changes_nothing(club.type(member, line, where=where))
            assert command in replies.text and replies[-1].buttons, (line, replies.text)
            await club.type(member, "no", where=where)


async def ignores(club, member, lines, where="thread"):
    """No line changes anything, nor leaves a question that a yes would carry out."""
    for line in lines:
        replies = await club.changes_nothing(club.type(member, line, where=where))
        assert not any(word in replies.text for word in ("`yes`", "`确定`")), (line, replies.text)


async def test_every_example_compiles_and_means_a_command(club):
    vocabulary = club.bot.dispatcher.vocabulary
    for book in phrasebooks():
        guessed = {each.removeprefix("{who} ") for each in classifier_for(book).meanings}
        assert "nothing" in guessed
        for meaning in {*guessed, *(e.meaning for e in book.examples)} - {*meanings.BY_SITUATION}:
            spoken = vocabulary.find(meaning)
            assert spoken, (book.language, meaning)
            arguments(spoken.command, spoken.rest, lambda option, word: True)
    assert set(vocabulary.commands) >= reading.VIEWS | reading.HARMLESS | reading.PERSONAL


@pytest.mark.parametrize(
    ("text", "number"),
    [("九", 9), ("十二", 12), ("兩", 2), ("一千八", 1800), ("一九八五", 1985), ("两三", None)],
)
def test_numerals(text, number):
    assert whole_number(text) == number


async def test_a_bare_time_is_proposed_and_a_plain_yes_agrees(playing):
    assert "`time 2026-01-03 20:00`" in (await playing.thread_says("ann", "tomorrow 8pm")).text
    await ignores(playing, "dan", ["是八点吗", "maybe", "明晚八点我还不知道", "同意了还能改吗"])
    await guesses(
        playing,
        "dan",
        {
            "2026-01-03 21:00": ["九点呢", "晚一个小时", "8 is too early, what about 9?"],
            "`decline`": ["8pm is too late for me", "not at that hour, no"],
            "`accept`": ["yes", "accpet", "done"],
            "`同意`": ["不错", "成都"],
        },
    )
    await playing.thread_says("dan", "好嘞，到時見")
    assert playing.game().sitting.time == datetime(2026, 1, 3, 20, tzinfo=UTC)


async def test_a_guess_is_carried_out_by_one_yes_in_any_words(playing):
    await playing.begin()
    await playing.changes_nothing(playing.thread_says("ann", "唉，这盘实在没救了"))
    await playing.changes_nothing(playing.thread_says("ann", "好吗？"))
    await playing.thread_says("ann", "对的")
    assert playing.game().score is Score.BLACK_WINS


async def test_results_by_name_colour_and_score(playing):
    await playing.begin()
    await guesses(
        playing,
        "dan",
        {
            "you lost this game?": ["1-0", "red wins", "ann beat me"],
            "`report win`": ["ann lost on time", "she gave up"],
            "`report draw`": ["draw", "it ended in a draw"],
            "`报告 胜`": ["红方超时", "ann已经认输"],
            "`掉线`": ["对面断线了"],
        },
    )
    talk = ["我没赢", "差点赢了", "谁赢了", "if I win", "did she resign", "我断网了", "裁判辛苦了"]
    await ignores(playing, "dan", talk)
    await playing.thread_says("dan", "黑方赢了 1. 炮二平五 马8进7")
    report = playing.game().questions[Topic.RESULT].line.fact
    assert (report.result, len(report.evidence.moves.plies)) == (Result.BLACK_WINS, 2)
    await guesses(playing, "ann", {"`确认`": ["嗯，是他赢了"], "`decline`": ["that is not true"]})


async def test_talk_that_begins_like_a_command_is_not_that_command(club):
    await club.open_event()
    talk = [
        "报名还来得及吗",
        "退赛会怎样",
        "退赛不可能",
        "leave it to me",
        "我不退赛",
    ]
    await ignores(club, "ann", talk, where=None)
    await guesses(
        club, "ann", {"`报名 张三`": ["报名张三"], "`join not yet`": ["join not yet"]}, where=None
    )
    await club.type("ann", "报名 张三")
    assert club.event.entrants[1].profile.name == "张三"


async def test_a_setting_changes_at_once_only_if_the_words_are_sure(club):
    await club.type("ann", "my sister thinks text only is best")
    await club.type("ann", "他是盲人")
    await club.type("ann", "I use a screen reader at work sometimes")
    assert not club.bot.members[club.account("ann")].text_only
    await club.type("ann", "我用读屏")
    assert club.bot.members[club.account("ann")].text_only


async def test_a_referees_own_words(playing):
    await playing.begin()
    await guesses(
        playing,
        "referee",
        {
            "`判定 1 先手胜`": ["判dan负", "一号台红方胜，黑方超时"],
            "`警告 dan`": ["警告dan，骂人"],
            "`延时 2 两天`": ["第二台延长两天"],
            "`ref void 3`": ["replay board 3, the site went down"],
        },
        where=None,
    )
    await ignores(playing, "referee", ["别警告dan", "dan输了吗"], where=None)
    await ignores(playing, "bob", ["判dan负", "把ann除名"], where=None)
    await playing.type("referee", "判dan负，擅自离席")
    await playing.type("referee", "是")
    assert playing.game().score is Score.RED_WINS
    assert playing.game().decision.fact.reason == "擅自离席"


async def test_values_take_chinese_numerals_and_units(club):
    await club.open_event()
    for setting in ("轮数 九轮", "限着 六十回合", "用时 每方十五分钟，每步1分钟"):
        await club.type("organiser", f"赛事设置 {setting}")
    rules = club.event.regulations
    clock = TimeControl(base=timedelta(minutes=15), per_move=timedelta(minutes=1))
    assert (rules.rounds, rules.move_limit, rules.clock) == (9, 60, clock)
    await club.type("organiser", "赛事设置 用时 二十分钟，每步加五秒")
    assert club.event.regulations.clock.increment == timedelta(seconds=5)


async def test_questions_by_ear(playing):
    await playing.play_here()
    await playing.moves(["C2=5"])
    await playing.wait("20s")
    answers = {
        "whose go is it": "dan to move.",
        "how many minutes have I got": "dan has 9 minutes 40 seconds",
        "what did she just play": "Red cannon from h2 to e2",
        "where are my rooks": "Black's pieces: chariot on a9, i9.",
        "come again?": "Black's pieces: chariot on a9, i9.",
        "where are her cannons": "Red's pieces: cannon on b2, e2.",
        "who am I up against": "against ann",
        "which place am I in": "Place",
    }
    for question, answer in answers.items():
        assert answer in (await playing.changes_nothing(playing.thread_says("dan", question))).text
    await ignores(playing, "dan", ["你快认输", "I'd never resign", "resign? never", "我不想和"])


async def test_an_exact_commands_own_text_is_never_searched_for_cues(playing):
    await playing.begin()
    await playing.play_here()
    await playing.moves(["move 马二进三", "走马8进7", "走棋 兵三进一"])
    assert len(playing.game().play.moves.plies) == 3
    assert "2 moves" in (await playing.type("zed", "judge C2=5 H8+7")).text


async def test_chat_after_join_or_leave_is_asked_about_and_a_reason_is_not(club):
    await club.open_event()
    await club.type("ann", "join")
    await guesses(club, "ann", {"leave": ["leave it with me", "withdraw your remark"]}, None)
    await guesses(club, "bob", {"join": ["join the club lol"], "报名": ["报名 好难啊"]}, None)
    await club.type("bob", "报名 不败")
    await club.type("bob", "确定")
    await club.type("ann", "leave My child is ill.")
    assert [each.profile.name for each in club.event.entrants.values()][:2] == ["不败", "cat"]


async def test_a_command_is_not_its_own_reason(playing):
    replies = await playing.changes_nothing(playing.type("referee", "ref warn dan"))
    assert "This is missing" in replies.text


async def test_the_next_round_is_not_round_one(playing):
    await guesses(playing, "ann", {"`请假 2`": ["下一轮请假", "我想请一轮假"]})


@pytest.mark.parametrize("words", ["that's right", "confirm?"])
@pytest.mark.parametrize("is_pressed", [True, False])
async def test_a_yes_does_not_confirm_a_report_swapped_in_since(playing, words, is_pressed):
    await playing.thread_says("dan", "report draw")
    question = (await playing.thread_says("ann", words))[-1]
    await playing.thread_says("dan", "report win")
    if is_pressed:
        await playing.changes_nothing(playing.press("ann", "Yes", on=question))
    else:
        await playing.changes_nothing(playing.thread_says("ann", "yes"))
        await playing.changes_nothing(playing.thread_says("ann", "yes"))


async def test_a_yes_does_not_accept_a_time_swapped_in_since(playing):
    await playing.thread_says("dan", "time tomorrow 8pm")
    question = (await playing.thread_says("ann", "accept?"))[-1]
    await playing.thread_says("dan", "time tomorrow 3am")
    replies = await playing.changes_nothing(playing.press("ann", "Yes", on=question))
    assert "lapsed" in replies.text


async def test_second_thoughts_on_an_agreed_time_are_told_that_it_stands(playing):
    await playing.thread_says("dan", "time tomorrow 3am")
    await playing.thread_says("ann", "works for me")
    replies = await playing.changes_nothing(playing.thread_says("ann", "no wait I can't do 3am"))
    assert "The agreed time stands" in replies.text


async def test_any_words_during_a_countdown_are_offered_as_a_check_in(playing):
    await playing.thread_says("dan", "time tomorrow 8pm")
    await playing.thread_says("ann", "accept")
    await playing.wait(datetime(2026, 1, 3, 20, 1, tzinfo=UTC))
    await playing.thread_says("dan", "here")
    assert "Do you mean `here`?" in (await playing.thread_says("ann", "phew, traffic")).text


async def test_a_name_in_capitals_is_a_name_whatever_its_words(club):
    await club.open_event()
    for name in ("Sao Mai", "Not Sure", "Li, Wei"):
        await club.type("ann", f"join {name}")
        assert club.event.entrants[1].profile.name == name


async def test_words_that_no_phrase_covers_are_guessed_and_asked_about(playing):
    await playing.begin()
    table = {
        "`report win`": ["put the full point beside my name"],
        "`adjourn`": ["家里来客人了咱们择期再战"],
        "`referee`": ["get a human over here"],
    }
    await playing.type("ann", "settings language: en")
    await guesses(playing, "ann", table)
    shown = await playing.type("bob", "so which of us has the most points so far")
    assert shown.text.startswith("I read that as `standings`.")


async def test_no_step_is_guessed_from_a_denial_a_question_or_talk_of_others(playing):
    await playing.begin()
    lines = [
        "他没掉线",
        "我可没打算撤出这个比赛",
        "bob is bowing out of the whole competition",
        "if it gets worse I'll capitulate",
        "would anyone mind a referee watching",
    ]
    await ignores(playing, "ann", lines)


@pytest.mark.parametrize("line", ["adjourn for lunch lol jk", "referee must be a thankless job"])
async def test_a_joke_that_opens_with_a_command_is_not_run(playing, line):
    await playing.begin()
    await playing.changes_nothing(playing.thread_says("ann", line))


@pytest.mark.parametrize(("sigh", "answer"), [("我认了", "好"), ("I give up on this attack", "ok")])
async def test_an_ok_to_a_draw_offer_resigns_no_game(playing, sigh, answer):
    await playing.play_here()
    await playing.moves(["C2=5", "H8+7"])
    await playing.thread_says("dan", "draw")
    await playing.thread_says("ann", sigh)
    await playing.changes_nothing(playing.thread_says("ann", answer))
    await playing.thread_says("ann", "yes")
    assert playing.game().score is Score.BLACK_WINS


async def test_remarks_at_the_board_offer_no_resignation(playing):
    await playing.play_here()
    lines = ["你输了", "you won that exchange", "I give up my cannon", "I quit smoking", "投了个炮"]
    await ignores(playing, "ann", lines)


@pytest.mark.parametrize("line", ["C2=5", "h2e2", "H8+7"])
async def test_a_move_with_no_game_on_the_board_is_no_other_command(playing, line):
    (reply,) = await playing.changes_nothing(playing.thread_says("ann", line))
    assert "1 move was read" in reply.text


@pytest.mark.parametrize("line", ["bỏ giải á, còn lâu nhé", "bỏ giải làm gì"])
async def test_a_rhetorical_question_withdraws_nobody(club, line):
    await club.open_event()
    await club.changes_nothing(club.type("ann", line))
