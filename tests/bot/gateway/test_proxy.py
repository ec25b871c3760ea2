"""Which proxy is chosen. Nothing here connects to one."""

import os

import pytest

from bot.gateway.proxy import choose_proxy

OURS, USUAL = "http://127.0.0.1:1", "http://127.0.0.1:2"


@pytest.mark.parametrize(
    ("setting", "variables", "chosen"),
    [
        ("", {}, None),
        (OURS, {"HTTPS_PROXY": USUAL}, OURS),
        ("127.0.0.1:1", {}, OURS),
        ("http://ann:secret@127.0.0.1:1/", {}, OURS),
        ("none", {"HTTPS_PROXY": USUAL}, None),
        ("", {"https_proxy": USUAL}, USUAL),
        ("", {"ALL_PROXY": USUAL}, USUAL),
        ("", {"ALL_PROXY": "socks5://127.0.0.1:2"}, None),
        ("", {"HTTPS_PROXY": USUAL, "NO_PROXY": "localhost,.discord.com"}, None),
    ],
)
def test_the_setting_comes_before_the_usual_variables(monkeypatch, setting, variables, chosen):
    monkeypatch.setattr(os, "environ", variables)
    proxy = choose_proxy(setting)
    assert (proxy and proxy.url) == chosen


@pytest.mark.parametrize("setting", ["socks5://127.0.0.1:1", "http://ann:secret@:x", "http://"])
def test_a_setting_that_cannot_work_is_refused_without_its_password(setting):
    with pytest.raises(ValueError, match=r"^only an HTTP proxy works, such as http://[\d.:]+$"):
        choose_proxy(setting)
