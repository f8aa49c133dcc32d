"""The generated Python client loses nothing of a request or an answer."""

import importlib
import json
import os
import pkgutil
import unittest
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from solitaire_client import Client, models

ROOT = Path(__file__).parents[2]
DOCUMENT = YAML(typ="safe").load(ROOT / "openapi.yaml")
SCHEMAS = DOCUMENT["components"]["schemas"]
OPERATIONS = {f"{verb.upper()} {path}": it for path, item in DOCUMENT["paths"].items() for verb, it in item.items()}


def name_of(reference):
    return reference["$ref"].split("/")[-1]


def lines(path):
    return [json.loads(line) for line in (ROOT / path).read_text(encoding="utf-8").split("\n") if line]


def recorded(is_accepted):
    """The requests of the released API's recording that it accepted, or those that it refused."""
    return [it for it in lines("tests/released/1.0.0/routes.jsonl") if (it["answer"]["http"] == "200") == is_accepted]


def is_plain(send, body):
    """Whether a body has none of the other spellings, which a generated client cannot hold."""
    schema = OPERATIONS[send.split("?")[0]]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(DOCUMENT | schema).is_valid(body)


def accepted_requests():
    for it in recorded(is_accepted=True):
        body = json.loads(it["body"].encode()) if it.get("body") else None
        if body is None or is_plain(it["send"], body):
            yield it["send"], body
    for it in lines("tests/clients/requests.jsonl"):
        yield it["send"], it.get("body")
    for route, operation in OPERATIONS.items():
        if "requestBody" in operation:
            for example in operation["requestBody"]["content"]["application/json"]["examples"].values():
                yield route, example["value"]


def sample(schema):
    """A value of this schema, with every field that it may have."""
    if "$ref" in schema:
        return sample(SCHEMAS[name_of(schema)])
    if "allOf" in schema:
        return {name: value for part in schema["allOf"] for name, value in sample(part).items()}
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return sample(choices[0])
    if "properties" in schema:
        return {name: sample(field) for name, field in schema["properties"].items()}
    if "items" in schema:
        return [sample(schema["items"])] * 2
    if schema.get("type") == "object":
        return {"key": sample(schema["additionalProperties"])}
    return schema["enum"][0] if "enum" in schema else {"integer": 1, "number": 0.5}.get(str(schema.get("type")), "a")


class RoundTrip(unittest.TestCase):
    def setUp(self):
        self.client = self.enterContext(Client(base_url=os.environ["SOLVER_URL"], raise_on_unexpected_status=True))

    def call(self, send, body=None):
        """Sends a request through the generated function, and checks both directions."""
        verb, target = send.split(" ", 1)
        url = urlsplit(target)
        operation = OPERATIONS[f"{verb} {url.path}"]
        function = importlib.import_module(f"solitaire_client.api.{operation['tags'][0]}.{operation['operationId']}")
        arguments = dict(parse_qsl(url.query, keep_blank_values=True))
        if body is not None:
            model = getattr(models, name_of(operation["requestBody"]["content"]["application/json"]["schema"]))
            arguments["body"] = model.from_dict(body)
            self.assertEqual(arguments["body"].to_dict(), body)
        reply = function.sync_detailed(client=self.client, **arguments)
        if isinstance(reply.parsed, str):
            self.assertEqual(reply.parsed, reply.content.decode())
        else:
            self.assertEqual(reply.parsed.to_dict(), json.loads(reply.content))
        return reply

    def test_every_model_imports_and_keeps_all_its_fields(self):
        for module in pkgutil.iter_modules(models.__path__):
            importlib.import_module(f"{models.__name__}.{module.name}")
        objects = {name: it for name, it in SCHEMAS.items() if "properties" in it or "allOf" in it}
        self.assertGreater(len(objects), 50)
        for name, schema in objects.items():
            with self.subTest(name):
                self.assertEqual(getattr(models, name).from_dict(sample(schema)).to_dict(), sample(schema))

    def test_accepted_requests_on_every_route(self):
        routes = set()
        for send, body in accepted_requests():
            with self.subTest(send=send, body=body):
                self.assertEqual(self.call(send, body).status_code, 200)
                routes.add(send.split("?")[0])
        self.assertEqual(routes, set(OPERATIONS))

    def test_whole_answers_are_bodies(self):
        for game in "tower", "peg":
            deal = self.call(f"GET /{game}/deal?seed=1&difficulty=easy").parsed.to_dict()
            solved = self.call(f"POST /{game}/solve", deal).parsed.to_dict()
            verified = self.call(f"POST /{game}/verify", solved).parsed.to_dict()
            self.assertTrue(verified["won"])
            self.assertIn("<svg", self.call(f"POST /{game}/draw", solved).parsed)
            self.assertEqual(self.call(f"POST /{game}/analyze", verified).parsed.status, "solvable")

    def test_a_refusal_has_every_value_of_its_cause_as_a_field(self):
        self.assertEqual(self.call("POST /peg/draw", {}).parsed.cause.kind, "no_position")
        kinds = set()
        with httpx.Client(base_url=os.environ["SOLVER_URL"]) as plain:
            for it in recorded(is_accepted=False):
                answer = plain.request(*it["send"].split(" ", 1), content=it.get("body")).json()
                if "cause" not in answer:
                    continue
                with self.subTest(answer):
                    problem = models.Problem.from_dict(answer)
                    self.assertEqual(problem.to_dict(), answer)
                    kind = answer["cause"]["kind"]
                    self.assertEqual(problem.cause.additional_keys, [])
                    self.assertIn(f"**{kind}**", SCHEMAS["ErrorCause"]["description"])
                    kinds.add(kind)
        self.assertGreater(len(kinds), 40)
