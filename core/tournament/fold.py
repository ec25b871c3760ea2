"""How each fact changes an event. Nothing is decided here, so replay cannot rewrite history."""

from typing import Any

from core.games import Effect
from core.journal import Line
from core.sides import Side
from core.tournament import facts as f
from core.tournament.fold_play import apply_to_play, give_time, postpone_clock
from core.tournament.fold_teams import apply_to_teams
from core.tournament.outcomes import contradicts
from core.tournament.state import (
    NEVER,
    Attempt,
    Case,
    Countdown,
    Entrant,
    Event,
    Game,
    Phase,
    Question,
    Sitting,
)
from core.tournament.stops import stop_for
from core.tournament.terms import Ground, Interruption, Timer, Topic

# After any of these, pairings that were drafted or found impossible have to be made again.
_CHANGES_THE_FIELD = (
    f.Amended,
    f.Entered,
    f.Admitted,
    f.Scratched,
    f.Departed,
    f.Rejoined,
    f.Skipped,
    f.KeptApart,
    f.TeamFormed,
    f.Rostered,
    f.Decided,
    f.Voided,
    f.Undone,
    f.Published,
)
# After any of these, a finished event has to be finished again.
_CHANGES_THE_STANDINGS = (f.Decided, f.Voided, f.Undone, f.Penalised, f.Departed, f.Valued)
_IN_BOTH_PLAYERS_PRESENCE = (
    Ground.CONCEDED,
    Ground.RESIGNED,
    Ground.BOARD,
    Ground.AGREED,
)


def apply(event: Event, line: Line[Any]) -> None:
    fact = line.fact
    event.lines.append(line)
    if isinstance(fact, f.GameFact):
        event.game_alarms.pop(fact.game, None)
    else:
        event.game_alarms.clear()
    if isinstance(fact, _CHANGES_THE_FIELD):
        event.draft, event.stall, event.review_asked = None, None, False
    if isinstance(fact, _CHANGES_THE_STANDINGS) and event.phase is Phase.FINISHED:
        event.phase = Phase.RUNNING
    if isinstance(fact, f.Decided | f.Departed) and fact.causes:
        event.consequences[line.seq] = fact.causes
    if isinstance(fact, f.Decided | f.Voided | f.Penalised | f.Departed):
        event.absent_from[line.seq] = _absentees(event, line)

    if isinstance(fact, f.Paired):
        _pair(event, line)
    elif isinstance(fact, f.GameFact):
        game = event.games[fact.game]
        _apply_to_signs(event, game, line)
        _apply_to_questions(game, line)
        _apply_to_sitting(game, line)
        _apply_to_result(event, game, line)
        apply_to_play(event, game, line)
        _index(event, game)
    else:
        _apply_to_event(event, line)
        _apply_to_entrants(event, line)
        _apply_to_desk(event, line)
        apply_to_teams(event, line)


def _apply_to_event(event: Event, line: Line[Any]) -> None:
    match line.fact:
        case f.Created(charter, lots):
            event.charter, event.lots = charter, lots
        case f.Amended(charter):
            event.charter = charter
        case f.DutyNamed(referees):
            event.duty = referees
        case f.Scheduled(times):
            event.schedule, event.stall, event.review_asked = times, None, False
            event.held = event.held and times[event.round] <= line.at
        case f.SignupOpened():
            event.signup_opened = line.at
        case f.SignupClosed():
            event.signup_opened = None
        case f.Paused():
            event.pause = line
        case f.Interrupted(kind, ended=ended):
            _interrupt(event, line)
            for number in ended:
                event.games[number].doubt = True
            if kind is Interruption.PAUSE:
                event.pause = None
        case f.Cancelled():
            event.phase = Phase.CANCELLED
        case f.Started(seeding):
            event.phase = Phase.RUNNING
            for start, entry in enumerate(seeding, 1):
                event.entrants[entry].start = start
        case f.Drafted():
            event.draft, event.stall = line.fact, None
            event.review_asked |= line.actor is None
        case f.Stalled():
            event.stall = line.fact
        case f.Held():
            event.held = True
        case f.Published(round, bye):
            event.round, event.held, event.signup_opened = round, False, None
            for stop in event.stops:
                if stop.until > line.at and not stop.lifted:
                    stop.lifted = line.at
            if bye:
                (event.team_byes if event.regulations.boards else event.byes)[round] = bye
        case f.AllDecided():
            event.all_decided = True
        case f.Finished():
            event.phase, event.signup_opened, event.pause = Phase.FINISHED, None, None
            event.titles.append(line.fact)
        case f.Closed():
            event.phase = Phase.FINISHED
        case f.Awarded():
            event.awards.append(line.fact)


