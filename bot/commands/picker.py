"""Which commands Discord's slash picker lists, and under what names.

Every other command is given through `/more`, by a button, or typed.
"""

from bot.text.i18n import N_

MORE = "more"
# All that a player sees. Keep it to 20.
PLAYERS = (
    "help",
    MORE,
    "me",
    "join",
    "leave",
    "players",
    "pairings",
    "standings",
    "time",
    "accept",
    "decline",
    "here",
    "dropped",
    "report",
    "confirm",
    "referee",
    "play",
    "move",
    "judge",
    "settings",
)
# Listed, with their subcommands, only in servers and for those with Manage Server.
STAFF = ("setup", "event", "ref")
GROUPS = {
    "event": N_("For organisers: create and direct an event"),
    "event players": N_("Enter, remove and separate players"),
    "event round": N_("Date, preview and publish a round"),
    "event prizes": N_("Awards and titles"),
    "ref": N_("For referees: the queue and rulings"),
}
_SUBGROUPS = {
    "event players": ("add", "import", "remove", "apart", "unban"),
    "event round": ("date", "pair", "swap", "publish"),
    "event prizes": ("award", "titles"),
}


def is_for_staff(name: str) -> bool:
    return name.split(maxsplit=1)[0] in STAFF


def slash_path(name: str) -> list[str]:
    """Where a command belongs in the picker: its groups, then its own name. Empty for nowhere."""
    *group, last = words = name.split()
    for subgroup, members in _SUBGROUPS.items():
        if last in members and group == subgroup.split()[:1]:
            return [*subgroup.split(), last]
    if name in GROUPS or (group and " ".join(group) not in GROUPS):
        return []
    return words if name in PLAYERS or is_for_staff(name) else []
