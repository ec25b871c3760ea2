import json
from itertools import groupby
from typing import Annotated

import typer

from bot.cli.events import EventFile, TeamByeOption, has_open_games, note, read_event
from bot.cli.options import AsJson, LanguageOption
from bot.text.brackets import pool_name
from bot.text.deciders import deciding_keys, place_text
from bot.text.i18n import Language, _, speaking
from bot.text.standings import read_tiebreaks
from core import standings as ranking
from core.exchange.trf_teams import TeamBye
from core.standings import TIEBREAKS, Standing, UnknownTiebreakError, Unplayed
from core.standings.teams import team_standings


def standings(
    file: EventFile,
    tiebreaks: Annotated[str, typer.Option(help="Names in order, between commas.")] = "",
    unplayed: Annotated[Unplayed, typer.Option(help="How unplayed rounds count.")] = Unplayed.CXA,
    as_json: AsJson = False,
    team_bye: TeamByeOption = TeamBye.NOTHING,
    language: LanguageOption = Language.ENGLISH,
) -> None:
    """Rank the players, and the teams if there are any."""
    try:
        keys = read_tiebreaks(tiebreaks)
    except UnknownTiebreakError as error:
        known = ", ".join(TIEBREAKS)
        raise typer.BadParameter(f"{error.name!r} is not a tie-break. They are: {known}.") from None
    with speaking(language):
        table = read_event(file, team_bye, needs_tiebreaks=not keys)
        ranked = ranking.standings(table, keys, unplayed)
        matches, teams = team_standings(table, keys, unplayed)
        if has_open_games(table):
            note(file, _("Some games have no result yet, so these places are provisional."))
        if as_json:
            points = {team.start: team.values["game-points"] for team in matches.players}
            found = {"players": [_entry(each, points=each.points) for each in ranked]}
            if teams:
                found["teams"] = [
                    _entry(each, match_points=each.points, game_points=points[each.start])
                    for each in teams
                ]
            print(json.dumps(found))
            return
        for crosstable, places in ((matches, teams), (table, ranked)):
            names = {player.start: player.name for player in crosstable.players}
            for pool, run in groupby(places, lambda each: pool_name(each.section, each.group)):
                deciders = deciding_keys(rows := list(run))
                lines = [
                    place_text(
                        names[each.start],
                        each,
                        [*each.tiebreaks],
                        deciders.get(each.start),
                        teams=places is teams,
                    )
                    for each in rows
                ]
                typer.echo("\n".join(filter(None, [pool, *lines])))


def _entry(standing: Standing, **scores: float) -> dict[str, object]:
    return {
        "start": standing.start,
        "rank": standing.rank,
        **({"section": standing.section} if standing.section else {}),
        **({"group": standing.group} if standing.group else {}),
        **scores,
        "tiebreaks": standing.tiebreaks,
    }