def _interrupt(event: Event, line: Line[f.Interrupted]) -> None:
    event.interruptions.append(line.fact)
    if stop := stop_for(event, line.fact, line.seq):
        event.stops.append(stop)
    if stop and stop.kind is Interruption.POSTPONEMENT:
        for play in filter(None, (game.play for game in event.games.values())):
            postpone_clock(play, line.at, stop.until - stop.since)
            play.postponed = max(play.postponed, stop.until)


def _apply_to_entrants(event: Event, line: Line[Any]) -> None:
    match line.fact:
        case f.Entered(entry, profile, waiting):
            entrant = event.entrants.setdefault(entry, Entrant(entry, profile, waiting))
            entrant.profile = profile
            event.last_entry = max(event.last_entry, entry)
            if profile.account:
                event.by_account[profile.account] = entrant
            if event.round and entrant.start is None and not waiting:
                entrant.start = len(event.competitors())
        case f.Admitted(entry):
            entrant = event.entrants[entry]
            entrant.waiting = False
            if event.round:
                entrant.start = len(event.competitors())
        case f.Scratched(entry):
            if account := event.entrants.pop(entry).profile.account:
                del event.by_account[account]
            event.apart = {pair for pair in event.apart if entry not in pair}
        case f.Departed(entry):
            event.entrants[entry].departures.append(line)
            event.leavers.add(entry)
        case f.Rejoined(entry):
            event.entrants[entry].departures.clear()
            event.entrants[entry].rejoined = line.seq
        case f.Skipped(entry, round, skips):
            rounds = event.entrants[entry].skips
            (rounds.add if skips else rounds.discard)(round)
        case f.KeptApart(entries, apart):
            (event.apart.add if apart else event.apart.discard)(frozenset(entries))
        case f.TimeGiven():
            give_time(event, line.fact)
        case f.Valued(entry, tiebreak, value):
            event.entrants[entry].values[tiebreak] = value


def _apply_to_desk(event: Event, line: Line[Any]) -> None:
    game = event.game_of(line)
    match line.fact:
        case f.Referred(matter, private=private):
            event.cases[line.seq] = Case(line)
            if game and not private:
                game.cases.add(line.seq)
                if matter.is_urgent:
                    game.sitting.countdown = game.sitting.returned = None
        case f.CaseClosed(case, upheld):
            matter = event.cases.pop(case).line.fact.matter
            if game:
                game.cases.discard(case)
            if game and upheld is False and matter.is_about_a_report:
                _strike_reports(event, game)
        case f.Digested(cases):
            event.last_digest = line.at
            for case in cases:
                event.cases[case].digested = True
        case f.Escalated(cases):
            for case in cases:
                event.cases[case].escalated = True
        case f.Undelivered(roles=False):
            event.last_complaint = line.at
        case f.Penalised():
            event.penalties[line.seq] = line
        case f.Undone(seq, overruled=overruled):
            causes = event.consequences.pop(seq, None)
            if causes and overruled:
                event.overruled.add(causes)
            _undo(event, event.line(seq))


