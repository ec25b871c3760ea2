"""Refusals about a game."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.NO_GAME: N_("You have no game at the moment. `me` shows what is next."),
    Refusal.DECIDED: N_("This game already has its result: {score}. If it is wrong, `appeal`."),
    Refusal.OUTSIDE_ROUND: N_(
        "I read that as {time}, but games of this round have to start by {last}."
    ),
    Refusal.UNDER_WAY: N_("The game has begun, so it is too late for that."),
    Refusal.NO_TIME_AGREED: N_(
        "No time is agreed, so there is nothing to check in for. "
        "Propose one with `time`, even `time now`, or just play and `report`."
    ),
    Refusal.CHECK_IN_NOT_OPEN: N_("It is too early. Check-in opens {time}."),
    Refusal.ALREADY_HERE: N_("You are already checked in."),
    Refusal.FORFEITED: N_(
        "The time to check in has run out and the game is forfeited. "
        "Your opponent can `waive` that, or you can `appeal`."
    ),
    Refusal.DISCONNECTED: N_(
        "The time to return has run out and the game is lost. "
        "If you were back at the board in time, say `decline` and a referee will decide."
    ),
    Refusal.COUNTDOWN_RUNNING: N_("A countdown is already running in this game."),
    Refusal.NOT_BEGUN: N_("Nobody can drop from a game that has not begun. It starts {time}."),
    Refusal.ONE_REPORT_EACH: N_(
        "Only reports of different games can be decided together. Decide case {line} by itself."
    ),
    Refusal.WHO_DROPPED: N_(
        "Say who dropped, as in `dropped first`. A player can only report their opponent."
    ),
    Refusal.NOTHING_TO_WAIVE: N_("There is no countdown or forfeit for you to call off."),
    Refusal.NOTHING_TO_ANSWER: N_("Nothing is waiting for your answer. `me` shows what is next."),
    Refusal.SEVERAL_QUESTIONS: N_(
        "Several things wait for your answer. Add one of these words: {topics}."
    ),
    Refusal.ALREADY_ASKED: N_("That has been asked already, and waits for an answer."),
    Refusal.PROPOSAL_EXPIRED: N_("The proposed time, {time}, has passed. Propose another `time`."),
    Refusal.WHICH_TIME: N_("Which time? Answer with its number."),
    Refusal.CANNOT_REFUSE: N_("Iron pawns cannot be refused. Say `accept` to acknowledge them."),
    Refusal.XIANGQI_ONLY: N_("That exists only in xiangqi."),
    Refusal.LIVE: N_("This game is being played here, so I keep its moves, time and result."),
    Refusal.NOT_LIVE: N_("No game is being played in the thread. `play` starts one."),
    Refusal.NOT_YOUR_TURN: N_("It is not your move."),
    Refusal.STALE_MOVE: N_("That was for an earlier position, so I did not play it. See `board`."),
    Refusal.CLOCK_STOPPED: N_("The clock is stopped, so the game waits too."),
    Refusal.NOTHING_TO_TAKE_BACK: N_("You have no move to take back."),
    Refusal.NO_MORE_TAKEBACKS: N_("One more takeback would lose you the game, so I will not ask."),
    Refusal.HAS_WITNESS: N_("This game has a witness already."),
    Refusal.RESULT_NEEDED: N_("How did it end? Say `report win`, `report loss` or `report draw`."),
    Refusal.RECORD_NEEDED: N_(
        "This event needs the record, a link or a screenshot. Paste or attach it to your `report`."
    ),
    Refusal.REPORT_PENDING: N_("A result has been reported. `confirm` or `decline` it first."),
    Refusal.WITH_REFEREE: N_("This is with the referees. `referee` adds your statement."),
}
