"""The whole demo, through the command line, checked by arithmetic that shares no code with it."""

import csv
import html
import re
from itertools import accumulate
from urllib.parse import unquote

import pytest

from bot.engine.presets import PRESETS
from tests.core.standings.test_published import by_gacrux

POINTS = {"1": 1, "+": 1, "U": 1, "=": 0.5}
NOTES = (
    "A bye",
    "A no-show",
    "A disconnect and a return",
    "A disconnect with no return",
    "An illegal record",
    "A dispute",
    "A restart in mid-round",
    "A withdrawal",
    "A claim of perpetual check",
    "A game in its thread",
)


def read_rounds(trf):
    """By start number, an opponent (or 0), a colour and a result for each round."""
    return {
        int(line[4:8]): [
            (int(line[at : at + 4]), line[at + 5], line[at + 7]) for at in range(91, len(line), 10)
        ]
        for line in trf.splitlines()
        if line.startswith("001")
    }


def rank(rounds, win, fouls):
    """The Chinese convention: a forfeit counts as a game, and a bye as meeting the lowest score."""
    running = {
        start: list(accumulate(win * POINTS.get(result, 0) for _, _, result in cells))
        for start, cells in rounds.items()
    }
    points = {start: scores[-1] for start, scores in running.items()}
    lowest = min(score for score in points.values() if score)
    values = {}
    for start, cells in rounds.items():
        wins = [colour for _, colour, result in cells if result in "1+U"]
        values[start] = [
            points[start],
            sum(points[met] if met else lowest * (result == "U") for met, _, result in cells),
            len(wins),
            -fouls.get(start, 0),
            wins.count("b"),
            sum(colour == "b" for _, colour, _ in cells),
            *reversed(running[start][:-1]),
        ]
    return {
        start: [1 + sum(other > own for other in values.values()), *map(abs, own[:7])]
        for start, own in values.items()
    }


@pytest.mark.parametrize("preset", PRESETS)
def test_the_demo_plays_nine_rounds_to_standings_that_can_be_checked(preset, caipan, tmp_path):
    run = caipan("demo", *(["--preset", preset] if preset != "community" else []))
    assert run.returncode == 0, run.stderr
    out = tmp_path / "caipan-demo"
    page = (out / "transcript.html").read_text("utf-8")
    text = html.unescape(re.sub("<[^>]*>", "", page))
    trf = (out / "event.trf").read_text("utf-8")
    headings, *rows = csv.reader((out / "standings.csv").read_text("utf-8-sig").splitlines())
    assert headings[-1] == "discord id"
    starts = {row[2]: int(row[1]) for row in rows}

    rounds = read_rounds(trf)
    assert len(rounds) >= 21
    for start, cells in rounds.items():
        met = [opponent for opponent, _, _ in cells if opponent]
        assert len(cells) == 9
        assert len(met) == len(set(met))
        assert all(rounds[them][at][0] == start for at, (them, _, _) in enumerate(cells) if them)

    witnessed = preset == "piaoyi"
    fouled = re.findall(r"A foul and an appeal: (.+?) chatters", text)[:1]
    win = 2 if preset == "wxf" else 1
    published = {int(row[1]): [float(value) for value in (row[0], *row[5:-1])] for row in rows}
    assert published == rank(rounds, win, {starts[name]: 1 for name in fouled})
    # FIDE counts unplayed rounds in its own way, so gacrux can vouch only for these.
    theirs = by_gacrux(trf, tmp_path, "-s", "-t", "PTS", "WIN")
    for start, (_, points, _, wins, *_) in published.items():
        assert [points, wins] == [float(value) for value in theirs[start]]

    for note in NOTES + ("An iron-pawn game", "A foul and an appeal") * witnessed:
        assert f"{note}: " in text
    assert f"Grandmasters: {rows[0][2]}, {rows[1][2]}." in text
    pictures = re.findall(r'<img src="(.+?)" alt=".+?"', page, re.S)
    assert len(pictures) < 10 if preset == "piaoyi" else len(pictures) > 100  # text mode
    assert all((out / unquote(name)).read_bytes().startswith(b"\x89PNG") for name in pictures)
    assert rows[0][2] in run.stdout
    assert str(out / "transcript.html") in run.stdout
