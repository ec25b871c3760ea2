"""Refusals about teams."""

from enum import Enum

from bot.text.i18n import N_
from core.tournament.refusals import Refusal

SENTENCES: dict[Enum, str] = {
    Refusal.NO_TEAMS: N_("This is not a team event. `event set boards 4` makes it one."),
    Refusal.TEAMS_FIXED: N_("That was fixed when round 1 was published."),
    Refusal.CAPTAINS_ONLY: N_("Only the team's captain can do that."),
    Refusal.WHICH_TEAM: N_("Which team? Add `team: NAME`."),
    Refusal.ONE_TEAM_EACH: N_("You can enter one team, as its captain. An organiser can do more."),
    Refusal.HAS_A_TEAM: N_("{name} is in a team already, or is on the waiting list."),
    Refusal.NAME_THE_TEAM: N_("Name the team, as in `team join Cannons`. `team list` shows them."),
    Refusal.NO_OFFER: N_(
        "No such offer waits for your answer. `team join TEAM` asks a team for a place."
    ),
    Refusal.SEVERAL_OFFERS: N_("Several offers wait for an answer. Add the team's name."),
    Refusal.ROSTER_STARTED: N_("After the start, only an organiser can take a player off a team."),
    Refusal.WHOLE_ROSTER: N_("Name everyone on the roster, once each."),
    Refusal.OUT_OF_ORDER: N_("That breaks the board order: {higher} sits above {lower}."),
    Refusal.LINEUP_SIZE: N_("Name at most {boards} different players."),
    Refusal.NOT_ON_ROSTER: N_("{name} is not on the roster, or is not playing that round."),
    Refusal.NO_CARD: N_("That card is not ready to sign, or has changed. `team card` shows it."),
    Refusal.TWO_TEAMS: N_("A Scheveningen is for exactly two teams, so `boards` has to be set."),
    Refusal.INDIVIDUALS_ONLY: N_("That is only for events without teams."),
}
