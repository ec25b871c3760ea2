"""Rehearsal scripts that once went wrong, from ../shared/data/faults.

Each has to run to its end. A line `# Check: NAME ROUND is|not CODES` says which of TRF's result
codes that player may have for that round in the exported event. What is right for any other script
is in `RIGHT`.
"""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.chat.exports import exports
from bot.rehearsal import Stage
from bot.rehearsal.script import Performance, ScriptError, read_steps
from core.sides import Result
from core.tournament.facts import Valued
from core.tournament.terms import Topic

FOLDERS = ("fairness", "chat")
FAULTS = Path(__file__).parents[2] / "shared" / "data" / "faults"
SCRIPTS = [f"{f}/{path.name}" for f in FOLDERS for path in sorted((FAULTS / f).glob("*.txt"))]
CHECK = re.compile(r"# Check: (.+) (\d+) (is|not) (\S+)")


def result_code(trf, name, round):
    """By TRF's columns. A game that is still open has a space."""
    (row,) = (row for row in trf.splitlines() if row[:3] == "001" and row[14:47].strip() == name)
    cell = row[81 + 10 * round :][:8].ljust(8)
    assert cell.strip(), f"{name} has no round {round}"
    return cell[7]


def first_event(stage):
    return stage.bot.store.events()[0].state


def asked(stage, topic):
    return next(
        game.questions[topic].line.fact
        for game in first_event(stage).games.values()
        if topic in game.questions
    )


def proposes(day, hour):
    def check(stage, reply):
        assert asked(stage, Topic.TIME).time == datetime(2026, 1, day, hour, tzinfo=UTC)

    return check


def reports(result, *, plies=0, saying=""):
    def check(stage, reply):
        report = asked(stage, Topic.RESULT)
        moves = report.evidence.moves
        assert (report.result, len(moves.plies) if moves else 0) == (result, plies)
        assert saying in reply

    return check


def leaves_the_entries_alone(stage, reply):
    entrants = first_event(stage).entrants.values()
    assert [(each.profile.name, each.departure) for each in entrants] == [
        (name, None) for name in ("小红", "小明", "小刚", "小丽")
    ]
    assert not any("看不懂" in each.text for each in stage.messages)


def asks_before_starting(stage, reply):
    assert first_event(stage).round == 0
    assert "`确定`" in reply


def accuses_nobody(stage, reply):
    assert not any(game.sitting.countdown for game in first_event(stage).games.values())
    assert "`我到了`" in reply and "`掉线`" not in reply


def checks_in_for_the_later_event(stage, reply):
    events = (each.state for each in stage.bot.store.events())
    assert [sum(len(g.sitting.present) for g in each.games.values()) for each in events] == [0, 1]


def says(*words):
    def check(stage, reply):
        assert all(each in reply for each in words), reply

    return check


def keeps_the_captains_on_their_teams(stage, reply):
    event = first_event(stage)
    for team in event.teams.values():
        assert team.captain in {event.entrants[each].profile.account for each in team.roster}


def takes_nobody_unasked(stage, reply):
    event = first_event(stage)
    rosters = [[event.entrants[e].profile.name for e in t.roster] for t in event.teams.values()]
    assert rosters == [["alice"], ["carol"]]
    assert stage.account("referee") not in {team.captain for team in event.teams.values()}


def refuses_the_value(stage, reply):
    assert not any(isinstance(line.fact, Valued) for line in first_event(stage).lines)


def starts_round_two_with_no_case(stage, reply):
    assert (first_event(stage).round, first_event(stage).cases) == (2, {})


# Each script with no `# Check`, and a check of the stage and the last replies.
RIGHT = {
    "captain-left-off-the-team": keeps_the_captains_on_their_teams,
    "captain-takes-a-player": takes_nobody_unasked,
    "extension-counts-a-postponement-twice": says("until Monday, 12 January"),
    "one-province-spelt-twice": says("1. 山东 (3)、2. 湖北 (7)"),
    "playoff-accepted-and-ignored": refuses_the_value,
    "private-call-shown-to-the-accused": says("Nothing is waiting for you."),
    "rules-misstate-the-bye": says("轮空不"),
    "second-illegal-move-does-not-lose": says("小红胜小刚", "违例着法2次"),
    "settled-card-holds-the-round": starts_round_two_with_no_case,
    "witness-outside-the-thread": says("小红胜小刚。结果已确认。"),
    "misheard-move-by-dm": says("黑方炮８平５", "`确定`"),
    "misheard-move-reads-the-opening": says("黑方马２进３", "`确定`"),
    "vietnamese-cannon-move": says("Red cannon from e2 to e6"),
    "dotted-date": proposes(17, 16),
    "i-dropped": accuses_nobody,
    "i-won-with-a-record": reports(Result.RED_WINS, plies=5),
    "question-renames-the-player": leaves_the_entries_alone,
    "question-starts-the-event": asks_before_starting,
    "question-withdraws": leaves_the_entries_alone,
    "report-in-words": reports(Result.RED_WINS),
    "report-with-a-remark": reports(Result.RED_WINS, saying="对方超时了"),
    "report-with-names": reports(Result.BLACK_WINS),
    "time-with-at-sign": proposes(9, 14),
    "time-with-zone-letters": proposes(10, 1),
    "two-events-and-one-game": checks_in_for_the_later_event,
    "weekday-settles-the-date": proposes(9, 14),
}


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_folder_has_scripts(shared_data, folder):
    assert any(script.startswith(f"{folder}/") for script in SCRIPTS)


@pytest.mark.parametrize("script", SCRIPTS)
async def test_a_script_comes_out_right(script, tmp_path):
    path = FAULTS / script
    lines = path.read_text(encoding="utf-8").splitlines()
    steps = list(read_steps(lines))
    assert [step for step in steps if isinstance(step, ScriptError)] == []
    async with Stage(tmp_path) as stage:
        performance = Performance(stage, path.parent)
        for step in steps:
            replies = await performance.take(step)
        checks = [line.strip() for line in lines if line.startswith("# Check:")]
        if path.stem in RIGHT:
            RIGHT[path.stem](stage, replies.text)
        elif not checks:
            pytest.skip("nothing says what is right for it")
        for check in checks:
            name, round, verb, codes = CHECK.fullmatch(check).groups()
            (event,) = (each.state for each in stage.bot.store.events() if each.state.round)
            (trf,) = await exports(stage.bot.workers, event, ("trf",))
            code = result_code(trf.data.decode(), name, int(round))
            assert (code in codes) == (verb == "is"), f"{check}, but it is {code!r}"
