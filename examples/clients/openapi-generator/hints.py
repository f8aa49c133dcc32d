"""Wins both games by hints, and meets a warning and an error: PYTHONPATH=generated/python python hints.py URL"""

import sys

import openapi_client as api


def play_tower(tower: api.TowerApi) -> None:
    columns, won = tower.tower_deal(seed="day-359", difficulty=api.Difficulty.EASY).columns, False
    while not won:
        hint = tower.tower_analyze(api.TowerAnalyzeRequest(columns=columns)).options[0].move  # Winners come first.
        after = tower.tower_verify(api.TowerVerifyRequest(columns=columns, moves=[hint]))
        columns, won = after.columns, after.won
    print("Won the Tower.")


def play_peg(peg: api.PegApi) -> None:
    deal = peg.peg_deal(seed="day-359", difficulty="hard")
    position, won = ["My puzzle", *deal.position], False
    while not won:
        analysis = peg.peg_analyze(api.PegAnalyzeRequest(position=position, end=deal.end))
        for warning in analysis.warning_causes or []:
            print("Warning:", warning.kind, warning.text)
        after = peg.peg_verify(api.PegVerifyRequest(position=position, end=deal.end, moves=[analysis.options[0].move]))
        position, won = after.position, after.won
    print("Won peg solitaire.")
    print("Picture:", peg.peg_draw(api.PegDrawRequest(position=position))[:4].decode())
    try:
        peg.peg_solve(api.PegSolveRequest(start="99"))
    except api.ApiException as error:
        cause = api.Problem.model_validate(error.data).cause
        print("Error:", cause and f"{cause.kind} {cause.hole}")


with api.ApiClient(api.Configuration(host=sys.argv[1])) as client:
    play_tower(api.TowerApi(client))
    play_peg(api.PegApi(client))
