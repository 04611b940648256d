"""Jinja, set up for our templates."""

from jinja2 import BaseLoader, BytecodeCache, Environment, StrictUndefined
from jinja2.bccache import Bucket

from app.web.render.cache import FragmentCache
from app.web.render.tags import RememberedMacros


class _Compiled(BytecodeCache):
    """A template is compiled once, not once for each language. A bucket ignores code of another source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def new_environment(loader: BaseLoader, cache: FragmentCache) -> Environment:
    environment = Environment(
        loader=loader,
        extensions=["jinja2.ext.loopcontrols", RememberedMacros],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=_COMPILED,
    )
    environment.fragment_cache = cache  # type: ignore[attr-defined]
    return environment
