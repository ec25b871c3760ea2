"""Who may do what is said in core, and nowhere else."""

import re
from pathlib import Path

import pytest

from core.journal import Account, Actor, RefusedError
from core.tournament.access import Access, require_access

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("access", Access)
def test_a_player_has_no_access_and_an_organiser_has_all(access):
    require_access(access, Actor(Account(1), referee=True, organiser=True))
    with pytest.raises(RefusedError):
        require_access(access, Actor(Account(1)))


@pytest.mark.parametrize("access", [Access.SETTINGS, Access.DRAFT, Access.TITLE_ROLES])
def test_a_referee_is_no_organiser(access):
    with pytest.raises(RefusedError, match="ORGANISERS_ONLY"):
        require_access(access, Actor(Account(1), referee=True))


def test_no_command_has_a_check_of_roles_of_its_own():
    check = re.compile(r"\bRole\.(REFEREE|ORGANISER)|not [\w.]*actor\.(referee|organiser|manager)")
    sources = (path for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py"))
    assert [path.name for path in sources if check.search(path.read_text("utf-8"))] == []
