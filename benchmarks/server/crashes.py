"""`kill -9` under load, 200 times: every acknowledged action must be in the log exactly once."""

import argparse

from benchmarks.server.measure import tiletable
from tests.crashing import crash_repeatedly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--database", help="an empty PostgreSQL database, instead of SQLite")
    arguments = parser.parse_args()
    with tiletable(arguments.database) as server:
        actions = crash_repeatedly(server, arguments.kills)
    print(f"{arguments.kills} kills: each of {actions} acknowledged actions is there exactly once")


if __name__ == "__main__":
    main()
