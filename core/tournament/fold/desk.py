"""How facts change the referees' cases, penalties and corrections."""

from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.registry import UNDOS, folds, undoes
from core.tournament.fold.results import strike_reports
from core.tournament.fold.signs import note_absentees
from core.tournament.state import Case, Event


@folds
def _referred(event: Event, line: Line[f.Referred]) -> None:
    event.cases[line.seq] = Case(line)
    if (game := event.game_of(line)) and not line.fact.private:
        game.cases |= {line.seq}
        if line.fact.matter.is_urgent:
            game.sitting.countdown = game.sitting.returned = None


@folds
def _case_closed(event: Event, line: Line[f.CaseClosed]) -> None:
    game = event.game_of(line)
    matter = event.cases.pop(line.fact.case).line.fact.matter
    if game:
        game.cases -= {line.fact.case}
    if game and line.fact.upheld is False and matter.is_about_a_report:
        strike_reports(event, game)


@folds
def _digested(event: Event, line: Line[f.Digested]) -> None:
    event.last_digest = line.at
    for case in line.fact.cases:
        event.cases[case].digested = True


@folds
def _escalated(event: Event, line: Line[f.Escalated]) -> None:
    for case in line.fact.cases:
        event.cases[case].escalated = True


@folds
def _undelivered(event: Event, line: Line[f.Undelivered]) -> None:
    if not line.fact.roles:
        event.last_complaint = line.at


@folds
def _penalised(event: Event, line: Line[f.Penalised]) -> None:
    note_absentees(event, line)
    event.penalties[line.seq] = line


@undoes
def _penalty_undone(event: Event, line: Line[f.Penalised]) -> None:
    del event.penalties[line.seq]


@folds
def _note_causes(event: Event, line: Line[f.Decided | f.Departed]) -> None:
    if line.fact.causes:
        event.consequences[line.seq] = line.fact.causes


@folds
def _undone(event: Event, line: Line[f.Undone]) -> None:
    undone = event.line(line.fact.line)
    causes = event.consequences.pop(undone.seq, None)
    if causes and line.fact.overruled:
        event.overruled.add(causes)
    for change in UNDOS.of(type(undone.fact)):
        change(event, undone)
