"""The manuals' examples run, and the manuals leave nothing out."""

import re
from pathlib import Path

import pytest

from bot.commands.charters import SETTINGS
from bot.commands.regulations import REGULATIONS, field_of
from bot.engine.presets import PRESETS
from bot.rehearsal import Stage
from bot.rehearsal.script import Performance, ScriptError, read_steps
from bot.text.i18n import Language, speaking
from core.tournament.regulations import Regulations

DOCS = Path(__file__).parents[1] / "docs"
NAMES = ("player.md", "referee.md", "organiser.md", "teams.md", "seasons.md")
PAGES = [*NAMES, *(f"zh/{name}" for name in NAMES)]


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def script_lines(page):
    """Prose becomes blank lines, so that an error names the line of the page."""
    inside = False
    for line in read(page).splitlines():
        fence = line.startswith("```")
        inside ^= fence
        yield line if inside and not fence else ""


def spelt(named, folder):
    with speaking(Language.SIMPLIFIED if folder else Language.ENGLISH):
        return named.local_name


@pytest.mark.parametrize("page", PAGES)
async def test_a_pages_examples_run_as_one_script(page, tmp_path):
    steps = list(read_steps(script_lines(page)))
    assert [step for step in steps if isinstance(step, ScriptError)] == []
    assert any(step.verb == "expect" for step in steps)
    async with Stage(tmp_path) as stage:
        performance = Performance(stage, DOCS)
        for step in steps:
            await performance.take(step)


@pytest.mark.parametrize("folder", ["", "zh/"])
async def test_every_command_is_in_a_manual(folder, tmp_path):
    async with Stage(tmp_path) as stage:
        commands = stage.bot.dispatcher.vocabulary.commands.values()
    text = "".join(read(folder + name) for name in NAMES)
    names = [spelt(each, folder) for each in commands]
    assert [name for name in names if not re.search(f"`{name}[` ]", text)] == []


@pytest.mark.parametrize("folder", ["", "zh/"])
def test_every_setting_has_a_row_with_its_real_default(folder):
    rows = dict(re.findall(r"^\| `(\S+)` \| (?:`(\S+)` )?\|", read(f"{folder}organiser.md"), re.M))
    assert {spelt(each, folder) for each in SETTINGS} <= rows.keys()
    for setting in REGULATIONS:
        stated = rows[spelt(setting, folder)]
        default = getattr(Regulations(), field_of(setting))
        assert setting.read(None, stated) == default if stated else not default, setting.name


def test_every_preset_has_a_row():
    assert [name for name in PRESETS if f"| `{name}` |" not in read("organiser.md")] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_a_page_and_a_heading(page):
    for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", read(page)):
        headings = re.findall(r"^#+ (.*)", read(Path(page).parent / path), re.M)
        slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
        assert anchor in ("", *slugs), path
