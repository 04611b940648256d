"""The `tablee` command."""

import argparse
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version

from app.cli.flags import Parser


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _run(words: list[str]) -> None:
    # Imported late: each bot process imports this module, and needs no web server.
    if words[:1] == ["arena"]:
        from app.cli import arena

        arena.main(words[1:])
    elif words[:1] in (["backup"], ["restore"]):
        from app.cli import backup

        backup.main(words[0], words[1:])
    else:
        flags = parser().parse_args(words[1:] if words[:1] == ["serve"] else words)
        from app.cli.modes import settings_for

        settings = settings_for(vars(flags))
        from app.cli.serve import serve

        serve(settings)


def parser() -> Parser:
    flags = Parser(
        prog="tablee",
        usage="tablee [serve] [flags]\n       tablee backup FILE [--database URL]\n"
        "       tablee restore FILE [--database URL]\n       tablee arena [flags]",
        description="Host restaurant board games that friends play from one link.",
        epilog="Each flag has a variable: TABLEE_HOST, TABLEE_DATABASE_URL and so on. "
        "`tablee arena --help` tells how to play bots against each other.",
        argument_default=argparse.SUPPRESS,
    )
    add = flags.add_argument
    add("--share", action="store_true", help="get a public link for tonight, through Cloudflare")
    add("--platform", action="store_true", help="on a hosting service: take PORT and DATABASE_URL")
    add("--host", help="address to listen on (default: 127.0.0.1; 0.0.0.0 lets phones in)")
    add("--port", help="port to listen on (default: 8000)")
    add(
        "--database",
        dest="database_url",
        metavar="URL",
        help="sqlite:///file or postgresql://user:password@host/name (default: SQLite in your data folder)",
    )
    add("--public-url", metavar="URL", help="the address that players use, when it is behind a proxy")
    add("--trusted-proxies", metavar="ADDRESSES", help="whose X-Forwarded headers count (default: loopback)")
    add("--keep-days", metavar="N", help="delete tables after N days without a change (default: never)")
    add("--metrics", action="store_true", help="serve /metrics for Prometheus")
    add("--version", action="version", version=f"tablee {version('tablee')}")
    return flags
