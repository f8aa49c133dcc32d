"""Plays a Tower deal to the end, asking for a hint before every move: python tower_hints.py URL"""

import sys

from answers import expect
from solitaire_client import Client
from solitaire_client.api.tower import tower_analyze, tower_deal, tower_verify
from solitaire_client.models import TowerAnalyzeRequest, TowerVerifyRequest


def play(client: Client) -> None:
    columns = expect(tower_deal.sync(client=client, seed="day-359", difficulty="hard")).columns
    won = False
    while not won:
        analysis = expect(tower_analyze.sync(client=client, body=TowerAnalyzeRequest(columns=columns)))
        if analysis.status != "solvable":
            raise SystemExit(f"No hint: the layout is {analysis.status}.")
        hint = analysis.options[0].move  # Winners come first.
        print("Take", " and ".join(str(pick.tile) for pick in hint.tiles))

        after = expect(tower_verify.sync(client=client, body=TowerVerifyRequest(columns=columns, moves=[hint])))
        columns, won = after.columns, after.won
    print("Won.")


if __name__ == "__main__":
    play(Client(base_url=sys.argv[1]))
