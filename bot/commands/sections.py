"""An event's sections as they are typed."""

import re

from bot.commands.call import Call
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.tournament.regulations import Section

MOST_SECTIONS = 8
NAME_LENGTH = 30

_NONE = ("0", "no", "none", "off", "无", "無")
_LIMIT = re.compile(r"(?<!\d)\d{3,4}(?!\d)")
_ONLY_A_LIMIT = re.compile(r"(?:u|<|under|below)?\s*\d+\s*(?:以下)?", re.IGNORECASE)
_LEADS_TO_A_LIMIT = re.compile(r"(?:[\s:<(]|\bunder|\bbelow|\bu)+$", re.IGNORECASE)


def read_sections(call: Call, text: str) -> tuple[Section, ...]:
    """`1800, 1400`, `Open, U1600` or `Masters, Club 1800`. It adds a top one if need be."""
    if text.strip().casefold() in _NONE:
        return ()
    gaps = r"[,;，、；\n]" if re.search(r"[,;，、；\n]", text) else r"(?<=\d)\s+|\s+(?=[uU]\d)"
    parts = filter(None, (" ".join(part.split()) for part in re.split(gaps, text[:400])))
    sections = sorted(map(_section, parts), key=lambda each: -(each.under or 10_000))
    if sections and sections[0].under:
        sections.insert(0, Section(_("Open")))
    names = {each.name.casefold() for each in sections}
    limits = {each.under for each in sections}
    fits = all(len(name) <= NAME_LENGTH for name in names)
    if not (fits and 2 <= len(names) == len(limits) == len(sections) <= MOST_SECTIONS):
        raise MistakeError(
            _(
                "Name 2 to {most} sections, all but the top one with a rating that its players are "
                "under, as in `Open, U1800, Novices 1400`. Keep names short. `none` removes them.",
                most=MOST_SECTIONS,
            )
        )
    return tuple(sections)


def _section(text: str) -> Section:
    found = _LIMIT.search(text)
    if found is None or text.endswith(("+", "以上")):
        return Section(text)
    limit = int(found[0]) or None
    name = "" if _ONLY_A_LIMIT.fullmatch(text) else _LEADS_TO_A_LIMIT.sub("", text[: found.start()])
    return Section(name or f"U{limit}", limit)
