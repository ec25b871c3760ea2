from simcord.interactions import command_leaves

from bot.commands.spec import Option, command


def picker(club, member, where=None):
    channel = club._world.find(where, member)
    actor = club._world.actor(member, channel)
    offered = club.simulation.backend.visible_commands(user_id=actor.id, channel_id=channel.id)
    return {" ".join(path) for each in offered for path, _ in command_leaves(each)}


async def test_a_player_sees_at_most_twenty_commands_and_none_of_the_staffs(club):
    for where in (None, "dm"):
        seen = picker(club, "ann", where)
        assert {"join", "report", "more"} <= seen
        assert len(seen) <= 20
    assert {"setup", "ref queue", "event round publish"} <= picker(club, "organiser")


async def test_a_referee_without_manage_server_rules_through_more(playing):
    await playing.slash("ann", "/more command: ref result details: 1 1-0 I say so")
    assert not playing.game().score
    replies = await playing.slash("referee", "/more command: ref result details: 1 1-0 Seen")
    assert playing.game().score
    assert replies[0].only_for == "referee"


async def test_a_script_may_give_any_command_in_slash_form(playing):
    await playing.slash("referee", '/ref result reason: She said "round: 2" board: 1 result: 1-0')
    assert playing.game().score
    assert 'She said "round: 2"' in (await playing.slash("referee", "/ref log")).text
    assert "round 2" in (await playing.slash("ann", "/skip round: 2")).text


async def test_commands_that_do_not_fit_are_left_to_more(club):
    async def handler(call, **options):
        await call.reply("It ran.")

    wordy = [Option(f"o{n}", "x" * 100, str) for n in range(20)]
    for n in range(30):
        club.bot.dispatcher.register(command(f"event extra{n}", "Extra", *wordy[:n])(handler))
    for name in ("novelty", "novel group", "event round", "event a b c"):
        club.bot.dispatcher.register(command(name, "New")(handler))
    await club.run(club.bot.tree.sync())
    assert len(picker(club, "ann")) <= 20
    assert (await club.slash("organiser", "/event extra29")).text == "It ran."


async def test_more_suggests_a_referees_commands_to_referees_only(playing):
    channel = playing._world.find(None)
    for member, offered in (("ann", False), ("referee", True)):
        actor = playing._world.actor(member, channel)
        choices = await actor.autocomplete(channel, "more", "command", "")
        assert choices[0]["value"].startswith("ref ") is offered
