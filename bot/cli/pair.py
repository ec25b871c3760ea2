import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.events import EventFile, TeamByeOption, has_open_games, note, read_event, refuse
from bot.cli.options import AsJson, LanguageOption
from bot.text.i18n import Language, _, sentences, speaking
from bot.text.pairing import explain_dead_end
from core.crosstable import Crosstable
from core.exchange.trf_teams import TeamBye
from core.pairing import (
    DeadEndError,
    Engine,
    EngineError,
    FirstRound,
    PairingOptions,
    Relaxation,
    pair_round,
    round_robin_rounds,
)
from core.standings.teams import match_table


def pair(
    file: EventFile,
    as_json: AsJson = False,
    first_round: Annotated[
        FirstRound | None,
        typer.Option(help="How to pair round 1: halves, or neighbours with the cxa engine."),
    ] = None,
    regions_apart: Annotated[
        int, typer.Option(min=0, help="Rounds in which a federation stays apart.")
    ] = 0,
    engine: Annotated[
        Engine, typer.Option(help="fide is the exact Dutch system; cxa is the Chinese rule book's.")
    ] = Engine.DEFAULT,
    allow: Annotated[Relaxation | None, typer.Option(help="A rule to relax at a dead end.")] = None,
    team_bye: TeamByeOption = TeamBye.NOTHING,
    language: LanguageOption = Language.ENGLISH,
) -> None:
    """Pair the next round. In a team event, it pairs the teams."""
    first_round = first_round or (
        FirstRound.NEIGHBOURS if engine is Engine.CXA else FirstRound.HALVES
    )
    if engine is Engine.FIDE and not find_spec("gacrux"):
        raise typer.BadParameter("The fide engine needs caipan's `fide` extra.")
    if engine is Engine.FIDE and (regions_apart or first_round is not FirstRound.HALVES):
        raise typer.BadParameter("The Dutch system has no --first-round or --regions-apart.")
    with speaking(language):
        event = read_event(file, team_bye)
        table = match_table(event) if event.teams else event
        _check(file, table)
        options = PairingOptions(first_round, regions_apart, engine, allow)
        try:
            pairing = pair_round(table, options)
        except DeadEndError as error:
            advice = _("Add --allow {rule} to permit that.", rule=error.relaxation)
            refuse(file, sentences(explain_dead_end(error.relaxation), advice))
        except EngineError as error:
            refuse(file, _("gacrux could not pair this event: {cause}", cause=error.cause))
        if as_json:
            print(json.dumps({"pairs": pairing.pairs, "bye": pairing.bye}))
            return
        names = {player.start: f"{player.name} ({player.start})" for player in table.players}
        lines = [_("Pairings for round {round}", round=table.rounds_paired + 1)]
        lines += [
            _(
                "Board {board}: {red} has {First} against {black}.",
                board=n,
                red=names[a],
                black=names[b],
            )
            for n, (a, b) in enumerate(pairing.pairs, 1)
        ]
        lines += [_("{who} has the bye.", who=names[pairing.bye])] if pairing.bye else []
        typer.echo("\n".join(lines))


def _check(file: Path, table: Crosstable) -> None:
    if table.pools or table.system.is_bracket:
        refuse(file, _("Only the bot pairs an event with a knock-out, sections or groups."))
    elif table.system.meetings:
        if table.rounds_paired >= round_robin_rounds(len(table.players), table.system):
            refuse(file, _("The last round has been paired."))
    elif table.planned_rounds and table.rounds_paired >= table.planned_rounds:
        advice = _("For another, raise the number of rounds in line 142 or XXR.")
        refuse(file, sentences(_("The last round has been paired."), advice))
    elif sum(player.available for player in table.players) < 2:
        refuse(file, _("Fewer than two players are left to pair."))
    elif has_open_games(table):
        note(file, _("Games with no result yet count as draws for this pairing."))
