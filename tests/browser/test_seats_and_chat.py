"""Coming back on another device, the address bar, and the chat on a phone."""

import re

from playwright.sync_api import expect

from app.tables.commands.chat import React, Say
from app.tables.commands.hosting import ChangeSettings, ChooseGame, Pause, Resume
from app.tables.commands.seating import Remove
from tests.support.absence import Devices, let_calls_lapse
from tests.support.browser import LAPTOP, assert_accessible, assert_fits, live, seated
from tests.support.party import Party
from tests.support.wire import Wire

UNREAD = re.compile("unread")


def test_a_player_whose_phone_died_in_the_lobby_comes_back_and_the_phone_takes_the_seat_again(server, visit):
    party = Party(server)
    host = seated(visit, party, 0)
    let_calls_lapse(party, {0})
    laptop = seated(visit, party, None)
    laptop.get_by_label("Your name", exact=True).fill("Michał")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#notice")).to_contain_text("If it is you")
    assert_accessible(laptop)
    assert_fits(laptop)
    laptop.locator("#join").get_by_role("button", name="That’s me").click()
    expect(laptop.locator("#claiming")).to_contain_text("Tell the host (Zoë)")
    expect(host.locator("#banners")).to_contain_text(laptop.locator("#claiming b").inner_text())
    host.get_by_role("button", name="Let them in").click()
    expect(laptop.locator("#chair-1")).to_contain_text("you")
    expect(host.locator("#toasts")).to_contain_text("Zoë lets another device play as Michał.")

    phone = seated(visit, party, 1)
    phone.get_by_role("button", name="Take it back").click()
    expect(phone.locator("#chair-1")).to_contain_text("you")
    expect(laptop.locator("#join")).to_be_visible()


def test_the_host_makes_room_for_a_game_with_fewer_seats(server, visit):
    party = Party(server, players=5)
    party.command(0, ChooseGame("da-luigi"))
    host = seated(visit, party, 0)
    assert_accessible(host)
    assert_fits(host)
    host.get_by_role("button", name="Free the seat of Ola").click()
    expect(host.get_by_role("button", name="Start with 4 players")).to_be_enabled()


def test_a_big_screens_address_hides_the_code_and_shows_it_again_after_a_reload(server, visit):
    party = Party(server)
    screen = visit(f"{server.url}/T/{party.code}/tv).", size=LAPTOP)
    expect(screen).to_have_url(f"{server.url}/t/{party.code}/tv")
    party.command(0, ChangeSettings({"hide_code": True}))
    expect(screen).to_have_url(f"{server.url}/s/{party.table.watch}/tv")
    screen.reload()
    party.command(0, ChangeSettings({"hide_code": False}))
    expect(screen).to_have_url(f"{server.url}/t/{party.code}/tv")
    expect(screen.locator("#invite")).to_contain_text(party.code)


def test_what_is_said_while_a_phone_is_offline_or_elsewhere_gets_the_unread_dot(server, visit):
    party = Party(server).start()
    party.command(0, Say("Before you came"))
    with Wire(server.settings.port) as wire:
        link = f"http://127.0.0.1:{wire.port}/t/{party.code}"
        phone = visit(link, secret=party.tokens[1])
        button = phone.locator(".chat-btn")
        expect(button).not_to_have_class(UNREAD)

        wire.refusing = True
        wire.cut()
        party.command(0, Say("Are you there?"))
        wire.refusing = False
        expect(phone.locator("#toasts")).to_have_text("Zoë Are you there?")
        expect(button).to_have_class(UNREAD)

        button.click()
        phone.reload()
        live(phone)
        expect(button).not_to_have_class(UNREAD)
        phone.goto("about:blank")
        party.command(0, Say("Your turn!"))
        phone.goto(link)
        expect(button).to_have_class(UNREAD)
        phone.goto("about:blank")
    phone.errors[:] = [error for error in phone.errors if "WebSocket" not in error]


def test_an_open_page_keeps_the_chat_adds_reactions_up_and_drops_the_lines_of_someone_removed(server, visit):
    party = Party(server, players=3).start()
    phone = seated(visit, party, 0)
    log = phone.locator("#log")
    party.command(1, Say("Kind words"))
    for _ in range(55):
        party.command(0, Pause())
        party.command(0, Resume())
    for _ in range(3):
        party.command(1, React("applaud"))
    expect(log.locator("[data-reaction=applaud]")).to_have_attribute("data-count", "3")
    expect(log).to_contain_text("Kind words")
    expect(log.locator(".aside")).to_have_count(60)

    with Devices(party) as devices:
        devices.open(2).do("say", text="Rude words")
    expect(phone.locator("#toasts")).to_contain_text("Rude words")
    party.command(0, Remove(2))
    expect(log).not_to_contain_text("Rude words")
    assert "Rude words" not in phone.locator("#toasts").text_content()

    phone.locator(".chat-btn").click()
    phone.get_by_role("button", name="Only the chat").click()
    expect(log.locator("li:visible")).to_have_count(2)
    assert_accessible(phone)
