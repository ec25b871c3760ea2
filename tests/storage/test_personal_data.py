"""What is personal must be `Words` or `Account`, or erasing a member would miss it."""

import random
import re
from datetime import UTC, datetime

import msgspec.inspect as types

from bot.engine.journals import KINDS
from core.journal import Account, Fact, Line, Words
from core.tournament import facts as f
from storage import codec, erasure, journals
from storage.database import Database
from storage.erasure import Footprint
from storage.journals import Heading
from tests.storage.files import all_bytes

# None of these says anything of a person.
PLAIN_TEXT = {
    "Charter.language",
    "Charter.name",
    *("Charter.description", "Charter.venue", "Charter.prizes", "Charter.clauses"),
    "Charter.zone",
    "Moved.move",
    "Moves.line",
    "Moves.start",
    "Regulations.tiebreaks",
    "Setup.language",
    "Setup.zone",
    "TeamFormed.name",
    "TeamFormed.region",
    "Valued.tiebreak",
    "JoinedSeries.series",
    "Recurrence.zone",
    "Section.name",
    "Seeded.section",
}
UNCHECKABLE = (types.StrType, types.BytesType, types.AnyType, types.RawType)


def plain_fields(kind, field=""):
    if isinstance(kind, UNCHECKABLE) or (
        isinstance(kind, types.CustomType) and kind.cls not in (Words, Account)
    ):
        yield field
    for each in getattr(kind, "fields", ()):
        yield from plain_fields(each.type, f"{kind.cls.__name__}.{each.name}")
    parts = [getattr(kind, name, None) for name in ("item_type", "key_type", "value_type")]
    for part in (
        *filter(None, parts),
        *getattr(kind, "types", ()),
        *getattr(kind, "item_types", ()),
    ):
        yield from plain_fields(part, field)


def test_no_fact_holds_plain_text_by_accident():
    facts = codec.kinds(Fact).values()
    assert {journal.facts for journal in KINDS.values()} < set(facts)
    assert {name for fact in facts for name in plain_fields(types.type_info(fact))} == PLAIN_TEXT


def entered(entry, name):
    profile = f.Profile(Words(name), Account(10**17 + entry), Words("Hubei"), rating=1800)
    return Line(entry, datetime(2026, 1, 1, tzinfo=UTC), Account(5), f.Entered(entry, profile))


def test_an_entry_belongs_to_the_entrant_whoever_typed_it():
    body, private = codec.encode(entered(1, "Ann"))
    ann = 10**17 + 1
    assert private == [(1, ann, "Ann"), (2, ann, ann), (3, ann, "Hubei"), (0, 5, 5)]
    erased = f.Profile(Words(), Account(), Words(), rating=1800)
    assert codec.decode(f.EventFact, "Entered", body, {}) == f.Entered(1, erased)


async def test_rows_that_moved_between_pages_leave_no_copies(tmp_path):
    database, lots = await Database.open(tmp_path / "caipan.db"), random.Random(4)
    await database.rows("PRAGMA synchronous = OFF")
    homes = {entry: lots.randint(1, 12) for entry in range(1, 601)}
    for entry, journal in homes.items():
        line = entered(entry, f"<name {entry}>" + "x" * lots.randrange(200))
        await journals.append(database, Heading(journal, "event", 1), [line])
    for entry in range(1, 601, 2):
        await erasure.erase_member(database, 10**17 + entry, [Footprint(homes[entry])])
    await erasure.scrub(database)
    found = re.findall(rb"<name (\d+)>", all_bytes(tmp_path / "caipan.db"))
    await database.close()
    assert set(map(int, found)) == set(range(2, 601, 2))
