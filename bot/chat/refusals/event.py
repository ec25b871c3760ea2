"""Refusals about who may do what, and about an event as a whole."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.ORGANISERS_ONLY: N_("Only an organiser can do that."),
    Refusal.REFEREES_ONLY: N_("Only a referee can do that. `referee` calls one."),
    Refusal.NOT_ENTERED: N_("You are not in this event. `join` enters you."),
    Refusal.NOT_YOUR_GAME: N_("That is not your game. `me` shows yours."),
    Refusal.OWN_GAME: N_("That concerns your own game, so someone else has to do it."),
    Refusal.OWN_RULING: N_("This appeal is against your own ruling, so someone else decides it."),
    Refusal.EVENT_OVER: N_("That event is over."),
    Refusal.NOT_STARTED: N_("That has to wait until the event has started."),
    Refusal.PAUSED: N_("The event is paused until an organiser uses `event resume`."),
    Refusal.NOT_PAUSED: N_("The event is not paused."),
    Refusal.FROZEN: N_("The regulations froze when round 1 was published. Dates can still move."),
    Refusal.NOT_A_KEY: N_(
        "That value would not count: `rules` lists the tie-breaks, and teams take no entered "
        "values. For a playoff to decide places, add `playoff` with `event set tiebreaks` before "
        "round 1. After that, hold it as an event of its own, with `event create`."
    ),
    Refusal.NOT_ENTERED_BY_HAND: N_(
        "I work that tie-break out myself, so a value would not count. `why PLAYER` shows how."
    ),
    Refusal.IN_THE_PAST: N_("I read that as {time}, which has passed. Give a later time."),
    Refusal.TOO_EARLY: N_("That would cut the round before it short. Give a time after {time}."),
    Refusal.NO_SUCH_ROUND: N_("Round {round} is not one of the rounds still to be paired."),
    Refusal.NO_MORE_ROUNDS: N_("The last round has been paired."),
    Refusal.LAST_START_TOO_LONG: N_(
        "Players would have too little time to start: "
        "`last-start` can be at most half of `round-length`."
    ),
    Refusal.DRAW_WORTH_A_WIN: N_("A draw must score less than a win."),
    Refusal.NOT_DUTCH: N_(
        "The FIDE engine pairs round 1 by halves, and does not keep regions apart."
    ),
    Refusal.CAP_TOO_LOW: N_("{players} players already have a place. Remove some first."),
    Refusal.TOO_FEW: N_("A round needs at least two players or teams. Add some, or end the event."),
    Refusal.FIELD_CHANGED: N_("The event changed while I was working on that. Please try again."),
    Refusal.NO_DRAFT: N_("There is no draft. `event pair` makes one."),
    Refusal.NOT_IN_DRAFT: N_("Both players have to be in the draft."),
    Refusal.STILL_OPEN: N_(
        "Final standings wait for every result and appeal. `event status` shows what is open."
    ),
}
