"""Only type-checked, never run. An ignored error that does not occur is an error."""

from solitaire_client import Client
from solitaire_client import models as m
from solitaire_client.api.peg import peg_deal, peg_draw
from solitaire_client.api.tower import tower_deal


def tower_answers_fit_requests(
    client: Client,
    deal: m.TowerDealAnswer,
    solved: m.TowerSolveAnswer,
    best: m.TowerBest,
    option: m.TowerOption,
    verified: m.TowerVerifyAnswer,
) -> None:
    for columns in deal.columns, solved.columns, verified.columns:
        m.TowerSolveRequest(columns=columns)
        m.TowerAnalyzeRequest(columns=columns)
    for moves in solved.moves, best.moves, [option.move]:
        m.TowerVerifyRequest(columns=solved.columns, moves=moves)
        m.TowerDrawRequest(columns=solved.columns, moves=moves)
    if deal.difficulty is not None:
        tower_deal.sync(client=client, seed=deal.seed, difficulty=deal.difficulty)


def peg_answers_fit_requests(
    deal: m.PegDealAnswer, solved: m.PegSolveAnswer, best: m.PegBest, option: m.PegOption, verified: m.PegVerifyAnswer
) -> None:
    for it in deal, solved, verified:
        m.PegSolveRequest(board=it.board, position=it.position, end=it.end)
        m.PegSolveRequest(lattice=it.lattice, notation=it.notation, origin=it.origin)
        m.PegAnalyzeRequest(board=it.board, position=it.position, end=it.end)
        m.PegAnalyzeRequest(lattice=it.lattice, notation=it.notation, origin=it.origin)
    m.PegAnalyzeRequest(seed=deal.seed, goal=verified.goal, reach=verified.reach)
    for moves in solved.moves, best.moves, [option.move]:
        m.PegVerifyRequest(position=solved.position, moves=moves)
        m.PegDrawRequest(position=solved.position, moves=moves)


def names_fit_requests(client: Client, deal: m.PegDealAnswer, named: m.PegBoard) -> None:
    peg_deal.sync(client=client, seed=deal.seed, board=deal.board, end=deal.end, difficulty=deal.difficulty)
    peg_deal.sync(client=client, notation=deal.notation, origin=deal.origin, lattice=deal.lattice, unique=deal.unique)
    peg_deal.sync(client=client, board=named.name, lattice=named.lattice, difficulty="any")
    for figure, rows in named.figures.additional_properties.items():
        m.PegSolveRequest(board=named.name, figure=figure, goal=rows)


def lists_can_be_written_by_hand() -> None:
    m.TowerVerifyRequest(rows=["1-0 1-1"], moves=[])
    m.TowerVerifyRequest(columns=[[[1, 0]], [[1, 1]]], moves=[])
    m.PegVerifyRequest(pegs=["d2"], empty=["44"], reach=["4,4"], start="44")
    m.PegVerifyRequest(position=["xx."], goal=["..x"], moves=[m.PegMove(from_="a1", over="b1", to="c1")])


def a_picture_is_text(client: Client) -> str | m.Problem | None:
    return peg_draw.sync(client=client, body=m.PegDrawRequest(figure="cross"))


def mistakes_are_caught(client: Client) -> None:
    tower_deal.sync(client=client, difficulty="hardd")  # type: ignore[arg-type]
    tower_deal.sync(client=client, difficulty="any")  # type: ignore[arg-type]
    peg_deal.sync(client=client, difficulty="hardd")  # type: ignore[arg-type]
    peg_deal.sync(client=client, notation="algebra")  # type: ignore[arg-type]
    m.PegSolveRequest(notation="algebra")  # type: ignore[arg-type]
    m.PegAnalyzeRequest(lattice="triangle")  # type: ignore[arg-type]
    m.TowerPick(tile=[1, 0], column=1, end="upper")  # type: ignore[arg-type]
