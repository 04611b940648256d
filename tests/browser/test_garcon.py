import pytest
from playwright.sync_api import expect

from engine.garcon.items import ITEMS
from tests.support.browser import LAPTOP, LONG_NAMES, NARROW, assert_accessible, assert_fits, at_step, seated
from tests.support.party import Party, in_recital


def match_of(party):
    return party.server.table(party.code).match


def order_until(party, done):
    while not done(state := match_of(party).state):
        party.act(state.turn, "give_up" if state.recital else "order")
    return state


def with_tray(server, cards, players=3, **options):
    """Orders are placed until the tray holds so many cards."""
    party = Party(server, players=players, reading_seconds=0, **options).start()
    return party, order_until(party, lambda state: state.phase == "turn" and len(state.tray) == cards)


def alone(party):
    return order_until(party, lambda state: state.phase == "solo")


def say(page, text):
    page.locator("#dish").fill(text)
    page.keyboard.press("Enter")


def test_three_players_and_a_spectator_play_a_whole_game(server, visit):
    server.reseed("short 17")
    party = Party(server, players=3, reading_seconds=0, garcons=2).start()
    pages = [seated(visit, party, seat) for seat in (0, 1, 2, None)]
    while (match := match_of(party)).result is None:
        state, page = match.state, pages[match.waiting_for[0]]
        at_step(page, step := server.table(party.code).step)
        challenges = sum(event.type == "challenged" for event in match.events)
        if state.phase == "turn":
            page.click("#challenge" if len(state.tray) == 3 and challenges < 2 else "#order")
        elif state.phase == "challenge" and challenges == 1:
            server.clock.advance(40)
        elif state.recital and len(state.tray) <= 5:
            say(page, ", ".join(ITEMS[card].names["pl"] for card in state.tray))
        elif state.recital:
            page.click("#give-up")
            page.click("#give-up-sure")
        elif state.phase == "deal":
            page.click("#deal-the-rest")
        else:
            page.click(f"#give-{state.tray[0]}")
            page.click(f"#to-{(state.turn + 1) % 3}")
            page.get_by_role("button", name="Give 1 card").click()
        expect(page.locator("#step")).not_to_have_attribute("data-step", str(step))

    assert {"time_up", "all_named"} <= {
        event.ending for event in match.events if event.type == "recital_ended"
    }
    for page in pages:
        totals = [f"{total / 100:.2f}" for total in sorted(match.result.scores)]
        expect(page.locator(".amount-due b")).to_have_text(totals)


def test_typing_is_answered_and_never_disturbed(server, visit):
    party, state = with_tray(server, 4)
    me, other = (state.turn + 1) % 3, (state.turn + 2) % 3
    page = seated(visit, party, me)
    page.click("#browse")
    expect(page.locator("#carte li")).to_have_count(55)
    party.act(state.turn, "challenge")
    field, heard = page.locator("#dish"), page.locator("#heard")
    expect(page.locator("#carte")).to_be_hidden()
    expect(field).to_be_focused()
    assert field.evaluate("field => field.getBoundingClientRect().bottom") <= 445

    hit, miss = (ITEMS[card].names["en"] for card in (state.tray[0], min(ITEMS.keys() - state.tray)))
    for text, answer in (
        (hit, hit),
        (hit, "Already named"),
        (miss, "4 misses left"),
    ):
        say(page, text)
        expect(heard).to_contain_text(answer)
        expect(field).to_have_value("")

    say(page, f"um, gravel and {miss}")
    expect(page.locator("#reply li")).to_have_text(["Not understood: gravel", f"Not on the tray: {miss}."])
    expect(field).to_have_value("gravel")

    page.keyboard.type("pana")
    page.keyboard.press("ArrowLeft")
    party.act(other, "name", text=ITEMS[state.tray[1]].names["en"])
    expect(page.locator(".turned")).to_have_count(2)
    page.keyboard.type("c")
    expect(field).to_have_value("panca")


def test_a_challenge_a_deal_and_an_order_by_keyboard(server, visit):
    party, state = with_tray(server, 2, players=2)
    page = seated(visit, party, state.turn)

    def press(selector):
        expect(page.locator(selector)).to_be_enabled()
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {selector}")

    press("#challenge")
    expect(page.locator(".held li")).to_have_count(2)
    party.act(1 - state.turn, "give_up")
    for button in (f"#deal-{state.tray[0]}", "#undo", f"#deal-{state.tray[1]}", "#hand-out"):
        press(button)
    expect(page.locator(".ordering .payer")).to_have_count(2)
    page = seated(visit, party, 1 - state.turn)
    press("#order")
    expect(page.locator(".recap")).to_have_count(0)


def test_a_holder_taps_what_is_shouted_and_a_mistake_asks_once_more(server, visit):
    party, _ = with_tray(server, 2, naming="spoken")
    state = alone(party)
    page = seated(visit, party, state.recital.holders[0])
    page.click(f"#heard-{state.tray[0]}")
    expect(page.locator(".turned")).to_have_count(1)
    page.click("#mistake")
    expect(page.locator("#sure")).to_be_visible()
    assert match_of(party).state.phase == "solo"
    page.click("#sure")
    expect(page.locator(".outcome")).to_contain_text("A mistake!")


def test_a_phone_shows_the_whole_picture_menu_and_misses_do_not_move_it(server, visit):
    party, challenger, cards = in_recital(server, naming="pictures")
    page = seated(visit, party, (challenger + 1) % 3, locale="de")
    last = page.locator("#picture-menu button").last
    place = last.bounding_box()
    assert (
        place["y"] + place["height"]
        <= page.locator("#heard").bounding_box()["y"]
        < page.viewport_size["height"]
    )
    for count, miss in enumerate(sorted(ITEMS.keys() - set(cards))[:4], 1):
        page.click(f"#pick-{miss}")
        expect(page.locator("#picture-menu .crossed")).to_have_count(count)
    assert last.bounding_box() == place


@pytest.mark.parametrize(
    ("naming", "locale", "size"),
    [("pictures", "de", NARROW), ("spoken", "pl", NARROW), ("typed", "en", LAPTOP)],
)
def test_every_phase_is_accessible_and_fits(server, visit, naming, locale, size):
    party, state = with_tray(server, 3, players=2, names=LONG_NAMES, naming=naming)
    pages = [seated(visit, party, seat, locale=locale, size=size) for seat in (0, 1)]

    def check(seat, selector):
        expect(pages[seat].locator(selector).first).to_be_visible()
        assert_fits(pages[seat])
        assert_accessible(pages[seat])

    challenger, reciter = state.turn, 1 - state.turn
    check(challenger, "#challenge:enabled")
    party.act(challenger, "challenge")
    if naming == "pictures":
        pages[reciter].click(f"#pick-{state.tray[0]}")
        expect(pages[reciter].locator(".hourglass")).to_be_in_viewport()
    else:
        say(pages[reciter], ITEMS[state.tray[0]].names[locale])
    check(reciter, ".turned")
    check(challenger, ".turned")
    party.act(reciter, "give_up")
    check(challenger, "#deal-the-rest")
    pages[challenger].click("#deal-the-rest")
    check(reciter, ".ordering .payer")
    state = alone(party)
    check(1 - state.turn, ".reciting .waiter")
    for card in state.tray:
        party.act(state.turn, "name", text=ITEMS[card].names["en"])
    pages[state.turn].click(f"#give-{state.tray[0]}")
    check(state.turn, ".receivers")
    party.act(state.turn, "done")
    order_until(party, lambda state: state.phase == "over")
    check(0, ".receipts")
