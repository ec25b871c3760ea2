"""Dividing a field: into sections by rating, each into groups, and from those into a bracket."""

from collections.abc import Sequence
from itertools import count

from core.brackets import first_opponents
from core.standings import Standing
from core.tournament.formats.contenders import seeding
from core.tournament.regulations import Section
from core.tournament.state import Entrant, Event

WHOLE_FIELD = (Section(""),)


def section_of(sections: Sequence[Section], entrant: Entrant) -> Section:
    """The lowest whose limit admits them. Someone with no rating is in the lowest of all."""
    top, *limited = sections or WHOLE_FIELD
    rating = entrant.profile.rating or 0
    return next((each for each in reversed(limited) if rating < (each.under or 0)), top)


def playable(event: Event) -> tuple[Section, ...]:
    """The sections, once any that has fewer than two players is joined to the one above."""
    sections, entrants = list(event.regulations.sections), event.competitors()
    while len(sections) > 1:
        members = [section_of(sections, entrant) for entrant in entrants]
        small = [index for index, each in enumerate(sections) if members.count(each) < 2]
        if not small:
            break
        del sections[small[-1] or 1]  # nobody can play down, so the top one takes in the next
    return tuple(sections)


def divided(
    event: Event, sections: Sequence[Section], groups: int
) -> list[tuple[str, int, list[int], int]]:
    """Each pool's section, its group or 0, its start numbers, and how many of them began.

    Seeds are dealt to the groups there and back. A late entrant is dealt on, and moves nobody.
    """
    entrants, pools = seeding(event), []
    starters = event.starters or len(entrants)
    for section in sections or WHOLE_FIELD:
        starts = [n for n, each in enumerate(entrants, 1) if section_of(sections, each) == section]
        number = max(1, min(groups, sum(start <= starters for start in starts) // 2))
        turns = [*range(number), *reversed(range(number))]
        for group in range(number):
            own = [start for n, start in enumerate(starts) if turns[n % len(turns)] == group]
            began = sum(start <= starters for start in own)
            pools.append((section.name, group + 1 if number > 1 else 0, own, began))
    return pools


def qualifiers(groups: Sequence[Sequence[Standing]], places: int) -> list[int]:
    """The groups' winners, then their runners-up, and so on, each lot by its points.

    Two from one group are kept from meeting at once, where an exchange of equals does that.
    """
    entries = sorted(
        (place, -each.points, each.start, each.group)
        for group in groups
        for place, each in zip(count(), group)
    )[:places]
    seats = [(place, start, group) for place, _, start, group in entries]
    meetings = [(high - 1, low - 1) for high, low in first_opponents(len(seats))]
    for high, low in meetings if len(groups) > 1 else ():
        place, _, group = seats[low]
        if seats[high][2] != group:
            continue
        for rival, other in meetings:
            if seats[other][0] == place and group not in (seats[other][2], seats[rival][2]):
                seats[low], seats[other] = seats[other], seats[low]
                break
    return [start for _, start, _ in seats]
