"""The event's closed vocabularies, in words."""

from bot.text.i18n import N_, _
from core.tournament.terms import Doubt, Ground, Matter, Offence, Score, Topic

_SCORES = {
    Score.RED_WINS: N_("{First} wins"),
    Score.BLACK_WINS: N_("{Second} wins"),
    Score.DRAW: N_("a draw"),
    Score.BOTH_LOSE: N_("both lose"),
    Score.BLACK_FORFEITS: N_("{First} wins by forfeit"),
    Score.RED_FORFEITS: N_("{Second} wins by forfeit"),
    Score.BOTH_FORFEIT: N_("both forfeit"),
}

_GROUNDS = {
    Ground.CONFIRMED: N_("The result is confirmed."),
    Ground.CONCEDED: N_("The loser reported it."),
    Ground.RESIGNED: N_("The loser resigned."),
    Ground.UNANSWERED: N_("The report had evidence and went unanswered, so it stands."),
    Ground.CLAIM: N_("The claim is upheld."),
    Ground.BOARD: N_("The game ended on the board."),
    Ground.TIME: N_("The loser ran out of time."),
    Ground.AGREED: N_("The players agreed to it."),
    Ground.NO_SHOW: N_("The loser did not check in on time."),
    Ground.DISCONNECT: N_("The loser did not return from a disconnection in time."),
    Ground.UNRESPONSIVE: N_("The loser never answered the proposed time."),
    Ground.INACTIVE: N_("Neither player did anything to arrange the game."),
    Ground.NOT_RESUMED: N_("The loser asked to adjourn and proposed no new time."),
    Ground.CALLED_OFF: N_(
        "This game is called off, as a corrected result has changed the bracket."
    ),
    Ground.WITHDRAWAL: N_("A player has left the event."),
    Ground.PENALTIES: N_("The loser reached the limit for offences in one game."),
    Ground.RULING: N_("This is a referee's ruling."),
    Ground.EXCUSED: N_("This is a referee's ruling, and the forfeit is excused."),
}

_MATTERS = {
    Matter.CALL: N_("a referee was called"),
    Matter.CLAIM: N_("a claim needs a ruling"),
    Matter.DISCONNECT: N_("a disconnection is in doubt"),
    Matter.NO_SHOW: N_("a no-show is in doubt"),
    Matter.UNREACHABLE: N_("I could not reach the players"),
    Matter.APPEAL: N_("an appeal"),
    Matter.CARD: N_("a match card is disputed"),
    Matter.SIGNATURE: N_("a match card needs a referee's signature"),
    Matter.DISPUTE: N_("the result is disputed"),
    Matter.CONTRADICTION: N_("the record contradicts the result"),
    Matter.DUPLICATE: N_("the record was already used for another game"),
    Matter.COLOURS: N_("the record shows the colours the wrong way round"),
    Matter.UNCONFIRMED: N_("the report was not confirmed"),
    Matter.NO_RESULT: N_("the round ended with no result"),
    Matter.UNWITNESSED: N_("the result needs approval, as there was no witness"),
}

_DOUBTS = {
    Doubt.SIGN_OF_LIFE: N_("A player who would have lost by silence showed a sign of life."),
    Doubt.NOT_TOLD: N_("The player is not on Discord, or my notice did not arrive."),
    Doubt.UNSURE_WARNING: N_(
        "The countdown began in doubt: short notice, a stop, a long wait or a second drop."
    ),
    Doubt.OUTAGE: N_("I was away, and may have missed an answer."),
    Doubt.CLOCK_RESTARTED: N_("The player has not been at the board since the clock restarted."),
    Doubt.REPORT_WAITING: N_("A report or a claim is waiting."),
    Doubt.OPEN_PROPOSAL: N_("A proposal is still open."),
    Doubt.NOT_BEGUN: N_("The players had not both checked in, or their time had not come."),
    Doubt.NO_PROOF: N_("The report has no whole game's record that I can read."),
    Doubt.OTHER_BOARD: N_("The player is still in another game."),
    Doubt.HISTORY: N_("This game has another case, an earlier ruling, or ended in an outage."),
}

_OFFENCES = {
    Offence.FOUL: N_("a foul"),
    Offence.ILLEGAL_MOVE: N_("a foul for an illegal move"),
    Offence.FALSE_CLAIM: N_("a foul for a false move-limit claim"),
    Offence.WARNING: N_("a serious warning"),
}

_TOPICS = {
    Topic.TIME: N_("the time"),
    Topic.RESULT: N_("the result"),
    Topic.CLAIM: N_("the moves of the claim"),
    Topic.WITNESS: N_("the witness"),
    Topic.ADJOURNMENT: N_("the adjournment"),
    Topic.IRON_PAWNS: N_("iron pawns"),
    Topic.PLAY: N_("the game in this thread"),
    Topic.DRAW: N_("the draw"),
    Topic.TAKEBACK: N_("the takeback"),
}


def score_text(score: Score) -> str:
    return _(_SCORES[score])


def ground_text(ground: Ground) -> str:
    return _(_GROUNDS[ground])


def matter_text(matter: Matter) -> str:
    return _(_MATTERS[matter])


def doubt_text(doubt: Doubt) -> str:
    return _(_DOUBTS[doubt])


def offence_text(offence: Offence) -> str:
    return _(_OFFENCES[offence])


def topic_text(topic: Topic) -> str:
    return _(_TOPICS[topic])