def _strike_reports(event: Event, game: Game) -> None:
    game.reports, game.doubt = {}, True
    game.questions.pop(Topic.RESULT, None)
    if game.score is None or game.score.is_forfeit:
        game.moves = None
    _index(event, game)


def _undo(event: Event, line: Line[Any]) -> None:
    match line.fact:
        case f.Penalised():
            del event.penalties[line.seq]
        case f.Departed(entry):
            event.entrants[entry].departures.remove(line)
        case f.Extended(number):
            event.games[number].extensions.remove(line)
            event.games[number].doubt = True
            if (play := event.games[number].play) and play.postponed > line.at:
                play.postponed -= line.fact.by
        case f.Decided(number) | f.Voided(number):
            game = event.games[number]
            game.decisions.remove(line)
            game.doubt = True
            game.questions.clear()
            if attempt := game.voided.pop(line.seq, None):
                game.play, game.reports, game.moves = attempt
            elif not game.decision:
                game.reports = {}  # or the opponent could confirm the same result again
            if game.play:
                game.play.running, game.play.stopped = None, NEVER
            else:
                game.sitting = Sitting()
            _index(event, game)


def _pair(event: Event, line: Line[f.Paired]) -> None:
    game = Game(line, Sitting(line.fact.fixed_time, line.at), line.fact.fixed_time)
    event.games[game.number] = event.open_games[game.number] = game
    for side in Side:
        event.player(game, side).games[game.round] = game
    if match := event.match_of(game):
        match.games.append(game)


def _apply_to_signs(event: Event, game: Game, line: Line[Any]) -> None:
    fact = line.fact
    if isinstance(fact, f.Decided) and fact.ground.rests_on_silence:
        unanswered = fact.ground is Ground.UNANSWERED
        for side in set(Side) - set(game.reports) if unanswered else fact.score.losers:
            event.back_since[line.seq, game.player(side)] = None
    if isinstance(fact, f.Act | f.Answered) and fact.side:
        game.heard[fact.side] = line
        if not (isinstance(fact, f.Spoke) and fact.elsewhere):
            game.seen[fact.side] = line.at
        ruling = (game.decision.seq if game.decision else 0, game.player(fact.side))
        if ruling in event.back_since:
            event.back_since[ruling] = event.back_since[ruling] or line.at


def _apply_to_questions(game: Game, line: Line[Any]) -> None:
    fact = line.fact
    if isinstance(fact, f.Ask):
        game.questions[fact.topic] = Question(line, {fact.side.other})
        result = fact.result if isinstance(fact, f.Reported) else None
        game.unanswered.add((fact.side, fact.topic, result))
    match fact:
        case f.Proposed(side=side):
            game.proposals.setdefault(side, line.seq)
        case f.WitnessOffered():
            game.questions[Topic.WITNESS] = Question(line, set(Side))
        case f.Answered(topic=topic, side=side, yes=yes):
            game.unanswered = {ask for ask in game.unanswered if ask[1] is not topic}
            awaiting = game.questions[topic].awaiting
            awaiting.discard(side)
            if not (yes and side and awaiting):
                del game.questions[topic]
        case f.Lapsed(topic=topic):
            del game.questions[topic]
        case f.WitnessSeated(account=account):
            game.witness = account
        case f.IronPawnsBound():
            game.iron_pawns = True
        case f.Delivered(line=seq):
            game.delivered.setdefault(seq, line.at)


