"""Refusals about entering and leaving."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.SIGNUP_CLOSED: N_("Signup is not open. An organiser can still add you."),
    Refusal.BANNED: N_("You were expelled, and cannot enter until an organiser lifts that."),
    Refusal.ALREADY_ENTERED: N_("You are already entered. `me` shows what is next."),
    Refusal.PLAYER_BANNED: N_(
        "{name} was expelled from an earlier event. `event unban` lifts that."
    ),
    Refusal.PLAYER_ENTERED: N_("{name} is already entered. Nobody was added."),
    Refusal.NAME_TAKEN: N_("The name {name} is taken in this event. Please give another."),
    Refusal.BIRTH_YEAR_NEEDED: N_(
        "This event breaks ties by age. Add `born: YEAR`, by DM or slash to keep it private."
    ),
    Refusal.FULL: N_("An event holds at most {limit} entries."),
    Refusal.ROUND_ROBIN_IS_FIXED: N_("A round robin's players and pairings are fixed."),
    Refusal.NOT_PLAYING: N_("That player is not playing in this event."),
    Refusal.REASON_NEEDED: N_("Please say why you are leaving, as in `leave I am travelling`."),
    Refusal.SAME_PLAYER: N_("Name two different players."),
    Refusal.ALREADY_SO: N_("That is already so. Nothing was changed."),
    Refusal.DETAILS_FIXED: N_(
        "Names and ratings were fixed at the start. "
        "An organiser can correct a region or a site name with `event add`."
    ),
}
