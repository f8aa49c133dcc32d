"""Clients made from today's document work with a later release."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from newer_server import NEW, NEW_FIELD, newer_server
from solitaire_client import Client
from solitaire_client import models as m
from solitaire_client.api.peg import peg_boards, peg_deal, peg_solve, peg_verify

EXAMPLES = Path(__file__).parents[2] / "examples/clients"


class NewerServer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.url = cls.enterClassContext(newer_server(os.environ["SOLVER_URL"]))
        cls.client = cls.enterClassContext(Client(base_url=cls.url))

    def solve(self, **fields):
        return peg_solve.sync(client=self.client, body=m.PegSolveRequest(**fields))

    def test_the_hint_loops_win(self):
        tsx = EXAMPLES / "typescript/node_modules/.bin/tsx"
        for game in "tower", "peg":
            for runner, loop in (sys.executable, f"python/{game}_hints.py"), (tsx, f"typescript/{game}-hints.ts"):
                with self.subTest(loop):
                    output = subprocess.check_output([runner, EXAMPLES / loop, self.url], text=True, timeout=60)
                    self.assertEqual(output.splitlines()[-1], "Won.")

    def test_a_new_reason_limit_and_field(self):
        answer = self.solve(board="square9", start="e5", node_limit=10)
        self.assertEqual([answer.reason.kind, answer.limit], [NEW + "node_limit"] * 2)
        self.assertIn(NEW_FIELD, answer)

    def test_a_new_board_and_figure(self):
        board = peg_boards.sync(client=self.client).boards[0]
        self.assertEqual(peg_deal.sync(client=self.client, board=board.name).board, NEW + "english")
        self.assertIn(NEW + "cross", board.figures)
        self.assertEqual(self.solve(board=board.name, figure=NEW + "cross").status, "solvable")

    def test_a_new_error_code_and_cause(self):
        problem = self.solve(position=["xx.", "x?."], symbols=m.SymbolsInput(peg="x", hole="."))
        self.assertTrue(problem.code.startswith(NEW))
        self.assertEqual(problem.cause.kind, NEW + "unknown_symbol")
        self.assertEqual(problem.cause.places[0].row, 2)

    def test_a_new_warning(self):
        self.assertEqual(self.solve(position=["My puzzle", "xx.", "..."]).warning_causes[0].kind, NEW + "skipped_text")

    def test_a_new_expected_type(self):
        cause = m.ErrorCause.from_dict({"kind": "wrong_type", "field": "a", "given": "b", "expected": NEW})
        self.assertEqual(cause.expected, NEW)

    def test_a_new_notation_in_which_a_line_is_legal(self):
        body = m.PegVerifyRequest(start="d4", notation="numbered", origin=0, moves=[m.PegMove("5", "10", "17")])
        answer = peg_verify.sync(client=self.client, body=body)
        self.assertIn(NEW + "numbered", [it.notation for it in answer.error.legal_as])
