"""Each game's guided first game, played by the controls that it lights up."""

import json
from dataclasses import replace

import pytest
from msgspec import structs

from engine import record, registry
from engine.chance import Chance
from tests.support.coached import coached
from tests.support.server import eventually

# The kinds of step that each must meet, by the topics of its prompts, in the order of their first coming.
STEPS = {
    "garcon": ["turn", "reading", "challenge", "deal", "solo", "gift"],
    "da-luigi": ["turn", "serve", "welcome", "pay", "end"],
    "millesime": ["bid", "draft", "transfer", "serve", "chef", "block"],
}


class Learner:
    def __init__(self, server, game):
        opened = server.http.post("/", data={"game": game, "learn": "yes"})
        self.server, self.path, self.secret = server, opened.headers["location"], opened.cookies["seat"]

    @property
    def table(self):
        return self.server.table(self.path.removeprefix("/t/"))

    def page(self):
        return coached(self.server, self.path, self.secret)

    def lessons(self, page):
        """Yields whenever a control is lit, and lets the time pass when none is."""
        while self.table.status == "playing":
            assert self.table.timer is None
            if page.lit:
                yield page.lit
            else:
                moves = self.table.match.moves
                self.server.clock.advance(1)
                eventually(lambda moves=moves: self.table.match.moves != moves)
                page.socket.sync()

    def follow(self, page, until=lambda: False):
        for lit in self.lessons(page):
            if until():
                return
            assert page.tap(lit) == "done"


def test_it_meets_every_kind_of_step_and_ends_in_an_ordinary_record(server, game):
    learner, steps = Learner(server, game), []
    with learner.page() as page:
        for lit in learner.lessons(page):
            assert 10 < len(page.words) < 75, (lit, page.words)
            steps.append(page.element("prompt").get("data-topic"))
            assert page.tap(lit) == "done", page.words
        assert list(dict.fromkeys(steps)) == STEPS[game]
        assert "You win!" in page.text("winner") and "full game" in page.words

        table = learner.table
        file = server.http.get(f"/api/tables/{learner.path[3:]}/record").text
        assert record.from_json(json.loads(file)).match.result == table.match.result
        assert table.practice

        assert page.buttons("start", "same_deal", "next_level", "full_game") == ["full-game"]
        assert page.tap("full-game") == "done"
        usual = {option.id: option.default for option in table.game.options}
        assert learner.table.match.setup.options.items() <= usual.items()
        assert not page.words and not learner.table.practice


def test_it_survives_wrong_taps(server, game):
    learner, chance, refused = Learner(server, game), Chance("astray", game), 0
    with learner.page() as page:
        for taps, _ in enumerate(learner.lessons(page)):
            assert taps < 200
            others = [button for button in page.buttons("pick", "draft", "play") if button != page.lit]
            if others and chance.below(3) == 0:
                page.tap(chance.choice(others))
                if moves := [move for move in page.buttons("play") if move != page.lit]:
                    refused += page.tap(moves[0]) == "refused"
            else:
                assert page.tap(page.lit) == "done", page.words
    assert refused
    assert learner.table.guide == "following" and learner.table.match.result.winners == (0,)


def test_a_learner_who_makes_the_next_move_skips_the_note_before_it(server):
    with Learner(server, "garcon").page() as page:
        assert page.lit == "read-on"
        assert page.tap("order") == "done"
        assert page.words.startswith("Remember this dish")


def test_a_learner_may_type_the_dish_that_is_lit_but_no_other(server):
    learner = Learner(server, "garcon")
    with learner.page() as page:
        learner.follow(page, until=lambda: page.lit == "pick-chicken")
        assert "Tap both dishes." in page.text("prompt")

        def typed(text):
            return page.socket.do(
                **page.message("pick-chicken") | {"actions": [{"type": "name", "text": text}]}
            )

        assert [typed(text)[0] for text in ("tea", "xyz", "chiken")] == ["refused", "refused", "done"]
        assert page.lit == "pick-pizza" and learner.table.guide == "following"


def test_a_tray_that_only_bots_recite_is_in_one_language(server):
    learner = Learner(server, "garcon")
    with learner.page() as page:
        learner.follow(page, until=lambda: "Only you see the tray" in page.words)
        assert "Carrot" in page.text("tray") and "Karotte" not in page.text("tray")


def test_passing_in_advance_is_offered_only_after_a_transfer(server):
    learner, lit = Learner(server, "millesime"), []
    with learner.page() as page:
        for control in learner.lessons(page):
            if "Pass on transfers" in page.text("board"):
                break
            if control == "take":
                assert page.socket.do("lodge")[0] == "refused"
            lit.append(control)
            page.tap(control)
        assert page.lit == "pass-ahead" and "bin-cidre" in lit


def test_it_goes_on_where_the_learner_was_after_a_restart_and_from_the_home_page(own_server):
    learner = Learner(own_server, "garcon")
    with learner.page() as page:
        learner.follow(page, until=lambda: "Remember both" in page.words)
    cookies = dict(own_server.http.cookies)
    own_server.restart()
    own_server.http.cookies.update(cookies)
    again = own_server.http.post("/", data={"game": "garcon", "learn": "yes"})
    assert again.headers["location"] == learner.path
    with learner.page() as page:
        assert "Remember both" in page.words
    assert Learner(own_server, "da-luigi").path != learner.path


def test_leaving_it_starts_the_hourglass_and_the_bots(server):
    learner = Learner(server, "garcon")
    with learner.page() as page:
        learner.follow(page, until=lambda: page.lit.startswith("pick-"))
        server.clock.advance(3600)
        assert page.tap("leave-guide") == "done"
        assert not page.words and learner.table.remaining(server.clock.now()) == 40_000
        assert page.tap("pick-tea") == "done"
        before = len(learner.table.match.moves)
        server.clock.advance(10)  # longer than any pause of a bot, and well within the hourglass
        eventually(lambda: 1 in [move.seat for move in learner.table.match.moves[before:]])
    assert Learner(server, "garcon").path != learner.path


def test_a_game_that_its_script_no_longer_fits_goes_on_as_free_play(server, monkeypatch):
    game = registry.games()["da-luigi"]
    cut_short = structs.replace(game.guide, script=game.guide.script[:2])
    monkeypatch.setattr(registry, "VERSIONS", [replace(game, guide=cut_short)])
    learner = Learner(server, "da-luigi")
    with learner.page() as page:
        for _ in range(3):
            page.tap(page.lit)
        eventually(lambda: server.clock.advance(1) or learner.table.match.moves[-1].seat == 1)
    assert learner.table.guide == "left"


@pytest.mark.parametrize("message", [{"do": "leave_guide"}, {"do": "read_on", "place": 0}])
def test_a_spectator_sees_no_lesson_and_cannot_steer_it(server, message):
    learner = Learner(server, "da-luigi")
    with coached(server, learner.path, "someone-else") as page:
        assert not page.words
        assert page.socket.do(**message)[0] == "refused"
