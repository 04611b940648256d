"""Ways to damage an input a little, so that it still gets deep into a parser."""

from copy import deepcopy

_AWKWARD = (
    *" \t\r\n\0\x1a\x1f\x7f\x85\"'`,;:|/\\#%&+-=@.<>(){}[]*?_~0159",
    *"\xa0\xad\u034f\u061c\u115f\u200b\u200c\u200d\u200e\u2028\u202e\u2060\u2800\u3000\ufe0f\ufeff\ufffd",
    *"\u0301\u0308\u0345\u094d\u0600\ud800\udfff\U000e0041\U0001f3fd\U0001f1eb",
    *"ßẞſıİǅŉΐςKﬃ½²①٣௰ⅷ㍿ﷺ–−＝，、。€🍕米한ᄀ",
    "\r\n", "👨‍👩‍👧", "%2F", "%00", "%ff", "&amp;", "<b>", "1e999", "NaN", "-1", "0,5", "9" * 30,
    " and ", " und ", " et ", " i ", "sep=;",
)  # fmt: skip
_AWKWARD_VALUES = (
    None,
    True,
    0,
    -1,
    1,
    7,
    2**31,
    2**64,
    1.0,
    1e308,
    "",
    "\ud800",
    [],
    [[]],
    {},
    {"type": "done"},
)


def awkward(random):
    if random.random() < 0.8:
        return random.choice(_AWKWARD)
    return chr(random.randrange(random.choice([0x250, 0x3000, 0x20000])))


def mutated_text(random, text):
    return _mutated(random, text, lambda: awkward(random))


def mutated_bytes(random, data):
    return _mutated(random, data, lambda: random.randbytes(random.choice([1, 1, 2, 4])))


def mutated_json(random, content):
    """With one value changed, removed or repeated. One near the top is as likely as one deep down."""
    content = holder = deepcopy(content)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        value = holder[key]
        if not (isinstance(value, dict | list) and value and random.random() < 0.85):
            break
        holder = value
    way = random.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.3 and isinstance(holder, list):
        holder.insert(random.randrange(len(holder)), value)
    elif way < 0.7 and isinstance(value, str):
        holder[key] = mutated_text(random, value)
    elif way < 0.7 and isinstance(value, int):
        holder[key] = value + random.choice([-2, -1, 1, 2, 100])
    else:
        holder[key] = random.choice(_AWKWARD_VALUES)
    return content


def _mutated(random, whole, new_piece):
    for _ in range(random.choice([1, 1, 2, 3, 8])):
        start = random.randint(0, len(whole))
        end = start + random.choice([0, 1, 1, 3, 20])
        part = whole[start:end]
        ways = (
            part[:0],
            new_piece(),
            new_piece() + part,
            part * 2,
            part.swapcase(),
            new_piece() * 40,
            part * 300,
        )
        [middle] = random.choices(ways, [3, 6, 6, 2, 2, 1, 0.2])
        whole = whole[:start] + middle + (whole[end:] if random.random() < 0.97 else whole[:0])
    return whole
