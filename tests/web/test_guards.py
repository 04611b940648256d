"""Origins, headers, cookies and static files."""

import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

from app.paths import STATIC, TEMPLATES
from app.web.http.assets import static
from tests.support.party import Party, refusal

ELSEWHERE = {"origin": "https://elsewhere.example"}


@pytest.mark.parametrize("headers", [ELSEWHERE, {"origin": "null"}, {"sec-fetch-site": "cross-site"}])
def test_forms_and_sockets_from_another_origin_are_refused(server, headers):
    party = Party(server)
    cookie = {"cookie": f"seat={party.tokens[0]}"}
    page = server.http.post(f"/t/{party.code}/delete", headers=headers | cookie)
    assert (page.status_code, "came from another site" in page.text) == (403, True)
    assert refusal(server.http.post("/api/tables", json={}, headers=headers)) == (403, "other_origin")
    with pytest.raises(InvalidStatus, match="403"), party.page(0, headers=headers):
        pass
    assert (
        server.http.post(f"/t/{party.code}/delete", headers={"origin": server.url} | cookie).status_code
        == 303
    )


def test_pages_carry_the_security_headers_and_a_guarded_cookie(server):
    page = server.http.get(f"/t/{Party(server).code}")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert page.headers["x-content-type-options"] == "nosniff"
    assert page.headers["cache-control"] == "no-store"
    for cookie in page.headers.get_list("set-cookie"):
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie


def test_no_template_has_an_inline_script_or_style():
    inline = re.compile(r"\sstyle=|<style|\son(?!ly=)[a-z]+=\"|hx-on|<script(?![^>]*\ssrc=)")
    assert [path.name for path in TEMPLATES.rglob("*.html") if inline.search(path.read_text("utf-8"))] == []


def test_static_files_are_compressed_and_cached_under_their_version(server):
    sheet = server.http.get(static("css/tablee.css"))
    assert (sheet.headers["content-encoding"], sheet.headers["cache-control"]) == (
        "gzip",
        "public, max-age=31536000, immutable",
    )
    assert "@import" not in sheet.text
    for address in set(re.findall(r"url\(([^)]+)\)", sheet.text)):
        assert server.http.get(address).status_code == 200, address
    for other in ("/static/css/tablee.css", "/static/0ld0ld00/css/tablee.css"):
        assert server.http.get(other).headers["cache-control"] == "no-cache"
    assert server.http.get("/static/x/%2e%2e/pyproject.toml").status_code == 404


def test_our_comments_are_not_sent_and_a_script_keeps_its_line_numbers(server):
    source = (STATIC / "js/taps.js").read_text("utf-8").splitlines()
    sent = server.http.get(static("js/taps.js")).text.splitlines()
    assert sent == ["" if line.lstrip().startswith("//") else line.lstrip() for line in source]
    assert "Phone first" not in server.http.get(static("css/tablee.css")).text
    assert (
        server.http.get(static("vendor/htmx.min.js")).content == (STATIC / "vendor/htmx.min.js").read_bytes()
    )


@pytest.mark.parametrize(
    "path", ["/t/22222222", "/t/nope", "/w/nope", "/x/y", "/nothing", "/rules/chess", "/join?code=nope"]
)
def test_an_unknown_address_gets_a_designed_page(server, path):
    page = server.http.get(path)
    assert page.status_code == 404
    assert "There is no" in page.text and "tablee.css" in page.text


def test_a_code_is_found_however_it_is_typed(server):
    code = Party(server).code
    for typed in (
        code.lower(),
        f" {code[:4]} {code[4:]} ",
        f"{code[:4]}-{code[4:]}",
        f"{server.url}/t/{code}/",
    ):
        assert server.http.get("/join", params={"code": typed}).headers["location"] == f"/t/{code}"


def test_a_refused_form_keeps_what_was_typed(server):
    page = server.http.post("/", data={"game": "millesime", "name": "<" * 21})
    assert page.status_code == 422
    assert "at most 20 characters" in page.text
    assert f'value="{"&lt;" * 21}"' in page.text and 'value="millesime" checked' in page.text


def test_a_room_link_has_a_title_and_a_picture_for_messengers(server):
    page = server.http.get(f"/t/{Party(server, 'da-luigi').code}").text
    assert '<meta property="og:title" content="Come and play Da Luigi">' in page
    picture = re.search(r'og:image" content="(http[^"]+)"', page)[1]
    assert server.http.get(picture).headers["content-type"] == "image/png"


@pytest.mark.parametrize(
    ("came_from", "back"),
    [("/rules/garcon?a=1", "/rules/garcon?a=1"), ("//elsewhere.example", "/elsewhere.example")],
)
def test_the_language_switch_leads_back_and_never_away(server, came_from, back):
    switched = server.http.post(
        "/language", data={"language": "pl"}, headers={"referer": server.url + came_from}
    )
    assert switched.headers["location"] == back
    assert '<html lang="pl">' in server.http.get("/", headers={"accept-language": "fr"}).text


def test_a_request_that_is_cut_off_is_not_carried_out(server):
    party = Party(server)
    with socket.create_connection(("127.0.0.1", server.settings.port), timeout=15) as line:
        head = f"Host: here\r\nAuthorization: Bearer {party.tokens[0]}\r\nContent-Length: 17"
        line.sendall(f"POST /api/tables/{party.code}/start HTTP/1.1\r\n{head}\r\n\r\n".encode())
        line.shutdown(socket.SHUT_WR)
        line.recv(1)
    assert party.post("start", first_seat=1).status_code == 200


def test_absurd_addresses_hosts_and_cookies_break_nothing(server):
    assert server.http.get("/r/x/" + "1" * 5000).status_code == 422
    assert server.http.get(f"/t/{Party(server).code}", headers={"host": "a" * 4000}).status_code == 200
    assert (
        server.http.get(
            "/", headers={"cookie": b'tables=\xb2.a..\xe9; seat="\\000\xe9"; language=x'}
        ).status_code
        == 200
    )
