"""A cog that is not listed is never loaded, and nothing else would say so."""

import pkgutil

import cogs
from bot.client import COGS


def test_every_cog_is_loaded():
    assert {each.name for each in pkgutil.iter_modules(cogs.__path__)} == {"base", *COGS}
