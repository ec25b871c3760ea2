from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from bot.text.i18n import Language, catalogue

ROOT = Path(__file__).parents[2]
CHINESE = [Language.SIMPLIFIED, Language.TRADITIONAL]


@pytest.fixture(scope="module")
def sentences():
    """Every sentence in the code, with its plural where it has one."""
    found = {}
    for package in ("bot", "cogs"):
        for _, _, message, _, _ in extract_from_dir(ROOT / package):
            forms = (message,) if isinstance(message, str) else message
            found[forms[0]] = forms[-1]
    return found


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", CHINESE)
def test_every_sentence_is_translated(language, sentences):
    assert sorted(sentences.keys() - catalogue(language).keys()) == []


@pytest.mark.parametrize("language", CHINESE)
def test_no_translation_is_left_over(language, sentences):
    assert sorted(catalogue(language).keys() - sentences.keys()) == []


@pytest.mark.parametrize("language", CHINESE)
def test_translations_keep_their_placeholders(language, sentences):
    assert [
        english
        for english, chinese in catalogue(language).items()
        if placeholders(chinese) != placeholders(sentences.get(english, chinese))
    ] == []


@pytest.mark.parametrize("language", CHINESE)
def test_a_sentence_stands_in_one_file_only(language):
    seen = []
    for path in (ROOT / "assets" / "locales" / language.replace("-", "_")).iterdir():
        with path.open("rb") as source:
            seen += [message.id for message in read_po(source) if message.id]
    assert sorted({str(each) for each in seen if seen.count(each) > 1}) == []
