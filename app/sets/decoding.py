"""A file's bytes as text."""

# The code pages in which Windows, a Mac and older programs save each group of languages.
_WESTERN = ("cp1252", "mac_roman", "iso8859_15", "cp850")
_CODE_PAGES = {
    "af ca da de en es eu fi fr ga gl id is it la ms nb nl nn no pt sv sw": _WESTERN,
    "bs cs hr hu pl ro sk sl sq": ("cp1250", "iso8859_2", "cp852", "mac_latin2"),
    "be bg mk ru uk": ("cp1251", "koi8_r", "cp866", "mac_cyrillic"),
    "et lt lv": ("cp1257",),
    "el": ("cp1253", "iso8859_7"),
    "tr": ("cp1254",),
    "he": ("cp1255",),
    "ar fa ur": ("cp1256",),
    "vi": ("cp1258",),
    "th": ("cp874",),
    "ja": ("cp932", "euc_jis_2004"),
    "ko": ("cp949",),
    "zh": ("gb18030", "big5"),
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes, language: str | None) -> str | None:
    """None if it is no text. A list is too short to tell code pages apart, so its language narrows them."""
    import chardet  # its models take time and memory, and most servers never need them

    stated = [pages for group, pages in _CODE_PAGES.items() if (language or "")[:2] in group.split()]
    pages = [page for pages in stated or _CODE_PAGES.values() for page in pages]
    sample = data.replace(b"\r", b"\n")  # it would take a lone CR for a sign of a Mac's code page
    found = chardet.detect(sample, include_encodings=[*_UNICODE, *pages], no_match_encoding=pages[0])
    text = found["encoding"] and data.decode(found["encoding"], "replace")
    return None if text is None or "\0" in text else text
