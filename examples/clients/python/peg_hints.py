"""Plays a peg puzzle to the end, asking for a hint before every jump.

    pip install -r requirements.txt
    openapi-python-client generate --path ../../../openapi.yaml --config generator.yaml --meta none \\
        --output-path solitaire_client
    python peg_hints.py URL
"""

import sys

from answers import expect
from solitaire_client import Client
from solitaire_client.api.peg import peg_analyze, peg_deal, peg_verify
from solitaire_client.models import PegAnalyzeRequest, PegVerifyRequest


def play(client: Client) -> None:
    deal = expect(peg_deal.sync(client=client, seed="day-359", difficulty="hard"))
    board, notation, end, position = deal.board, deal.notation, deal.end, deal.position
    print(*position, f"Leave one peg on {end}.", sep="\n")
    won = False
    while not won:
        question = PegAnalyzeRequest(board=board, notation=notation, end=end, position=position)
        analysis = expect(peg_analyze.sync(client=client, body=question))
        if analysis.status != "solvable":
            raise SystemExit(f"No hint: the position is {analysis.status}.")
        hint = analysis.options[0].move  # Winners come first.
        print(f"Jump from {hint.from_} to {hint.to}")

        jump = PegVerifyRequest(board=board, notation=notation, end=end, position=position, moves=[hint])
        after = expect(peg_verify.sync(client=client, body=jump))
        position, won = after.position, after.won
    print("Won.")


if __name__ == "__main__":
    play(Client(base_url=sys.argv[1]))
