"""The server's settings. Each has a variable, `TABLEE_` and its name; flags override them."""

from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('tablee', appauthor=False) / 'tablee.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TABLEE_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    database_url: str = Field(default_factory=_default_database, repr=False)
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    keep_days: Annotated[float, Field(gt=0, le=36_500)] | None = None
    rate_limits: bool = True
    metrics: bool = False
    socket_compression: bool = False

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if (
            parts.scheme not in ("http", "https")
            or not parts.hostname
            or parts.path.strip("/")
            or parts.query
        ):
            raise ValueError("must be like https://games.example.org, with no path")
        return f"{parts.scheme}://{parts.netloc.lower()}"
