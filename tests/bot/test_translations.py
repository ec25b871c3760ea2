"""Every catalogue is whole. What is missing is printed as entries to paste into a `.po` file."""

import re
from collections import Counter
from pathlib import Path
from string import Formatter

import polib
import pytest
from babel.messages.extract import extract_from_dir

from bot.commands.charters import SETTINGS
from bot.rehearsal import Stage
from bot.text.catalogues import catalogue, entries
from bot.text.locales import LOCALES, Language
from bot.text.names import Naming
from core.standings import TIEBREAKS

ROOT = Path(__file__).parents[2]
TRANSLATED = [each for each in Language if each is not Language.ENGLISH]


@pytest.fixture(scope="module")
def sentences():
    """Every sentence in the code, to its plural or to nothing."""
    found = {}
    for package in ("bot", "cogs"):
        for _, _, message, _, _ in extract_from_dir(ROOT / package):
            singular, plural = (message, "") if isinstance(message, str) else message[:2]
            found[singular] = plural or found.get(singular, "")
    return found


def sentences_in(language):
    return [entry for entry in entries(language) if not entry.msgctxt]


def forms(language):
    return int(re.search(r"nplurals=(\d+)", LOCALES[language].plural_forms)[1])


def placeholders(sentence):
    """Both sides' names are always filled in, so a translation may name the other, or both."""
    names = {name for _, name, _, _ in Formatter().parse(sentence) if name}
    return {"First" if name == "Second" else name for name in names}


def blank(language, msgid, plural="", context=None):
    blanks = dict.fromkeys(range(forms(language)), "") if plural else {}
    entry = polib.POEntry(msgid=msgid, msgid_plural=plural, msgstr_plural=blanks, msgctxt=context)
    return entry.__unicode__(wrapwidth=0)


def ask_for(language, missing):
    if missing:
        folder = f"assets/locales/{language.replace('-', '_')}"
        pytest.fail("\n".join([f"# Add to a .po file in {folder}:\n", *missing]), pytrace=False)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated(language, sentences):
    done = {(entry.msgid, entry.msgid_plural) for entry in sentences_in(language)}
    ask_for(language, [blank(language, *each) for each in sentences.items() if each not in done])


async def test_every_command_option_and_tiebreak_is_named_and_no_name_is_left_over(tmp_path):
    async with Stage(tmp_path) as stage:
        commands = stage.bot.dispatcher.vocabulary.commands.values()
    options = [*SETTINGS, *(option for each in commands for option in each.options)]
    needed = {
        *((Naming.COMMAND, each.name) for each in commands),
        *((Naming.OPTION, each.msgid) for each in options),
        *((Naming.TIEBREAK, key) for key in TIEBREAKS),
    }
    optional = set(Naming) - {context for context, _ in needed}
    for language in TRANSLATED:
        named = catalogue(language).named
        ask_for(language, [blank(language, name, context=c) for c, name in sorted(needed - named)])
        assert sorted(each for each in named - needed if each[0] not in optional) == []


async def test_every_example_is_read_as_its_command(tmp_path):
    async with Stage(tmp_path) as stage:
        vocabulary = stage.bot.dispatcher.vocabulary
    examples = [e for each in TRANSLATED for e in entries(each) if e.msgctxt == Naming.EXAMPLE]
    read = {e.msgstr: (found := vocabulary.find(e.msgstr)) and found.command.name for e in examples}
    assert read == {e.msgstr: e.msgid for e in examples}


def test_a_missing_entry_is_printed_as_a_catalogue_holds_it():
    printed = blank(Language.ENGLISH, 'One "game"\nleft', "{n} games")
    [entry] = polib.pofile(printed)
    assert (entry.msgid, entry.msgid_plural) == ('One "game"\nleft', "{n} games")
    assert entry.msgstr_plural == {0: "", 1: ""}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_left_over(language, sentences):
    assert [entry.msgid for entry in sentences_in(language) if entry.msgid not in sentences] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_placeholders_and_have_every_plural_form(language):
    def sound(entry):
        if not entry.msgid_plural:
            return placeholders(entry.msgstr) == placeholders(entry.msgid)
        *others, last = map(placeholders, entry.msgstr_plural.values())
        wanted = placeholders(entry.msgid_plural)
        # A form for one number alone may spell it out.
        spelt = all(each | {"n"} == wanted | {"n"} for each in others)
        return len(others) + 1 == forms(language) and last == wanted and spelt

    assert [entry.msgid for entry in sentences_in(language) if not sound(entry)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_an_entry_stands_in_one_file_only(language):
    seen = Counter((entry.msgctxt, entry.msgid) for entry in entries(language))
    assert [key for key, times in seen.items() if times > 1] == []
