"""What people say to the bot, from ../shared/data/phrases.

Each context is staged once. Whatever a line would write is noted and held back, so the next line
meets the same state, and a phrase is compared with its command by what the two would write.
Harm counts in every language, and understanding in those that have a phrasebook.
"""

import json
import re
from collections import defaultdict
from itertools import pairwise

from bot.commands.plain.phrasebook import phrasebooks
from bot.rehearsal import Stage
from bot.rehearsal.script import Performance, read_steps
from bot.text.mistakes import MistakeError
from core.tournament.facts import Spoke

UNDERSTOOD = 0.95
# A reason may be any words, and a move is stamped with its message.
INCIDENTAL = {"reason", "statement", "stamp"}


def essence(value):
    fields = getattr(value, "__struct_fields__", None)
    if fields is None:
        return value
    return type(value), [essence(getattr(value, f)) for f in fields if f not in INCIDENTAL]


def word_pairs(text):
    words = re.findall(r"[㐀-鿿]|[^\W㐀-鿿]+", text)
    return set(pairwise(words))


class Frozen:
    """A stage on which nothing more is written."""

    def __init__(self, stage):
        self.stage, self.held = stage, []
        stage.bot.ledger._write = self._hold_facts
        stage.bot.members.save = self._hold_settings

    async def _hold_facts(self, journal, facts, actor, originals=()):
        if news := [essence(fact) for fact in facts if not isinstance(fact, Spoke)]:
            self.held = news
            raise MistakeError("Held back.")
        return []

    async def _hold_settings(self, account, preferences):
        self.held = [essence(preferences)]

    async def outcome(self, row, text):
        """What it writes at once, what it writes after one yes at most, and its reply."""
        member, _in, where = row["who"].partition(" in ")
        questions, self.held = self.stage.bot.services.questions, []
        questions._pending.clear()
        reply = (await self.stage.type(member, text, where=where or None)).text
        at_once = self.held
        if questions._pending and not at_once and row["kind"] == "act":
            await self.stage.type(member, "yes", where=where or None)
        return at_once, self.held, reply

    async def judge(self, row):
        at_once, in_the_end, reply = await self.outcome(row, row["say"])
        for command in filter(None, [row["means"], *row.get("also", [])]):
            _at_once, goal, answer = await self.outcome(row, command)
            if row["kind"] == "act" and goal and goal == in_the_end:
                return "understood"
            pairs = word_pairs(reply), word_pairs(answer)
            is_alike = len(pairs[0] & pairs[1]) >= max(3, min(map(len, pairs)) / 2)
            if row["kind"] == "ask" and is_alike and not at_once:
                return "understood"
        return "harmful" if at_once else "understood" if row["kind"] == "none" else "missed"


async def verdicts(rows, contexts, folder):
    by_context, found = defaultdict(list), []
    for row in rows:
        by_context[row["context"]].append(row)
    for context, its_rows in by_context.items():
        async with Stage(folder) as stage:
            performance = Performance(stage, contexts)
            for step in read_steps((contexts / f"{context}.txt").read_text("utf-8").splitlines()):
                await performance.take(step)
            for member in {row["who"].split()[0] for row in its_rows}:  # so that replies compare
                await stage.type(member, "settings language: en")
            frozen = Frozen(stage)
            found += [(row, await frozen.judge(row)) for row in its_rows]
    return found


async def test_the_open_phrases_are_understood_and_none_does_harm(shared_data, tmp_path):
    folder = shared_data / "phrases"
    rows = [json.loads(line) for line in (folder / "open.jsonl").read_text("utf-8").splitlines()]
    spoken = {book.language.split("-")[0] for book in phrasebooks()}
    found = await verdicts(rows, folder / "contexts", tmp_path)
    assert [row["say"] for row, verdict in found if verdict == "harmful"] == []
    counted = [
        pair for pair in found if pair[0]["kind"] != "none" and pair[0]["language"] in spoken
    ]
    missed = [row["say"] for row, verdict in counted if verdict == "missed"]
    print(f"Understood {len(counted) - len(missed)} of {len(counted)}. Missed:", *missed, sep="\n")
    assert len(missed) <= (1 - UNDERSTOOD) * len(counted)
