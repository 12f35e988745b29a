#!/usr/bin/python3
"""Takes a seat in any Kohu battle and plays legal moves at random. It follows docs/developers/protocol.md.

Usage: random_bot.py INVITATION
Needs the websockets package (Debian's python3-websockets).
"""
import asyncio
import json
import math
import random
import secrets
import sys
import urllib.error
import urllib.request
from urllib.parse import urlsplit

import websockets


def claim(game_url, invite):
    body = {"invite": invite, "name": "Random bot", "nonce": secrets.token_hex(16)}
    try:
        with urllib.request.urlopen(f"{game_url}/claim", json.dumps(body).encode()) as reply:
            return json.load(reply)["token"]
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])


def patched(target, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = patched(result.get(key), value)
    return result


def any_point(within, table):
    """Somewhere near enough: the preview refuses a point that will not do."""
    if "disc" in within:
        (x, y), reach = within["disc"]["at"], random.uniform(0, within["disc"]["radius"])
        bearing = random.uniform(0, math.tau)
        return [round(x + reach * math.cos(bearing)), round(y + reach * math.sin(bearing))]
    corners = within.get("outline") or within.get("line") or [[0, 0], [table["width"], table["depth"]]]
    return [random.randint(min(axis), max(axis)) for axis in zip(*corners)]


def any_value(wanted, table):
    within, among = wanted.get("within", {}), wanted.get("among", [])
    items = [item["id"] for item in wanted.get("items", [])]
    count = wanted.get("min", 1)
    return {
        "point": lambda: any_point(within, table),
        "points": lambda: [any_point(within, table) for _ in range(count)],
        "piece": lambda: random.choice(among),
        "terrain": lambda: random.choice(among),
        "pieces": lambda: random.sample(among, count),
        "choice": lambda: random.choice(items),
        "allot": lambda: dict(zip(items, random.sample(range(1, wanted["max"] + 1), len(items)))),
    }[wanted["kind"]]()


class Seat:
    def __init__(self, socket):
        self.socket, self.view, self.seq = socket, {}, 0

    async def receive(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "view":
            self.view, self.seq = message["view"], message["seq"]
        elif message["type"] == "frame":
            self.view, self.seq = patched(self.view, message["patch"]), message["seq"]
        return message

    async def request(self, **message):
        message["id"] = secrets.token_hex(8)
        await self.socket.send(json.dumps(message))
        while (reply := await self.receive()).get("id") != message["id"]:
            pass
        return reply

    async def try_a_move(self):
        prompt, seq = self.view["prompt"], self.seq
        options = prompt.get("options", [])
        if prompt.get("pieces") and (not options or random.random() < 0.7):
            answer = await self.request(type="query", ask="options", piece=random.choice(prompt["pieces"]))
            options = answer.get("options", [])
        if options := [option for option in options if not option.get("current")]:
            option = random.choice(options)
            command = dict(option["command"])
            for wanted in option.get("inputs", []):
                if not wanted.get("optional"):
                    command[wanted["field"]] = any_value(wanted, self.view["table"])
            if (await self.request(type="query", ask="preview", command=command))["type"] == "answer":
                await self.request(type="command", seq=seq, **command)


async def play(game_url, token):
    async with websockets.connect(game_url.replace("http", "ws", 1) + "/ws", max_size=None) as socket:
        await socket.send(json.dumps({"type": "hello", "protocol": 1, "token": token}))
        seat = Seat(socket)
        while "outcome" not in seat.view:
            await (seat.try_a_move() if "prompt" in seat.view else seat.receive())
        print(seat.view["outcome"]["text"])


def main():
    link = urlsplit(sys.argv[1] if len(sys.argv) == 2 else "")
    if not link.fragment.startswith("invite="):
        sys.exit(__doc__)
    game_url = f"{link.scheme}://{link.netloc}/api/v1/games/{link.path.split('/')[-1]}"
    try:
        asyncio.run(play(game_url, claim(game_url, link.fragment.removeprefix("invite="))))
    except (OSError, websockets.ConnectionClosed) as fault:
        sys.exit(f"The server cannot be reached: {fault}")


if __name__ == "__main__":
    main()
