"""The `gofish` command."""

import argparse
import sys
from importlib.metadata import version
from pathlib import Path

from gofish import settings
from gofish.settings import WrongSetting
from gofish.store.contract import StoreRefused
from gofish.store.sqlite_file import back_up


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
    store_help = "sqlite:///PATH (default: in your data folder)"

    serve = commands.add_parser("serve", help="run the game server")
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", help="default: 8000; 0 picks a free one")
    serve.add_argument("--store", metavar="URL", help=store_help)
    serve.add_argument("--lan", action="store_const", const=True, help="serve the home network")
    serve.set_defaults(run=_serve)

    backup = commands.add_parser("backup", help="copy the SQLite store, even while it is in use")
    backup.add_argument("file", type=Path, help="a new file to write")
    backup.add_argument("--store", metavar="URL", help=store_help)
    backup.set_defaults(run=_backup)
    return parser


def _settings(arguments: argparse.Namespace) -> settings.Settings:
    flags = {name: getattr(arguments, name, None) for name in ("host", "port", "store", "lan")}
    return settings.load({name: value for name, value in flags.items() if value is not None})


def _serve(arguments: argparse.Namespace) -> None:
    # Imported here so that the other commands start quickly.
    from gofish.web.serve import serve

    serve(_settings(arguments))


def _backup(arguments: argparse.Namespace) -> None:
    path = _settings(arguments).sqlite_path
    if path is None:
        raise WrongSetting("--store: backup copies SQLite files only")
    back_up(path, arguments.file)
    print(f"Copied {path} to {arguments.file}")
