"""The server's settings. Each has a variable, `TABLEE_` and its name; flags override them."""

import re
import sys
from collections.abc import Mapping
from ipaddress import ip_network
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

LAST_HOP = "last-hop"  # whoever calls is a proxy, but only what that proxy added counts

_HOST = r"(\[[\w:.%]+\]|[^\s:@/?#,\[\]]*)(:\d+)?"
_POSTGRES = re.compile(rf"postgres(ql)?://([^@/?#\[\]]*@)?{_HOST}(,{_HOST})*(/[^@?#]*)?(\?[^#]*)?")
_ORIGIN = re.compile(rf"(https?)://(?=[\w\[]){_HOST}/?")
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://")
_USUAL_PORT = {"http": ":80", "https": ":443"}


def _default_database() -> str:
    return f"sqlite:///{user_data_path('tablee', appauthor=False) / 'tablee.sqlite3'}"


def _origin(url: str, problem: str) -> str:
    """As a browser writes it in `Origin`."""
    if not (origin := _ORIGIN.fullmatch(url.lower())):
        raise ValueError(problem)
    return origin[0].removesuffix("/").removesuffix(_USUAL_PORT[origin[1]])


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TABLEE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    database_url: str = Field(default_factory=_default_database, repr=False)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    keep_days: Annotated[float, Field(gt=0, le=36_500)] | None = None
    guess_address: bool = True  # off in a container, whose own address no phone can reach
    rate_limits: bool = True
    metrics: bool = False
    socket_compression: bool = True
    push_origins: str = ""  # where notifications may be posted, besides the known push services
    share: bool = False  # this and `platform` are carried out by the `tablee` command
    platform: bool = False

    @field_validator("port", mode="before")
    @classmethod
    def _no_service_link(cls, port: object) -> object:
        """Kubernetes tells every container of a service named `tablee` by `TABLEE_PORT=tcp://...`."""
        if isinstance(port, str) and _SERVICE_LINK.match(port):
            raise PydanticUseDefault
        return port

    @field_validator("database_url")
    @classmethod
    def _password_in_its_place(cls, url: str) -> str:
        """The driver would take a part of such a password for the port, and quote it in its error."""
        if url.startswith(("postgresql://", "postgres://")) and not _POSTGRES.fullmatch(url):
            raise ValueError(
                "must be like postgresql://user:password@host:5432/name. "
                "In a password, write @ / ? # [ ] as %40 %2F %3F %23 %5B %5D"
            )
        return url

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        return None if url is None else _origin(url, "must be like https://games.example.org, with no path")

    @field_validator("push_origins")
    @classmethod
    def _origins_only(cls, urls: str) -> str:
        problem = (
            "must be like https://push.example.org,http://127.0.0.1:9000, with no paths or IPv6 addresses"
        )
        if "[" in urls:  # the library that signs cannot name such an origin
            raise ValueError(problem)
        return ",".join(_origin(url.strip(), problem) for url in urls.split(",") if url.strip())

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses_only(cls, proxies: str) -> str:
        """A host name or a mistyped network would match nobody, and say nothing."""
        if proxies not in ("*", "", LAST_HOP):
            try:
                for network in proxies.split(","):
                    ip_network(network.strip())
            except ValueError:
                raise ValueError(
                    f"must be addresses or networks, like 10.0.0.5,172.16.0.0/12, or {LAST_HOP}, or *"
                ) from None
        return proxies


def read_settings(flags: Mapping[str, Any], sources: Mapping[str, str] | None = None) -> Settings:
    """Or end with one line that names the flag or variable at fault, and not its value.

    `sources` names the variables behind any values in `flags` that were not typed as flags.
    """
    try:
        return Settings(**flags)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        flag = "--database" if name == "database_url" else f"--{name.replace('_', '-')}"
        source = (sources or {}).get(name) or (flag if name in flags else f"TABLEE_{name.upper()}")
        sys.exit(f"tablee: {source}: {problem['msg'].removeprefix('Value error, ')}")
