"""A language's catalogue: every `.po` file in its folder, compiled in memory on first use.

Nothing compiled is kept on disk, so an edit to a file can never leave a stale translation.
"""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import polib

from bot.text.locales import LOCALES, Language, folder_of


def entries(language: Language) -> list[polib.POEntry]:
    """Read afresh. Untranslated and fuzzy entries are left out."""
    paths = sorted(folder_of(language).iterdir(), key=lambda path: path.name)
    return [
        entry
        for path in paths
        if path.name.endswith(".po")
        for entry in polib.pofile(str(path), encoding="utf-8").translated_entries()
    ]


class Catalogue(GNUTranslations):
    """The standard translations, and the entries with a context as lists of spellings."""

    def __init__(self, language: Language) -> None:
        merged = polib.POFile()
        merged.metadata = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": LOCALES[language].plural_forms,
        }
        merged.extend(entries(language))
        super().__init__(BytesIO(merged.to_binary()))
        self.named = {(entry.msgctxt, entry.msgid) for entry in merged if entry.msgctxt}

    def gettext(self, message: str) -> str:
        return message and super().gettext(message)  # the empty message would give the header

    def spellings(self, context: str, english: str) -> tuple[str, ...]:
        if (context, english) not in self.named:
            return ()
        return tuple(filter(None, map(str.strip, self.pgettext(context, english).split("|"))))


@cache
def catalogue(language: Language) -> Catalogue:
    return Catalogue(language)
