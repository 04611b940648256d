"""Records: damaged files, and edited ones whose checksum has been put right."""

import json
from functools import cache
from hashlib import sha256

from engine import record
from tests.fuzz.mutations import mutated_bytes, mutated_json, mutated_text
from tests.released import FOLDER, RECORDS


def fuzz(random):
    data = _damaged(random, random.choice(_records()))
    try:
        opened = record.read(data)
    except record.BadRecord as bad:
        return bad.cause
    assert opened.match.result is not None
    assert record.read(json.dumps(record.to_json(opened)).encode()).match.result == opened.match.result
    return "accepted"


@cache
def _records():
    return [path.read_text("utf-8") for path in sorted([*RECORDS.iterdir(), *FOLDER.glob("*/*.record.json")])]


def _damaged(random, text):
    way = random.random()
    if way < 0.1:
        return mutated_bytes(random, text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))
    if way < 0.2:
        return mutated_text(random, text).encode(errors="surrogatepass")
    content = mutated_json(random, json.loads(text))
    content.pop("checksum", None)
    checksum = sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    return json.dumps(content | {"checksum": checksum}).encode()
