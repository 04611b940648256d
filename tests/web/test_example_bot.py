import subprocess
import sys
from pathlib import Path

from tests.support.party import Party
from tests.support.server import eventually

ROOT = Path(__file__).parents[2]
BOT = ROOT / "examples/bot.py"


def test_the_manual_shows_the_bot_as_it_is():
    assert BOT.read_text("utf-8") in (ROOT / "docs/api.md").read_text("utf-8")


def test_it_plays_a_whole_game(server):
    party = Party(server, "millesime", 1)
    with subprocess.Popen(
        [sys.executable, BOT, f"{server.url}/t/{party.code}"], stdout=subprocess.PIPE, text=True
    ) as bot:
        try:
            eventually(lambda: len(party.get()["seats"]) == 2, seconds=60)
            with party.start().socket(0) as host:
                table = host.first
                while table["status"] == "playing":
                    if 0 in table["waiting_for"]:
                        table = host.ask(
                            {"id": str(table["step"]), "step": table["step"], "action": table["legal"][0]}
                        )
                    else:
                        table = host.until(lambda frame: True)
            printed, _ = bot.communicate(timeout=30)
        finally:
            bot.kill()
    assert printed == f"Scores: {table['result']['scores']}\n"
