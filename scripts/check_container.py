#!/usr/bin/env python3
"""Run the manual's `docker compose` commands, and play against what they start.

It uses this machine's Docker engine, or else a QEMU guest. docs/container-check.md says what each
needs.
"""

import argparse
import asyncio
import sys
import time
import traceback

from environment import enter

enter()

from container import guest_steps, steps
from container.guest import booted_guest
from container.machine import Machine, has_engine, local_engine
from container.project import Project
from container.sources import archive_of_checkout
from container.stand_ins import describe_stand_ins, install_stand_ins

ANYWHERE = {
    "settings": steps.settings,
    "start": steps.start,
    "restore": steps.restore,
    "https": steps.https,
    "cluster": steps.cluster,
    "hosted": steps.hosted,
    "upgrade": steps.upgrade,
}
IN_GUEST = {
    "addresses": guest_steps.addresses,
    "no-ipv6": guest_steps.no_ipv6,
    "power": guest_steps.power,
}
STEPS = ANYWHERE | IN_GUEST


async def run_steps(machine: Machine, names: list[str], settings: list[str]) -> list[str]:
    """Returns the names of those that failed."""
    project, failed = Project(machine, settings), []
    await project.check_out(archive_of_checkout())
    await project.configure()
    # `up` would use whatever image an interrupted run has left.
    await project.remove("--rmi local")
    try:
        for name in names:
            print(name, flush=True)
            began = time.monotonic()
            try:
                await STEPS[name](project)
            except Exception:
                traceback.print_exc()
                _, logs, _ = await project.attempt("docker compose --profile '*' logs --tail 20")
                print(logs)
                failed.append(name)
            await project.check_out(archive_of_checkout())
            await project.configure()
            await project.remove("--rmi local" if name in failed else "")
            print(f"  {time.monotonic() - began:.0f} s", flush=True)
    finally:
        await project.remove("--rmi local")
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", help=f"any of {', '.join(STEPS)}; by default, all")
    parser.add_argument("--guest", action="store_true", help="use the guest, despite an engine")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="add a line to .env"
    )
    options = parser.parse_args()
    in_guest = options.guest or not has_engine()
    possible = STEPS if in_guest else ANYWHERE
    names = options.steps or list(possible)
    if impossible := [name for name in names if name not in possible]:
        hint = "" if in_guest else f", or with --guest {', '.join(IN_GUEST)}"
        parser.error(f"no step {impossible[0]!r} here; choose from {', '.join(possible)}{hint}")

    with booted_guest() if in_guest else local_engine() as machine:
        print(machine.run("docker version -f 'Docker {{.Server.Version}}'; docker compose version"))
        if in_guest:
            install_stand_ins(machine)
        failed = asyncio.run(run_steps(machine, names, options.set))
    print(*describe_stand_ins() if in_guest else ["No image was a stand-in."], sep="\n")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: {', '.join(names)}")


if __name__ == "__main__":
    main()
