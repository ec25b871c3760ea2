"""The rule books' diagrams, the referee's examples and master games, from the outside data."""

from dataclasses import replace

import pytest

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Verdict
from core.xiangqi.squares import from_iccs
from testkit.ruling_cases import (
    book_labels,
    read_cases,
    ruled_on,
    three_times,
)
from tests.core.xiangqi.rulings.positions import colours_swapped, entered_later, mirrored

FORMS = ["as given", "mirrored", "colours swapped", 1, 2, 3]


def ruled(case, form, rules):
    """The ruling, the verdict expected of it, and how many plies the cycle was turned by."""
    record, verdict = three_times(case), Verdict(case["verdict"])
    if form == "mirrored":
        record = mirrored(record)
    elif form == "colours swapped":
        record = colours_swapped(record)
        verdict = Verdict.against(verdict.offender and verdict.offender.other)
    elif form != "as given":
        return judge(entered_later(record, case["cycle"], form), rules).repetition, verdict, form
    return judge(record, rules).repetition, verdict, 0


@pytest.mark.parametrize(
    ("name", "rules", "form"),
    [
        ("cxa", Rules.CXA_2020, "as given"),
        *((name, Rules.CXA_2011, form) for name in ("cxa", "cxa-2011") for form in FORMS),
    ],
)
def test_chinese_diagrams(shared_data, name, rules, form):
    wrong, certain, labels = [], [], []
    for case in read_cases(shared_data / "rulings" / f"{name}.jsonl"):
        ruling, verdict, turned = ruled(case, form, rules)
        if ruling.verdict is not verdict:
            wrong.append(case["id"])
        certain.append(ruling.certain)
        book = book_labels(case)
        pairs = zip(book[turned:] + book[:turned], ruling.labels, strict=True)
        labels += [theirs is ours for theirs, ours in pairs if theirs]
    assert wrong == []
    assert sum(certain) >= 0.95 * len(certain)
    assert sum(labels) >= 0.95 * len(labels)


def test_annotators_verdicts(shared_data):
    rulings = [
        (case, ruled_on(three_times(case)))
        for case in read_cases(shared_data / "rulings" / "annotated.jsonl")
    ]
    differ = {case["id"]: r.certain for case, r in rulings if r.verdict != case["verdict"]}
    assert len(differ) <= 4
    # There the general's answer to a check threatens mate, which 26.1.2 calls idle.
    assert [name for name, certain in differ.items() if certain] == ["xqf197"]


@pytest.mark.parametrize("form", FORMS)
def test_wxf_diagrams(shared_data, form):
    wrong, certain = [], []
    for case in read_cases(shared_data / "rulings" / "wxf.jsonl"):
        ruling, verdict, _ = ruled(case, form, Rules.WXF)
        if ruling.verdict is not verdict and (ruling.certain or "doubtful" not in case):
            wrong.append(case["id"])
        certain.append(ruling.certain)
    assert wrong == []
    assert sum(certain) >= 0.9 * len(certain)


def as_played(case):
    return Record(tuple(map(from_iccs, case["moves"])), case["fen"])


def test_when_a_ruling_is_due(shared_data):
    for case in read_cases(shared_data / "rulings" / "when-due.jsonl"):
        ruling = judge(as_played(case)).repetition
        assert (ruling and ruling.verdict) == case["verdict"], case["id"]
        assert not ruling or ruling.certain


def test_174_checks_that_make_progress_are_never_perpetual(shared_data):
    cases = read_cases(shared_data / "rulings" / "when-due.jsonl")
    record = as_played(max(cases, key=lambda case: len(case["moves"])))
    for ply in range(len(record.moves) + 1):
        assert judge(replace(record, moves=record.moves[:ply])).repetition is None, ply


def test_the_nine_round_diagram_is_ruled_on_as_played(shared_data):
    cases = read_cases(shared_data / "rulings" / "cxa.jsonl")
    [case] = [case for case in cases if len(case["moves"]) == 18]
    ruling = judge(as_played(case)).repetition
    assert (ruling.verdict, len(ruling.labels)) == (case["verdict"], 18)


@pytest.mark.parametrize("rules", [Rules.CXA_2011, Rules.WXF])
def test_no_master_game_gets_another_result(shared_data, rules):
    for game in read_cases(shared_data / "master-games.jsonl"):
        record = Record(tuple(map(from_iccs, game["moves"])))
        assert judge(record, rules).result in (None, game["result"])
