import re

import pytest

from app.paths import PACKAGE
from app.web.render.languages import translations
from app.web.render.refusals import MESSAGES
from scripts.catalogues import DOMAINS, TRANSLATED, stored, wanted


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def placeholders(text):
    return set(re.findall(r"%\(\w+\)[sd]|%[^(]|</?\w+>", text))


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_message_is_translated_with_its_placeholders(domain):
    messages = [message for message in wanted(domain) if message.id]
    assert messages
    for language in TRANSLATED:
        catalogue = stored(language, domain)
        assert len(catalogue) == len(messages), f"run: python -m scripts.catalogues {domain}"
        for message in messages:
            found = catalogue.get(message.id, message.context)
            assert found and not found.fuzzy and all(forms(found.string)), (language, message.id)
            assert len(forms(found.string)) == (catalogue.num_plurals if message.pluralizable else 1)
            allowed = placeholders(forms(message.id)[-1])
            assert placeholders(forms(found.string)[-1]) == allowed, (language, message.id)
            for text in forms(found.string):
                # Translations are markup, and some stand in attributes.
                assert placeholders(text) <= allowed and '"' not in text, (language, text)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogues_agree_where_they_overlap(language):
    seen, clashes = {}, []
    for domain in DOMAINS:
        for message in stored(language, domain):
            if (
                message.id
                and seen.setdefault((message.context, message.id), message.string) != message.string
            ):
                clashes.append(message.id)
    assert clashes == []


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_french_line_can_begin_with_a_punctuation_mark(domain):
    texts = (text for message in stored("fr", domain) if message.id for text in forms(message.string))
    assert not [text for text in texts if re.search(" [:;!?»]|« ", text)]


def test_polish_has_its_three_plurals():
    singular, plural = "%(num)s person is watching", "%(num)s people are watching"
    words = [translations("pl").ngettext(singular, plural, count).split()[-1] for count in (1, 3, 5, 22, 112)]
    assert words == ["osoba", "osoby", "osób", "osoby", "osób"]


def test_every_refusal_of_a_room_has_words():
    raised = re.compile(
        r'(?:Refusal|Unknown|Forbidden|NotFound|Invalid|TooLarge|TooFast|Unsure)\(\s*"(\w+)"'
        r'|require\(.*,\s+"(\w+)"(?:, [A-Z]\w+)?\)$',
        re.MULTILINE,
    )
    source = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    codes = {one or other for one, other in raised.findall(source)}
    assert len(codes) > 30
    assert codes <= MESSAGES.keys()


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("", "en"),
        ("pl-PL,pl;q=0.9", "pl"),
        ("es, de;q=0.5, fr;q=0.7", "fr"),
        ("de;q=0, ja", "en"),
        ("fr;q=x,DE", "de"),
    ],
)
def test_the_language_comes_from_the_browser(server, wishes, language):
    assert f'<html lang="{language}">' in server.http.get("/", headers={"accept-language": wishes}).text
