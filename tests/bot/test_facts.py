"""No kind of fact is forgotten: each changes the state and has a sentence, or is listed here."""

from collections import Counter
from copy import deepcopy

from msgspec import inspect

from bot.chat.statements.registry import WORDINGS
from core import server
from core.journal import Line
from core.tournament import facts as f
from core.tournament.fold.registry import FOLDS
from tests.storage import samples

EVENT_FACTS = {kind for kind in samples.FACTS.values() if issubclass(kind, f.EventFact)}

CHANGE_NOTHING = {
    f.ActedFor,  # it is there for the log
    f.Announced,  # it is there for its notice
    f.RoundClosed,  # it is there for its notice
}
SILENT = {
    # Bookkeeping
    f.Closed,
    f.Delivered,
    f.Lapsed,
    f.Matched,
    f.Started,
    f.Walkover,
    # Told by a notice or a reply of their own, and too frequent or slight for the log
    f.CardMade,
    f.Digested,
    f.Escalated,
    f.Misplayed,
    f.Moved,
    f.Reminded,
    f.TimeLow,
    f.Nudged,
}


def test_every_fact_of_an_event_is_folded_or_declared_to_change_nothing():
    assert {kind for kind in EVENT_FACTS if not FOLDS.of(kind)} == CHANGE_NOTHING


def test_every_fact_of_an_event_has_one_sentence_or_is_declared_silent():
    assert {kind for kind in EVENT_FACTS if not WORDINGS.of(kind)} == SILENT
    assert {kind for kind in EVENT_FACTS if len(WORDINGS.of(kind)) > 1} == set()


def test_every_fact_of_a_server_is_folded():
    state = server.Server()
    for kind in server.ServerFact.__subclasses__():
        before, fact = deepcopy(state), samples.made_up(inspect.type_info(kind), 0)
        server.apply(state, Line(1, samples.NOW, None, fact))
        assert state != before, kind


def test_no_two_facts_of_an_event_share_their_stored_name():
    def kinds(family):
        return {family}.union(*map(kinds, family.__subclasses__()))

    names = Counter(kind.__name__ for kind in kinds(f.EventFact))
    assert [name for name, count in names.items() if count > 1] == []
