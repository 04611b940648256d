"""A pasted list becomes a running game, whose record opens on an empty server."""

from playwright.sync_api import expect

from tests.sets.files import CLEAN
from tests.support.browser import assert_accessible, assert_fits, live
from tests.support.card_sets import SPANISH
from tests.support.server import Server, eventually
from tests.support.sockets import PageSocket


def test_twelve_spanish_words_are_pasted_mended_and_played(server, visit, sqlite_url):
    page = visit(server.url)
    page.get_by_role("link", name="Your own cards").click()
    download = server.http.get("/sets/garcon-children/csv", headers={"accept-language": "fr"})
    name = download.headers["content-disposition"].split('"')[1]
    page.set_input_files("[name=file]", {"name": name, "mimeType": "text/csv", "buffer": CLEAN.encode()})
    expect(page.locator("select[name=language]")).to_have_value("fr")
    expect(page.locator("textarea")).to_have_value(CLEAN)
    expect(page.locator("#preview li").first).to_be_in_viewport(ratio=0.9)
    page.select_option("[name=language]", "es")
    page.fill("textarea", "\n".join([*SPANISH.split()[:11], "Queso"]))
    page.get_by_role("button", name="Line 12").click()
    page.keyboard.type("helado")
    page.reload()
    expect(page.locator("select[name=language]")).to_have_value("es")
    expect(page.locator("#preview li")).to_have_count(12)
    expect(page.get_by_role("button", name="Open a table")).to_be_in_viewport(ratio=1)
    assert_fits(page)
    assert_accessible(page)
    page.fill("[name=player]", "Ana")
    page.get_by_role("button", name="Open a table").click()
    live(page)
    expect(page.locator("#house-rules summary")).to_be_in_viewport()
    page.click("#cards")
    expect(page.locator("#sets button[formaction]")).to_have_count(3)
    assert_accessible(page)
    page.keyboard.press("Escape")

    code = page.url.rpartition("/")[2]
    page.click("#add-bot")
    page.locator("#bots .levels button").first.click()
    page.click("#start")
    eventually(lambda: server.table(code).status == "playing")
    page.click("[data-open=menu]")
    page.click("#personal summary")
    page.click("#leave summary")
    page.click("#leave button")  # bots play it out
    eventually(lambda: server.table(code).seated[0].left)
    page.goto(f"{server.url}/api/games")
    with PageSocket(server, f"/t/{code}"):
        eventually(lambda: server.clock.advance(10) or server.table(code).status == "finished", 60)
    record = server.http.get(f"/api/tables/{code}/record").content
    with Server(sqlite_url) as empty:
        replay = empty.http.post("/r", files={"file": record}).headers["location"]
        assert any(word in empty.http.get(f"{replay}?move=3").text for word in SPANISH.split())
