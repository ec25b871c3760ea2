"""The honest player's model, run long: `python -m tests.fairness --examples 1000 --seed 1`.

It carries on past a fault, and cuts the first of each kind down to the steps that matter. Each is
printed ready to add to `FOUND` in `test_honest_player.py`.
"""

import argparse
from collections import Counter

from hypothesis import HealthCheck, Phase, assume, given, seed, settings

from bot.rehearsal import BotFailedError
from tests.fairness.setups import SETUPS
from tests.fairness.steps import Variety, trials
from tests.fairness.trial import UnfairError, run_trial

FAULTS = (UnfairError, BotFailedError)


def shortest(setup, her_habits, story, fault):
    """Drops each step that the fault can do without. Hypothesis's shrinking takes minutes here."""
    for n in reversed(range(len(story))):
        shorter = story[:n] + story[n + 1 :]
        try:
            run_trial(setup, her_habits, shorter)
        except FAULTS as error:
            if error.args[0] == fault.args[0]:
                story, fault = shorter, error
    return story, fault


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--setup", action="append", choices=SETUPS, help="default: all of them")
    options = parser.parse_args()
    tally, faults, variety = Counter(), Counter(), Variety()

    @seed(options.seed)
    @settings(
        max_examples=options.examples,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(trials(options.setup or SETUPS))
    def explore(trial):
        setup, her_habits, story = trial
        assume(variety.admits(story))
        tally["examples"] += 1
        try:
            run_trial(*trial, tally)
        except FAULTS as fault:
            faults[fault.args[0]] += 1
            if faults[fault.args[0]] == 1:
                story, fault = shortest(setup, her_habits, story, fault)
                print(fault, flush=True)
            print(f"FAULT {fault.args[0]} {(setup, her_habits, story)}\n", flush=True)

    explore()
    for name, count in sorted(tally.items()):
        print(f"{count:7} {name}")
    print(f"Faults: {dict(faults) or 'none'}")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
