"""A seat is a cookie, so a browser that keeps none is told so."""

from playwright.sync_api import expect

from tests.support.server import sql


def tables(server):
    return sql(server.settings.database_url, "SELECT count(*) FROM tables")[0][0]


def test_opening_a_table_without_cookies_says_so_and_opens_none(server, visit):
    page, before = visit(server.url), tables(server)
    page.get_by_label("Your name").fill("Zoë")
    for button in ("Open a table", "Learn with bots"):
        page.context.clear_cookies()
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("alert")).to_contain_text("Allow cookies for this site")
    assert tables(server) == before
    page.errors.clear()  # the refusals' status

    page.get_by_role("button", name="Open a table").click()  # now that it keeps them
    expect(page.locator("#board")).to_contain_text("Zoë")
    assert tables(server) == before + 1


def test_a_program_opens_a_table_without_a_cookie_and_is_given_one(server):
    opened = server.http.post("/", data={"game": "garcon", "name": "Zoë"}, follow_redirects=True)
    assert "You’re the host" in opened.text
