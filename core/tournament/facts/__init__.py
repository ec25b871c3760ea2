"""Everything that can happen in an event. Players are entry numbers, and games are game numbers.

A field named `line`, `ask`, `case`, `against` or `causes` points at earlier lines of the journal.
Each subject has a module, and its facts are used from here, as `facts.Name`.
"""

# ruff: noqa: F403
from core.tournament.facts.attendance import *
from core.tournament.facts.base import *
from core.tournament.facts.desk import *
from core.tournament.facts.entrants import *
from core.tournament.facts.event import *
from core.tournament.facts.games import *
from core.tournament.facts.play import *
from core.tournament.facts.rounds import *
from core.tournament.facts.sites import *
from core.tournament.facts.stages import *
from core.tournament.facts.teams import *
