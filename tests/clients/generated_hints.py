"""The hint loops over OpenAPI Generator's clients. .ci/generator builds them, and runs this in their folder."""

import os
import subprocess
import sys
import unittest

from newer_server import NEW, newer_server


class GeneratedHints(unittest.TestCase):
    def play(self, url, prefix=""):
        expected = [
            "Won the Tower.",
            f"Warning: {prefix}skipped_text My puzzle",
            "Won peg solitaire.",
            "Picture: <svg",
            f"Error: {prefix}no_such_hole 99",
        ]
        for command in [sys.executable, "hints.py"], [os.environ["GO_HINTS"]], ["java", "Hints"]:
            with self.subTest(command):
                output = subprocess.check_output([*command, url], text=True, timeout=300)
                self.assertEqual(output.splitlines(), expected)

    def test_with_this_release(self):
        self.play(os.environ["SOLVER_URL"])

    def test_with_a_later_release(self):
        with newer_server(os.environ["SOLVER_URL"]) as url:
            self.play(url, NEW)
