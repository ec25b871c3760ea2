import json
from typing import Annotated

import typer

from bot.cli.inputs import Files, InputGame, games_in, records_in
from bot.cli.options import LanguageOption
from bot.text.i18n import Language, speaking
from bot.text.records import summarise
from bot.text.rulings import explain_judgement
from core.xiangqi import judging
from core.xiangqi.record import Record
from core.xiangqi.records import RecordError
from core.xiangqi.rulings import Rules, Ruling
from core.xiangqi.squares import iccs


def judge(
    files: Files,
    rules: Annotated[Rules, typer.Option(help="The rules on repetition.")] = Rules.CXA_2011,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
    language: LanguageOption = Language.ENGLISH,
) -> None:
    """Check every move of each game, and rule on how it ends."""
    with speaking(language):
        if as_json:
            for game in games_in(files):
                print(
                    json.dumps(_judged(game, game.record, rules) if game.record else _refused(game))
                )
            return
        for game, record in records_in(files):
            lines = [*summarise(record), *explain_judgement(record, judging.judge(record, rules))]
            typer.echo("\n  ".join((game.label, *lines)))


def _judged(game: InputGame, record: Record, rules: Rules) -> dict[str, object]:
    judgement = judging.judge(record, rules)
    return _as_read(game, record) | {
        "final_fen": judgement.final_fen,
        "result": judgement.result or "*",
        "ending": judgement.ending,
        "repetition": judgement.repetition and _ruling(judgement.repetition),
    }


def _refused(game: InputGame) -> dict[str, object]:
    """The moves are those before the fault."""
    error = game.found if isinstance(game.found, RecordError) else None
    before = error.before if error else None
    return _as_read(game, before) | {
        "final_fen": before and before.board().fen(),
        "error": {
            "ply": error and error.ply,
            "text": error.text if error else "",
            "message": game.problem,
            "kind": error.fault if error else "cannot-open",
            "near": [iccs(move) for move in error.near] if error else [],
        },
    }


def _as_read(game: InputGame, record: Record | None) -> dict[str, object]:
    details = record or Record()
    return {
        "file": game.file,
        "game": game.number,
        "title": details.title,
        "date": details.date,
        "red": details.red,
        "black": details.black,
        "claimed_result": details.result or "*",
        "start_fen": record and record.start_fen,
        "moves": [iccs(move) for move in details.moves],
        "left_out": details.left_out,
        "final_fen": None,
        "result": "*",
        "ending": None,
        "repetition": None,
        "error": None,
    }


def _ruling(ruling: Ruling) -> dict[str, object]:
    return {
        "verdict": ruling.verdict,
        "labels": ruling.labels,
        "clause": ruling.clause,
        "certain": ruling.certain,
    }
