"""The questions asked before a step that is hard to take back."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.SURE_TO_CORRECT: N_(
        "{name} is entered already. Change their details? To add a namesake, give another name."
    ),
    Refusal.SURE_TO_GIVE_UP_BOARD: N_(
        "{team} would forfeit board {board}, which was held for you. Decline all the same?"
    ),
    Refusal.SURE_OF_SHORT_TEAMS: N_(
        "These teams are short of players: {teams}. An empty board is a forfeit. "
        "Start all the same?"
    ),
    Refusal.SURE_OF_SHORT_ROUND_ROBIN: N_(
        "These teams are short of players: {teams}. An empty board is a forfeit. There are also "
        "too few teams for a Swiss. Start all the same, as a round robin (rounds: {rounds})?"
    ),
    Refusal.SURE_TO_LOSE: N_("That move loses the game at once. Play it anyway?"),
    Refusal.SURE_TO_PESTER: N_("Two more draw offers than your opponent is a foul. Offer anyway?"),
    Refusal.SURE_OF_MOVE: N_("Your move: {move}"),
    Refusal.SURE_TO_LEAVE: N_(
        "Leave the event? Your unplayed game and every remaining round count as losses."
    ),
    Refusal.SURE_TO_REMOVE: N_(
        "Remove {name}? Their unplayed game and every remaining round count as losses."
    ),
    Refusal.SURE_TO_EXPEL: N_(
        "Expel {name}? They are also banned from this server's later events."
    ),
    Refusal.SURE_TO_CANCEL: N_("Cancel {name}? That cannot be undone."),
    Refusal.SURE_TO_FINISH: N_("Finish the event now? Rounds that would not be played: {rounds}."),
    Refusal.SURE_TO_PAIR_PAST: N_(
        "Round {round} still has open games. Pair the next round, counting them as draws "
        "for the pairing only?"
    ),
    Refusal.SURE_OF_ROUND_ROBIN: N_(
        "{players} entries are too few for so many Swiss rounds. Play a round robin instead "
        "(rounds: {rounds})? For a shorter Swiss, use `event set rounds` first."
    ),
    Refusal.SURE_OF_REMATCH: N_("That pairs players who have met or are kept apart. Swap anyway?"),
}
