"""The HTTP proxy through which Discord is reached, where it cannot be reached directly."""

import logging
from typing import NamedTuple
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import discord
from yarl import URL

log = logging.getLogger(__name__)

DIRECT = "none"  # as the setting, whatever the usual variables say


class Proxy(NamedTuple):
    """The password is kept out of `url`, which errors quote."""

    url: str
    login: aiohttp.BasicAuth | None


def choose_proxy(setting: str) -> Proxy | None:
    """The setting's, or else that of the usual variables. Raises `ValueError` for a bad setting.

    A variable that names a SOCKS proxy is meant for other programs, and is passed over.
    """
    if setting := setting.strip():
        return None if setting.lower() == DIRECT else _read(setting)
    named = getproxies_environment()
    if proxy_bypass_environment(URL(discord.http.Route.BASE).host, named):
        return None
    for scheme in filter(named.get, ("https", "all")):
        try:
            return _read(named[scheme])
        except ValueError as error:
            log.warning("%s_PROXY is not used: %s", scheme.upper(), error)
    return None


def _read(text: str) -> Proxy:
    try:
        url = URL(text if "://" in text else f"http://{text}")
    except ValueError:
        url = URL()  # the library's message may quote the password
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("only an HTTP proxy works, such as http://127.0.0.1:7890")
    return Proxy(str(url.origin()), aiohttp.BasicAuth.from_url(url, encoding="utf-8"))
