"""The show is the page's own: it blocks no tap, skips ahead, and leaves its animations to the compositor."""

import pytest
from playwright.sync_api import expect

from tests.support import walks
from tests.support.browser import assert_accessible, at_step, seated, stop_the_clock
from tests.support.party import Party
from tests.support.short_games import SHORT, SHORT_SEED

MOVING = {"reduced_motion": "no-preference"}
# `visibility` flips once, and costs no frames.
COMPOSITED = {"transform", "translate", "rotate", "scale", "opacity", "visibility"}

_RECORD_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.animated = [];
    Element.prototype.animate = function (keyframes, timing) {
        const properties = [keyframes].flat().flatMap(Object.keys);
        const part = this.closest("#winner") ? "winner" : this.dataset.place;
        animated.push({ properties, part, delay: timing.delay });
        return animate.call(this, keyframes, timing);
    };
}"""
# An animation that takes a single step is a timer: nothing changes from one frame to the next.
_ANIMATED_BY_STYLE_SHEETS = """() => {
    const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
    const rules = [...document.styleSheets].flatMap(within);
    const styles = rules.filter((rule) => rule.selectorText);
    const timers = styles.filter(({ style }) => /^(step-end|steps.1.)$/.test(style.animationTimingFunction));
    const keyframes = rules.filter((rule) => rule instanceof CSSKeyframesRule)
        .filter(({ name }) => !timers.some(({ style }) => style.animationName === name));
    const transitioned = ({ style }) => (style.transitionProperty || style.transition)
        .replace(/\\([^()]*\\)/g, "").split(",").map((one) => one.trim().split(" ")[0]);
    return [
        ...keyframes.flatMap((rule) =>
            within(rule).flatMap(({ style }) => [...style].map((one) => [one, rule.name]))),
        ...styles.flatMap((rule) => transitioned(rule).map((one) => [one, rule.selectorText])),
    ].filter(([property]) => !["", "none", "animation-timing-function"].includes(property));
}"""


def big_screen(visit, party, **options):
    return visit(f"{party.server.url}/t/{party.code}/tv", size=(1280, 720), **options)


def turn_the_bids_over(party):
    party.act(0, "bid", tiles=["pomerol", "champagne"], jokers=0)
    party.act(1, "bid", tiles=["cidre", "muscadet"], jokers=0)


def just_before_the_end(party, walk, moves):
    """Plays all but so many moves, and gives those that are left."""
    steps = list(walks.rehearse(party.table.match, walk))[:-1]
    for step in steps[:-moves]:
        walks.make(party, *step)
    return steps[-moves:]


def test_a_tap_goes_through_a_moment_and_ends_it(server, visit):
    party = Party(server, "millesime", 2).start()
    page = seated(visit, party, 0, **MOVING)
    stop_the_clock(page)
    turn_the_bids_over(party)
    expect(page.locator("#stage > .moment")).to_be_visible()
    page.clock.run_for(500)
    lot = page.locator("#lot-0").bounding_box()
    expect(page.locator("#stage > .moment")).to_be_visible()
    page.mouse.click(lot["x"] + lot["width"] / 2, lot["y"] + lot["height"] / 2)
    expect(page.locator("#lot-0")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#stage")).to_be_empty()


def test_the_stage_skips_ahead_when_moves_pile_up(server, visit):
    party = Party(server, "millesime", 2).start()
    page = big_screen(visit, party, **MOVING)
    stop_the_clock(page)
    for round in (2, 3, 4, 5):
        at_step(page, party.play_until(lambda table, round=round: table["view"]["round"] == round)["step"])
    turned = party.play_until(lambda table: table["view"]["phase"] == "draft")
    at_step(page, turned["step"])
    expect(page.locator("#stage > .moment")).to_have_count(1)
    expect(page.locator("#log template[data-stage]")).to_have_count(0)

    page.evaluate("""() => {
        window.shown = [];
        const note = ({ addedNodes }) => shown.push(...[...addedNodes].map(({ dataset }) => dataset.stage));
        new MutationObserver((changes) => changes.forEach(note)).observe(stage, { childList: true });
    }""")
    page.clock.run_for(10_000)
    expect(page.locator("#stage")).to_be_empty()
    assert page.evaluate("shown").count("bids") == 1


def test_a_page_that_opens_later_shows_no_old_moment(server, visit):
    party = Party(server, "millesime", 2).start()
    turn_the_bids_over(party)
    page = big_screen(visit, party, **MOVING)
    assert page.locator("#stage > *, #log template[data-stage]").count() == 0


def test_reduced_motion_gets_stills(server, visit):
    party = Party(server, "millesime", 2).start()
    page = big_screen(visit, party, reduced_motion="reduce")
    stop_the_clock(page)
    turn_the_bids_over(party)
    expect(page.locator("#stage > .moment")).to_contain_text("Zoë")
    with party.page(1) as guest:
        guest.do("react", reaction="laugh")
    expect(page.locator("#crowd img")).to_be_in_viewport()
    moving = "() => document.getAnimations().filter(({ effect }) => !effect.getKeyframes()[0].outline).length"
    assert page.evaluate(moving) == 0


def test_the_result_is_revealed_from_the_last_place_and_only_the_compositor_works(server, visit, game):
    party = Party(server, game, 3).start()
    last_moves = just_before_the_end(party, walks.walk_of(game), moves=6)
    page = big_screen(visit, party, **MOVING)
    page.evaluate(_RECORD_ANIMATIONS)
    for step in last_moves:
        walks.make(party, *step)
        at_step(page, party.table.step)

    animated = page.evaluate("animated")
    delays = {animation["part"]: animation["delay"] for animation in animated if animation["part"]}
    last_first = [str(place) for place in sorted(set(party.table.match.result.places), reverse=True)]
    assert len(last_first) > 1
    assert delays.pop("winner") == max(delays.values())
    assert sorted(delays, key=delays.get) == last_first
    assert len(set(delays.values())) == len(delays)
    assert {name for animation in animated for name in animation["properties"]} <= COMPOSITED


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_player_need_not_wait_for_the_result(server, visit, motion):
    server.reseed(SHORT_SEED)
    party = Party(server, "garcon", 3, reading_seconds=0, **SHORT["garcon"]).start()
    [last_move] = just_before_the_end(party, walks.Walk("garcon"), moves=1)
    page = seated(visit, party, 0, reduced_motion=motion)
    walks.make(party, *last_move)
    at_step(page, party.table.step)
    if motion != "reduce":
        page.keyboard.press("Shift")
    opacity = "(all) => all.map((one) => getComputedStyle(one).opacity)"
    assert set(page.locator("#winner > div, [data-place]").evaluate_all(opacity)) == {"1"}


def test_the_style_sheets_animate_only_what_the_compositor_can(server, visit):
    animated = visit(server.url).evaluate(_ANIMATED_BY_STYLE_SHEETS)
    assert ["translate", ".btn"] in animated
    assert any(name == "opacity" for name, _ in animated)
    assert [(name, where) for name, where in animated if name not in COMPOSITED] == []


def test_each_reaction_floats_once_over_the_big_screen_alone(server, visit):
    party = Party(server, "millesime", 2).start()
    screen, phone = big_screen(visit, party), seated(visit, party, 0)
    stop_the_clock(screen)
    with party.page(1) as guest:
        for count in (1, 2, 3):
            guest.do("react", reaction="applaud")
            expect(screen.locator("#crowd img")).to_have_count(count)
    expect(phone.locator("#log [data-count='3']")).to_be_attached()
    expect(phone.locator(".floating")).to_have_count(0)
    screen.clock.run_for(4000)
    expect(screen.locator("#crowd")).to_be_empty()


def test_the_big_screen_asks_once_for_the_tap_that_allows_sound(server, visit):
    party = Party(server)
    page = big_screen(visit, party)
    page.evaluate("""() => {
        window.notes = 0;
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};
    }""")
    assert_accessible(page)
    page.get_by_role("button", name="Tap for sound").click()
    expect(page.locator("#allow-sound")).to_be_hidden()
    with party.page(1) as guest:
        guest.do("say", text="Hello")
    page.wait_for_function("() => notes > 0")
    at_step(page, party.start().table.step)
    expect(page.locator("#allow-sound")).to_be_hidden()
