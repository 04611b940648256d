"""The settings that `--share` and `--platform` stand for."""

import os
import socket
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from app.settings import LAST_HOP, Settings, read_settings

_VARIABLES = {"port": "PORT", "database_url": "DATABASE_URL"}


def settings_for(flags: Mapping[str, Any]) -> Settings:
    settings = read_settings(flags)
    if settings.share:
        return _behind_a_tunnel(settings)
    return _on_a_platform(flags) if settings.platform else settings


def _behind_a_tunnel(settings: Settings) -> Settings:
    if settings.platform or settings.public_url:
        other = "--platform" if settings.platform else "--public-url"
        sys.exit(f"tablee: --share gets a public address of its own, so it cannot go with {other}")
    # cloudflared calls from this computer, and passes on whatever a visitor claims. So no other proxy counts.
    own = ["127.0.0.1", "::1"]
    with suppress(ValueError):  # a name
        own.append(str(ip_address(settings.host)))
    return settings.model_copy(update={"trusted_proxies": ",".join(own)})


def _on_a_platform(flags: Mapping[str, Any]) -> Settings:
    """Flags win over the platform, and the platform over `TABLEE_` variables, since the image sets those."""
    sources = {name: source for name, source in _VARIABLES.items() if os.getenv(source) and name not in flags}
    given = {name: os.environ[source] for name, source in sources.items()}
    everywhere = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
    settings = read_settings({"host": everywhere, "guess_address": False, **given, **flags}, sources)

    url = settings.database_url
    if url.startswith("sqlite:") and "database_url" not in flags:
        file = Path(url.removeprefix("sqlite:///"))
        if "database_url" not in given or not _on_a_volume(file):
            sys.exit(
                "tablee: --platform refuses a SQLite file that the next deploy would throw away. "
                "Set DATABASE_URL to a Postgres database, or to sqlite:////FOLDER/tablee.sqlite3 "
                "where FOLDER is a mounted volume"
            )
    if "trusted_proxies" in settings.model_fields_set and settings.trusted_proxies != "*":
        return settings
    return settings.model_copy(update={"trusted_proxies": LAST_HOP})


def _on_a_volume(file: Path) -> bool:
    *folders, _root = file.resolve().parents
    temporary = {Path(tempfile.gettempdir()).resolve(), Path("/tmp"), Path("/dev"), Path("/run")}
    return any(map(os.path.ismount, folders)) and temporary.isdisjoint(folders)
