from core.season import season_table
from core.tournament.summary import Placing


def event(*rows):
    return [
        Placing(n, who, name, "", place, points, None)
        for n, (who, name, place, points) in enumerate(rows)
    ]


def test_the_best_scores_count_and_then_the_events_won():
    events = [
        event((1, "Ann", 1, 3), (2, "Bob", 2, 2), (None, "Old Li", 2, 2), (None, "", 4, 1)),
        event((2, "Bobby", 2, 3), (3, "Cat", None, 4), (None, "old li", 2, 3), (1, "Ann", 4, 2)),
        event((2, "Bobby", 2, 1.5)),
    ]
    rows = [(r.rank, r.name, r.points, r.wins, r.events) for r in season_table(events, best=2)]
    assert rows == [(1, "Ann", 5, 1, 2), (2, "Bobby", 5, 0, 3), (2, "old li", 5, 0, 2)]
    assert season_table(events)[0].points == 6.5
