from bot.rehearsal import Stage
from bot.rehearsal.demo.cast import ORGANISER
from bot.rehearsal.demo.season import EVENINGS, MEMBERS, play_season


async def test_the_season_runs_with_no_organisers_command_after_the_set_up(tmp_path):
    """The demo checks the absentees, the seeding, the roles and the drawn finals as it goes."""
    async with Stage(tmp_path) as stage:
        ratings, table = await play_season(stage, lambda part: None)
        authors = [message.author for message in stage.messages]
    assert ORGANISER not in authors[authors.index(MEMBERS[0]) :]
    assert f"Rank {len(MEMBERS)}:" in ratings
    assert f"after {EVENINGS} events" in table
