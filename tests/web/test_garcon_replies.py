"""What a reciter's page alone is told, of a text and of speech."""

from engine.garcon.items import ITEMS
from tests.support.party import in_recital


def name(card):
    return ITEMS[card].names["en"]


def test_only_the_sender_is_told_what_was_not_understood_and_as_text(server):
    party, challenger, cards = in_recital(server)
    with party.page((challenger + 1) % 3) as mine, party.page((challenger + 2) % 3) as other:
        text = f'{name(cards[0])}, zorp"<blarg'
        verdict, _ = mine.do("play", actions=[{"type": "name", "text": text}])
        assert verdict == "done"
        assert 'data-keep="zorp, blarg"' in mine.frames[-1]
        mine.do("play", actions=[{"type": "name", "text": "<>&"}])
        assert "<bdi>&lt;&gt;&amp;</bdi>" in mine.frames[-1]
        assert "zorp" not in other.sync()


def test_speech_makes_a_move_only_for_a_new_dish(server):
    party, challenger, cards = in_recital(server)
    speech = {"language": "en", "finished": True}
    with party.page((challenger + 1) % 3) as page:
        moves = len(party.table.match.moves)
        for text in ("what was it", f"what was it {name(cards[0])}", f"what was it {name(cards[0])} um"):
            assert page.do("hear", text=text, **speech)[0] == "done"
        assert [move.action.items for move in party.table.match.moves[moves:]] == [(cards[0],)]

        assert page.do("hear", text=name(cards[1]), step=page.step - 1, **speech) == ("done", "")
        assert page.do("hear", text="x" * 241, **speech)[0] == "refused"
        assert page.do("hear", text=name(cards[1]), language="tlh", finished=True)[0] == "refused"
    for seat, verdict in ((challenger, "done"), (None, "refused")):
        with party.page(seat) as page:
            assert page.do("hear", text=name(cards[1]), **speech)[0] == verdict
    assert len(party.table.match.moves) == moves + 1


def test_our_own_pages_may_use_the_microphone(server):
    policy = server.http.get("/").headers["permissions-policy"]
    assert set(policy.split(", ")) == {"camera=()", "microphone=(self)", "geolocation=()"}
