"""The rule books' diagrams, the referee's examples and master games, from the outside data."""

from dataclasses import replace

import pytest

from core.xiangqi.judging import judge
from core.xiangqi.record import Record
from core.xiangqi.rulings import Rules, Verdict
from core.xiangqi.squares import from_iccs
from testkit.ruling_cases import (
    book_labels,
    master_games,
    model_labelled,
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
    ("rules", "form"), [(Rules.CXA_2020, "as given"), *((Rules.CXA_2011, form) for form in FORMS)]
)
def test_chinese_diagrams(shared_data, rules, form):
    wrong, certain, labels = [], [], []
    for case in read_cases(shared_data / "rulings" / "cxa.jsonl"):
        ruling, verdict, turned = ruled(case, form, rules)
        if ruling.verdict is not verdict:
            wrong.append(case["id"])
        certain.append(ruling.certain)
        book = book_labels(case)
        pairs = zip(book[turned:] + book[:turned], ruling.labels, strict=True)
        labels += [theirs is ours for theirs, ours in pairs if theirs]
    assert wrong == []
    assert sum(certain) >= 0.9 * len(certain)
    assert sum(labels) >= 0.95 * len(labels)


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


def test_model_labelled_cycles(shared_data):
    agreed, differ_while_certain = [], []
    for case, record in model_labelled(master_games(shared_data)):
        ruling = ruled_on(record)
        agreed.append(ruling.verdict == case["verdict"])
        if ruling.certain and not agreed[-1]:
            differ_while_certain.append((case["game"], case["ply"]))
    assert sum(agreed) >= 0.95 * len(agreed)
    assert sorted(differ_while_certain) == [
        (149, 66),  # the label overlooks that recapturing allows mate
        (152, 32),  # the label calls a chase what the book's diagram 30 calls an exchange
        (752, 39),  # the label rests on a long run of checks that the search does not confirm
    ]
