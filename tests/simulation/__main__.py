"""Runs the simulator for as many steps as asked: python -m tests.simulation --steps 1000000"""

import argparse
import traceback
from collections import Counter

from tests.simulation.party import simulate

STEPS_OF_A_SEED = 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--steps", type=int, default=STEPS_OF_A_SEED)
    flags = parser.parse_args()
    totals, failed = Counter(), []
    for seed in range(flags.seed, flags.seed + max(1, flags.steps // STEPS_OF_A_SEED)):
        try:
            party = simulate(seed, STEPS_OF_A_SEED)
        except Exception:
            traceback.print_exc()
            failed.append(seed)
            continue
        print(f"seed {seed}: {party.auditor.table.version} versions", flush=True)
        totals += party.cluster.faults + party.auditor.games_finished
        totals += Counter(steps=party.steps, versions=party.auditor.table.version)
    print(dict(totals), f"failed seeds: {failed}", sep="\n")
    return bool(failed)


if __name__ == "__main__":
    raise SystemExit(main())
