"""The long crash test: kill -9 a busy server, and check that no seen move is lost or doubled."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.crashes import kill_repeatedly
from tests.support.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), rate_limits="off").start()
        try:
            tally = asyncio.run(kill_repeatedly(server, kills, tables=20))
        finally:
            server.stop()
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()), "- none lost or doubled")


if __name__ == "__main__":
    main()