def _apply_to_sitting(game: Game, line: Line[Any]) -> None:
    sitting, countdown = game.sitting, game.sitting.countdown
    match line.fact:
        case f.TimeAgreed(time=time, sudden=sudden):
            replay = sitting.under_way or sitting.replay
            game.sitting = Sitting(time, line.at, sudden, replay=replay)
        case f.TimeMoved(time=time, sudden=sudden):
            game.sitting, game.set_time = Sitting(time, line.at, sudden), time
        case f.TimeLapsed() | f.Waived(timer=Timer.NO_SHOW):
            game.sitting = Sitting()
        case f.Waived():
            sitting.countdown = None
        case f.Adjourned(asked_by=asker, time=time):
            game.adjournment, game.proposals = line, {asker: line.seq} if time else {}
            sitting.replay = False
            if time is None or time != sitting.time or sitting.under_way:
                game.sitting = Sitting()
            if proposal := game.questions.get(Topic.TIME):
                game.proposals[proposal.line.fact.side] = proposal.line.seq
        case f.Warned(timer=timer, sides=sides, doubt=doubt, again=again):
            sitting.called = True
            sitting.countdown = Countdown(line, set(sides), doubt)
            if timer is Timer.DISCONNECT and not again:
                sitting.drops += sides
        case f.CheckedIn(side=side, timer=timer):
            sitting.present.setdefault(side, line.at)
            sitting.returned = side if timer is Timer.DISCONNECT else None
            if countdown:
                countdown.awaiting.discard(side)
                sitting.countdown = countdown if countdown.awaiting else None
        case f.Spoke(side=side, awaited=True) if countdown:
            countdown.spoke.add(side)
        case f.Reminded(about=about):
            sitting.reminded.add(about)
        case f.Claimed():
            sitting.claim = line.fact
        case f.ClaimRuled(finding=finding):
            sitting.claim = None
            if finding.effect is Effect.ORDERS_VARIATION:
                sitting.order = finding
            elif finding.effect is Effect.LIFTS_ORDER:
                sitting.order = None


def _apply_to_result(event: Event, game: Game, line: Line[Any]) -> None:
    match line.fact:
        case f.Reported(side=side, evidence=evidence):
            earlier = game.reports[side].fact.evidence.moves if side in game.reports else None
            if earlier and earlier == game.moves and contradicts(earlier, line.fact.result):
                game.moves = None  # its author has withdrawn it
            game.reports[side], game.moves = line, evidence.moves or game.moves
            game.questions.pop(Topic.ADJOURNMENT, None)
            game.sitting.countdown, game.sitting.called = None, True
        case f.RecordAdded(evidence=evidence):
            game.moves = evidence.moves or game.moves
        case f.Decided(score=score):
            game.decisions.append(line)
            game.questions.clear()
            game.sitting.countdown = game.sitting.returned = None
            if score.is_forfeit:
                event.forfeiters.update(game.player(side) for side in score.losers)
        case f.Voided():
            game.decisions.append(line)
            game.voided[line.seq] = Attempt(game.play, game.reports, game.moves)
            game.sitting, game.reports, game.doubt = Sitting(), {}, True
            game.questions.clear()
        case f.Extended():
            game.extensions.append(line)


def _index(event: Event, game: Game) -> None:
    """Keep the short lists that deadlines are looked for in."""
    if game.decision:
        event.open_games.pop(game.number, None)
    else:
        event.open_games[game.number] = game
        event.all_decided = False
    late = game.decision and Topic.RESULT in game.questions
    (event.late_reports.add if late else event.late_reports.discard)(game.number)


def _absentees(event: Event, line: Line[Any]) -> set[int]:
    """Those whom a ruling bears on and who showed no sign of life shortly before it."""
    fact, game = line.fact, event.game_of(line)
    if isinstance(fact, f.Decided) and fact.ground in _IN_BOTH_PLAYERS_PRESENCE:
        return set()
    if game is None:
        return set(event.affected(line))
    recently = line.at - event.regulations.appeal_within
    present = {side for side, at in game.seen.items() if at >= recently}
    if isinstance(fact, f.Decided) and fact.ground in (Ground.NO_SHOW, Ground.DISCONNECT):
        present -= set(fact.score.losers)
    if isinstance(fact, f.Decided) and fact.ground is Ground.CONFIRMED:
        present.update(game.reports)  # a witness may have confirmed it for the other
    return set(event.affected(line)) - {game.player(side) for side in present}
