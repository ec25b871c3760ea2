"""Finding a game's link in what a player typed. Only its site and its id are kept."""

import re
from typing import NamedTuple

from bot.sites import elephantchess, lichess, playok, playstrategy, pychess
from bot.sites.reader import Reader
from core.sites import Site

READERS: dict[Site, Reader] = {
    module.READER.site: module.READER
    for module in (playok, playstrategy, lichess, pychess, elephantchess)
}
LONGEST_REMARK = 80  # more than this beside a link is a record that names where it came from

_TAIL = r"[!#-'*-;=?-Z_a-z~]*"


def _pattern(link: str) -> re.Pattern[str]:
    """The host must start the address, so that one inside another address is not taken."""
    host, _, path = link.partition("/")
    start = r"(?<![\w./@=?&#%-])(?i:(?:https?://)?(?:www\.)?"
    return re.compile(rf"{start}{host})/{path}{_TAIL}", re.ASCII)


_PATTERNS = {site: _pattern(reader.link) for site, reader in READERS.items()}


class Link(NamedTuple):
    site: Site
    id: str

    @property
    def page(self) -> str:
        """The public address, with no player's secret in it."""
        return READERS[self.site].page.format(id=self.id)


def find_links(text: str | None) -> tuple[list[Link], str]:
    """The games that a short message links to, and its other words."""
    rest, links = text or "", dict[Link, None]()
    if len(rest) < 20 * LONGEST_REMARK and not re.search(r'\[\w+ "|;\s*[A-Z]{2}\[', rest):
        for site, pattern in _PATTERNS.items():
            links |= dict.fromkeys(Link(site, found["id"]) for found in pattern.finditer(rest))
            rest = pattern.sub(" ", rest)
    rest = re.sub(r"< >|\[ \]\( \)", " ", rest).strip()
    return (list(links), rest) if links and len(rest) <= LONGEST_REMARK else ([], text or "")
