"""A Postgres URL as hosting services hand it out, turned into what asyncpg understands.

asyncpg takes an option that it does not know for a setting of the server, which then refuses to connect.
"""

import os
import ssl
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

_TLS_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")  # the weakest first
_YES, _NO = ("true", "1", "yes", "on"), ("false", "0", "no", "off")
_OTHER_SPELLINGS = dict.fromkeys((*_YES, "no-verify"), "require") | dict.fromkeys(_NO, "disable")

# Of libpq and of other drivers. Nothing is less safe without them.
_IGNORED = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("gssencmode", "gssdelegation", "sslcompression", "sslsni", "load_balance_hosts", "client_encoding"),
    *("connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size", "supa", "uselibpqcompat"),
)
# Without them, the connection might go elsewhere, or be checked less than was asked.
_REFUSED = ("hostaddr", "require_auth", "requirepeer", "sslcertmode", "sslcrldir", "sslaccept")
_REFUSED_WITH_SYSTEM_ROOTS = ("sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")


class BadUrl(ValueError):
    """The message names an option, and never quotes a value."""


@dataclass
class PostgresUrl:
    arguments: dict[str, Any] = field(default_factory=dict)  # for `asyncpg.connect`
    says_pooled: bool = False
    warnings: list[str] = field(default_factory=list)


def read_url(url: str) -> PostgresUrl:
    """Raises `BadUrl`."""
    address, _, query = url.partition("?")
    options = dict(parse_qsl(query, keep_blank_values=True))
    read = PostgresUrl(says_pooled=options.pop("pgbouncer", "").lower() in _YES)
    _refuse(options, _REFUSED, "")
    _read_tls(options, read)
    if timeout := options.pop("connect_timeout", ""):
        if not timeout.removeprefix("-").isdecimal():
            raise BadUrl("connect_timeout must be a whole number of seconds")
        read.arguments["timeout"] = int(timeout) if int(timeout) > 0 else None
    if name := options.pop("fallback_application_name", ""):
        options.setdefault("application_name", name)
    if (schema := options.pop("schema", "public")) != "public":  # as Prisma writes it
        options.setdefault("search_path", schema)
    if ignored := [name for name in _IGNORED if options.pop(name, None) is not None]:
        read.warnings.append(f"These options of the database URL have no effect: {', '.join(ignored)}")
    read.arguments["dsn"] = f"{address}?{urlencode(options)}" if options else address
    return read


def _read_tls(options: dict[str, str], read: PostgresUrl) -> None:
    """Where options disagree, the strictest counts."""
    if options.get("gssencmode") == "require":
        raise BadUrl("gssencmode=require is not supported. Encrypt with sslmode=verify-full instead")
    if options.get("gssencmode") == "disable":
        del options["gssencmode"]
    if options.get("requiressl") in _NO:  # which does not forbid TLS
        del options["requiressl"]
    modes = [
        _tls_mode(name, options.pop(name)) for name in ("sslmode", "ssl", "requiressl") if name in options
    ]
    if not modes and (inherited := os.environ.get("PGSSLMODE")):
        modes.append(_tls_mode("PGSSLMODE", inherited))
    binding = options.pop("channel_binding", "disable")
    if binding not in ("disable", "prefer", "require"):
        raise BadUrl("channel_binding must be disable, prefer or require")
    if binding == "require":
        modes.append("require")
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        modes.append("verify-full")  # as in libpq: anyone can get a public certificate for some name
        options.pop("sslrootcert", None)
        read.arguments["ssl"] = _trusting_the_system(options)
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if options.get(name) and not os.path.isfile(options[name]):  # noqa: PTH113
            raise BadUrl(f"the file that {name} names does not exist")
    if modes:
        options["sslmode"] = max(modes, key=_TLS_MODES.index)
    if binding != "disable":
        advice = (
            "The server's certificate is checked instead"
            if options.get("sslmode") == "verify-full"
            else "Nothing proves who the server is, unless you add sslmode=verify-full and sslrootcert=system"
        )
        read.warnings.append(f"The database URL's channel_binding is not supported. {advice}")


def _tls_mode(name: str, value: str) -> str:
    mode = _OTHER_SPELLINGS.get(value.lower(), value.replace("_", "-"))
    if mode not in _TLS_MODES:
        raise BadUrl(f"{name} must be one of {', '.join(_TLS_MODES)}")
    return mode


def _trusting_the_system(options: dict[str, str]) -> ssl.SSLContext:
    """Given a context, asyncpg passes over the URL's other TLS options."""
    _refuse(options, _REFUSED_WITH_SYSTEM_ROOTS, " together with sslrootcert=system")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := options.get("sslcert"):
        try:
            context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword", ""))
        except OSError:
            raise BadUrl("sslcert and sslkey must name a certificate and its key") from None
    return context


def _refuse(options: dict[str, str], names: tuple[str, ...], when: str) -> None:
    for name in names:
        if name in options:
            raise BadUrl(f"{name} is not supported{when}, and cannot safely be ignored")
