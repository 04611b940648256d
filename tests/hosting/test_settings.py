"""Each setting, by its flag and by its variable."""

import re

import pytest
from pydantic import ValidationError

from app import cli
from app.settings import Settings
from app.web.http.addresses import address_for_phones
from tests.hosting.commands import CHECKOUT

SETTINGS = [
    ("host", "--host", "::1", "::1"),
    ("port", "--port", "8080", 8080),
    ("database_url", "--database", "sqlite:///games.db", "sqlite:///games.db"),
    ("public_url", "--public-url", "https://games.example.org/", "https://games.example.org"),
    ("trusted_proxies", "--trusted-proxies", "10.0.0.0/8, ::1", "10.0.0.0/8, ::1"),
    ("keep_days", "--keep-days", "0.5", 0.5),
    ("metrics", "--metrics", "on", True),
    ("share", "--share", "on", True),
    ("platform", "--platform", "on", True),
    ("push_origins", None, "http://127.0.0.1:9000/", "http://127.0.0.1:9000"),
    ("rate_limits", None, "off", False),
    ("guess_address", None, "off", False),
    ("socket_compression", None, "off", False),
]


def test_every_setting_is_listed_here():
    assert {name for name, *_ in SETTINGS} == Settings.model_fields.keys()


def test_compose_passes_on_every_setting_that_the_image_leaves_open():
    passed = re.findall(
        r"TABLEE_(\w+): \$\{TABLEE_\1:-\}", (CHECKOUT / "docker-compose.yml").read_text("utf-8")
    )
    fixed = {"host", "port", "database_url", "guess_address", "share", "platform"}
    assert Settings.model_fields.keys() - {name.lower() for name in passed} == fixed


@pytest.mark.parametrize(("name", "flag", "typed", "meant"), SETTINGS)
def test_a_variable_and_its_flag_mean_the_same(monkeypatch, name, flag, typed, meant):
    monkeypatch.setenv(f"TABLEE_{name.upper()}", "")  # as Compose passes one that is not set
    assert getattr(Settings(), name) != meant
    if flag:
        flags = cli.parser().parse_args([flag] if meant is True else [flag, typed])
        assert getattr(Settings(**vars(flags)), name) == meant
    monkeypatch.setenv(f"TABLEE_{name.upper()}", typed)
    assert getattr(Settings(), name) == meant


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://",
        "postgres://zoe@db_1.example.org/games?sslmode=verify-full&sslrootcert=/etc/ca.pem",
        "postgresql://zoe:a%40b:c!@[::1]:5432,standby:5433/games",
        "postgresql:///games?host=/run/postgresql",
    ],
)
def test_postgres_urls_pass_as_people_write_them(url):
    assert Settings(database_url=url).database_url == url


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[("database_url", f"postgresql://zoe:a{sign}b@db/games") for sign in "@/?#[]"],
        ("database_url", "postgresql://db:port/games"),
        ("port", "65536"),
        ("keep_days", "-1"),
        ("keep_days", "nan"),
        ("public_url", "games.example.org"),
        ("public_url", "https://"),
        ("public_url", "https://example.org/games"),
        ("public_url", "https://zoe:secret@example.org"),
        ("trusted_proxies", "nginx"),
        ("trusted_proxies", "10.0.0.5/8"),
    ],
)
def test_a_value_that_cannot_work_is_refused(name, typed):
    with pytest.raises(ValidationError, match=name):
        Settings(**{name: typed})


def test_in_a_container_no_address_is_guessed_for_phones():
    container = {"host": "0.0.0.0", "guess_address": False}
    assert not address_for_phones(Settings(**container))
    assert address_for_phones(Settings(**container, public_url="http://pi:8000")) == "http://pi:8000"
