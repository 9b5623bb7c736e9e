"""The `gofish` command."""

import argparse
import os
import sys
from importlib.metadata import version
from pathlib import Path

from gofish.computers.levels import LEVELS
from gofish.config import env
from gofish.config.settings import Settings, WrongSetting
from gofish.engine.pack import FULL_PACK, SMALLEST_PACK
from gofish.engine.rules import (
    MAX_SEATS,
    MIN_SEATS,
    RULE_NAMES,
    SMALLEST_HAND,
    IllegalTable,
    Rules,
    check_table,
    hand_size,
)
from gofish.process import logs
from gofish.replay import verify
from gofish.store.contract import StoreRefused
from gofish.store.sqlite.backups import back_up, back_up_into, folder_named, scheduled_in
from gofish.store.sqlite.restore import restore


def main() -> None:
    arguments = _parser().parse_args()
    try:
        arguments.run(arguments)
    except (WrongSetting, StoreRefused) as problem:
        sys.exit(f"gofish: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gofish", description="Go Fish in the browser.")
    parser.add_argument("--version", action="version", version=version("gofish"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    store_help = "sqlite:///PATH (the default, in your data folder) or redis://HOST"

    serve = commands.add_parser("serve", help="run the game server")
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", help="default: 8000; 0 picks a free one")
    serve.add_argument("--store", metavar="URL", help=store_help)
    serve.add_argument("--lan", action="store_const", const=True, help="serve the home network")
    serve.set_defaults(run=_serve)

    backup = commands.add_parser("backup", help="copy the SQLite store, even while it is in use")
    backup.add_argument("file", help="a new file to write, or a folder to write one in")
    backup.add_argument("--store", metavar="URL", help=store_help)
    backup.set_defaults(run=_backup)

    put_back = commands.add_parser("restore", help="replace the SQLite store with a back-up")
    put_back.add_argument("file", help="the back-up, or - for standard input")
    put_back.add_argument("--store", metavar="URL", help=store_help)
    put_back.set_defaults(run=_restore)

    contest = commands.add_parser("arena", help="play computers against each other")
    player_help = f"{', '.join(LEVELS)} or module:Class"
    contest.add_argument("player", nargs="?", help=f"{player_help} (default: the whole ladder)")
    contest.add_argument("against", nargs="?", default="medium", help="who fills the other seats")
    seat_counts = range(MIN_SEATS, MAX_SEATS + 1)
    contest.add_argument("--seats", type=int, nargs="+", choices=seat_counts, help="default: 2 3 4")
    contest.add_argument(
        "--games", type=_positive, default=2000, help="for each row (default: 2000)"
    )
    contest.add_argument("--rules", nargs="+", choices=RULE_NAMES, default=[], help="house rules")
    contest.add_argument(
        "--sets",
        type=int,
        choices=range(SMALLEST_PACK, FULL_PACK + 1),
        default=FULL_PACK,
        metavar="N",
        help=f"the size of the pack, {SMALLEST_PACK} to {FULL_PACK} (default: {FULL_PACK})",
    )
    contest.add_argument("--seed", type=int, default=0)
    contest.set_defaults(run=_arena, wrong_usage=contest.error)

    check = commands.add_parser("verify", help="check a downloaded replay against its seal")
    check.add_argument("file", type=Path)
    check.add_argument("--seal", default="", help="the seal, or its start, as shown in the game")
    check.set_defaults(run=_verify)
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected a whole number above 0")
    return int(text)


def _settings(arguments: argparse.Namespace) -> Settings:
    flags = {name: getattr(arguments, name, None) for name in ("host", "port", "store", "lan")}
    settings = env.load({name: value for name, value in flags.items() if value is not None})
    logs.configure(settings.log_level)
    env.warn_of_slips()
    return settings


def _serve(arguments: argparse.Namespace) -> None:
    # Imported here, as the arena is below, so that each command loads only what it needs.
    from gofish.process.serve import serve

    serve(_settings(arguments))


def _backup(arguments: argparse.Namespace) -> None:
    settings = _settings(arguments)
    path = settings.sqlite_path
    if path is None:
        raise WrongSetting("--store: backup copies SQLite files only")
    copy = Path(arguments.file)
    # The newest is spared, since a copy made by hand is usually taken away.
    expendable = scheduled_in(folder_named(settings.backup_folder))[:-1]
    if copy.is_dir() or arguments.file.endswith(("/", os.sep)):
        copy = back_up_into(path, copy, expendable)
    else:
        back_up(path, copy, expendable)
    print(f"Copied {path} to {copy}")


def _restore(arguments: argparse.Namespace) -> None:
    from gofish.rooms.audit import is_readable

    path = _settings(arguments).sqlite_path
    if path is None:
        raise WrongSetting("--store: restore replaces SQLite files only")
    kept = restore(path, None if arguments.file == "-" else Path(arguments.file), is_readable)
    print(f"Restored {path}" + (f"; the file that it replaced is kept as {kept}" if kept else ""))


def _arena(arguments: argparse.Namespace) -> None:
    from gofish import arena

    pairs = [(arguments.player, arguments.against)] if arguments.player else arena.LADDER
    rules = Rules(**dict.fromkeys(arguments.rules, True))
    # Left to itself, it plays only the usual tables that the pack is big enough for.
    usual = [seats for seats in (2, 3, 4) if hand_size(seats, arguments.sets) >= SMALLEST_HAND]
    seat_counts = arguments.seats or usual
    try:
        for seats in seat_counts:
            check_table(rules, arguments.sets, seats)
    except IllegalTable as problem:
        arguments.wrong_usage(str(problem))
    matches = [
        arena.Match(player, against, seats, rules, arguments.seed, arguments.sets)
        for player, against in pairs
        for seats in seat_counts
    ]
    try:
        arena.run(matches, arguments.games)
    except arena.BadPlayer as problem:
        sys.exit(f"gofish: {problem}")


def _verify(arguments: argparse.Namespace) -> None:
    try:
        replay = verify.read(arguments.file.read_bytes())
        verify.verify(replay, arguments.seal)
    except OSError as error:
        sys.exit(f"gofish: {arguments.file}: {error.strerror}")
    except verify.BadReplay as fault:
        sys.exit(f"gofish: {arguments.file}: {fault}")
    print(verify.findings(replay, arguments.seal))
