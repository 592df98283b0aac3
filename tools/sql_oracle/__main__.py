"""`record` refreshes the engines' answers in the tests' case files. `mutate` scores macroc."""

import argparse
import shlex
import sys
from collections import Counter

from sql_oracle import cases, project
from sql_oracle.engines import DuckDb, Engine, postgres
from sql_oracle.mutations import mutants, valid_queries
from sql_oracle.schema import ROOT

WANTED_CATCH_RATE = 0.95


def score(engine: Engine, options: argparse.Namespace) -> bool:
    """Prints how far macroc agrees with the engine, and tells whether that is far enough."""
    queries = [q for q in valid_queries() if engine.rejection(project.compiled(q)) is None]
    tried = mutants(queries, options.count, options.seed)
    reports = project.check(
        shlex.split(options.command), engine.dialect, [mutant.template for mutant in tried]
    )
    rejected: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    false_alarms = 0
    for mutant, diagnostics in zip(tried, reports, strict=True):
        rejection = engine.rejection(project.compiled(mutant.template))
        if rejection is None:
            if diagnostics:
                false_alarms += 1
                print(f"FALSE ALARM {diagnostics[0]['message']}\n  {mutant.template}")
            continue
        rejected[mutant.kind] += 1
        if any(diagnostic["severity"] == "error" for diagnostic in diagnostics):
            caught[mutant.kind] += 1
        elif options.verbose:
            print(f"missed {rejection}\n  {mutant.template}")
    rate = caught.total() / rejected.total()
    print(f"{engine.dialect}: {len(tried)} mutants of {len(queries)} queries")
    print(f"  {false_alarms} false alarms on the {len(tried) - rejected.total()} that it accepts")
    print(f"  caught {caught.total()} of the {rejected.total()} that it rejects ({rate:.1%})")
    for kind in sorted(rejected):
        print(f"    {kind}: {caught[kind]} of {rejected[kind]}")
    return false_alarms == 0 and rate >= WANTED_CATCH_RATE


def main() -> int:
    parser = argparse.ArgumentParser(prog="oracle.py", description=__doc__)
    parser.add_argument("action", choices=["record", "mutate"])
    parser.add_argument("--command", default=str(ROOT / "macroc"), help="how to run macroc")
    parser.add_argument("--count", type=int, default=2500, help="mutants for each engine")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true", help="show the misses too")
    options = parser.parse_args()
    with postgres() as server:
        if options.action == "record":
            cases.record(DuckDb(), server)
            return 0
        agreed = [score(engine, options) for engine in (DuckDb(), server)]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
