"""Plays any of the games by choosing among its legal moves: python examples/bot.py LINK [NAME]"""

import json
import random
import sys
import uuid
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def sit_down(table_url: str, name: str) -> str:
    body = json.dumps({"name": name}).encode()
    with urlopen(Request(f"{table_url}/seats", body, {"content-type": "application/json"})) as answer:
        return str(json.load(answer)["token"])


def play(link: str, name: str = "Robin") -> None:
    table_url = link.replace("/t/", "/api/tables/")
    token = sit_down(table_url, name)
    with connect(table_url.replace("http", "ws", 1) + "/ws") as socket:
        socket.send(json.dumps({"token": token}))
        table, unanswered = None, None
        for frame in socket:
            message = json.loads(frame)
            if "error" in message:
                print("Refused:", message["error"]["message"])
            if message.get("id") == unanswered:
                unanswered = None
            table = message if "code" in message else table
            if table is None or unanswered:
                continue
            if table["status"] == "finished":
                print("Scores:", table["result"]["scores"])
                return
            if table["you"] in table["waiting_for"] and table["legal"]:
                unanswered = uuid.uuid4().hex
                action = random.choice(table["legal"])  # your ideas go here: see table["view"]
                socket.send(json.dumps({"id": unanswered, "step": table["step"], "action": action}))


if __name__ == "__main__":
    play(*sys.argv[1:])
