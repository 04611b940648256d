"""Garçon!'s moments: what they show, and that they cost nobody who plays a second or a secret."""

from playwright.sync_api import expect

from tests.browser.test_garcon import order_until, with_tray
from tests.support.browser import at_step, seated
from tests.support.party import in_recital

MOVING = {"reduced_motion": "no-preference"}
# Notes what appears and what is animated, since a moment may be over before a busy test looks.
_WATCH = """() => {
  window.seen = { moments: [], flights: [], animations: [] };
  addEventListener("animationstart", (event) => seen.animations.push(event.animationName));
  const note = (added) => {
    if (added.matches?.(".moment") && added.checkVisibility()) seen.moments.push(added.textContent);
    if (added.matches?.(".in-flight")) seen.flights.push(added.querySelector("img").src.split("/").pop());
  };
  new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(note)))
    .observe(document.body, { childList: true, subtree: true });
}"""


def watched(page):
    page.evaluate(_WATCH)
    return page


def big_screen(visit, party):
    return watched(visit(f"{party.server.url}/t/{party.code}/tv", size=(1280, 720), **MOVING))


def until(page, condition):
    page.wait_for_function(f"() => {condition}")


def test_the_garcon_card_takes_the_big_screen_but_not_the_reciters(server, visit):
    party, _ = with_tray(server, 1)
    state = order_until(
        party, lambda state: state.deck[0] == "garcon" and state.phase == "turn" and state.tray
    )
    screen, reciter = big_screen(visit, party), watched(seated(visit, party, state.turn, **MOVING))
    party.act(state.turn, "order")
    until(screen, "seen.moments.length")
    assert f"{len(state.tray)} dish" in screen.evaluate("seen.moments[0]")
    expect(reciter.locator("#dish")).to_be_focused()
    assert reciter.evaluate("seen.moments") == []


def test_the_last_seconds_press(server, visit):
    party, _, _ = in_recital(server)
    page = big_screen(visit, party)
    expect(page.locator("html[data-last-seconds]")).to_have_count(0)
    server.clock.advance(35.5)
    page.reload()
    until(page, "document.getAnimations().some((one) => one.animationName === 'garcon-throb')")
    server.clock.advance(5)
    expect(page.locator(".outcome")).to_contain_text("The sand has run out.")
    expect(page.locator("html[data-last-seconds]")).to_have_count(0)


def test_the_cloche_lifts_once_and_the_cards_fly_and_leave_no_trace(server, visit):
    party, challenger, cards = in_recital(server, players=2)
    page = big_screen(visit, party)
    party.act(1 - challenger, "give_up")
    until(page, "seen.animations.includes('cloche-lifts')")
    for card in cards[:-1]:
        party.act(challenger, "deal", item=card)
    until(page, "seen.flights.length >= 3")
    party.act(party.get()["view"]["turn"], "order")
    at_step(page, party.table.step)
    expect(page.locator(".in-flight")).to_have_count(0)
    seen, top = page.evaluate("seen"), party.get()["view"]["tray"]["top"]
    assert sorted(seen["flights"]) == sorted(f"{card}.svg" for card in cards)
    assert seen["animations"].count("cloche-lifts") == 1
    assert not [card for card in cards if card != top and f"/{card}.svg" in page.content()]


def test_an_ordered_card_is_as_big_as_those_that_it_covers(server, visit):
    party, _ = with_tray(server, 1)
    state = order_until(
        party, lambda state: state.deck[0] != "garcon" and state.phase == "turn" and state.tray
    )
    page = seated(visit, party, state.turn, **MOVING)
    at_step(page, party.act(state.turn, "order")["step"])
    top, covered = (page.locator(f".round-tray > {card}").first for card in ("[data-piece] .dish", "u"))
    assert top.evaluate("card => card.offsetWidth") == covered.evaluate("card => card.offsetWidth")
