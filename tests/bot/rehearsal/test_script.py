import pytest

from bot.rehearsal.script import Performance, ScriptError, read_steps

EVERY_STEP = '''\ufeff# a comment\r
Li Na：board One\r
expect [Accept] [Report]
expect pings Li Na
Li Na in thread: here
expect in thread One
Li Na: press Accept
expect only Li Na sees this
Li Na: press Report
Li Na: fill attach game.pgn """
1. h2e2
#no comment
"""
expect 1. h2e2 #no comment +1
Li Na: pick Red
张三 in dm：报名
expect DM with 张三
bob says: nice, @Li Na
alice: menu Quote this on @bob
expect quoted nice, @Li Na
alice: /join region: Hubei attach game.pgn
expect Hubei 0 None b'h2e2'
note Time passes.
restart
restart after 2h
alice: alarm 3600
wait 15m
wait until 2026-01-02 20:00
expect 15:00:00
'''


async def perform(stage, script):
    performance = Performance(stage, stage.folder)
    for step in read_steps(script.split("\n")):
        if isinstance(step, ScriptError):
            raise step
        await performance.take(step)


async def test_every_kind_of_step(toy):
    (toy.folder / "game.pgn").write_bytes(b"h2e2")
    await perform(toy, EVERY_STEP)
    assert f"{toy.now:%d %H:%M}" == "02 20:00"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "not a step"),
        ("wait a bit", "length of time"),
        ("wait until 8", "before or after noon"),
        ("expect goodbye", "do not have: goodbye"),
        ("alice: press Accept", "sees no Accept"),
        ("alice: press", "takes a label"),
        ("alice in thread: here", "not mentioned alice"),
        ("alice in #nowhere: here", "no channel or thread"),
        ("alice: report attach lost.pgn", "lost.pgn: No such file"),
        ("alice: /dance", "no such slash command"),
        ("alice: /join Hubei", "takes region:"),
        ("alice: /join", "requires option 'region'"),
        ("alice: /join region: x rating: high", "integer"),
        ("alice: menu Dance", "Dance"),
        ("alice says:", "empty"),
        ('alice: report """', "no closing"),
    ],
)
async def test_a_bad_line_names_its_number_and_cause(toy, line, cause):
    with pytest.raises(ScriptError, match=f"Line 3: .*{cause}"):
        await perform(toy, f"alice: hello\n\n{line}")
