"""Games on playing sites. Each site is a module with a `READER`; `web` alone opens a connection."""

from bot.sites.fetcher import Fetcher
from bot.sites.links import Link, find_links
from bot.sites.web import Offline, SiteError, Trouble, Web

__all__ = ["Fetcher", "Link", "Offline", "SiteError", "Trouble", "Web", "find_links"]
