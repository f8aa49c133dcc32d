"""Stands in for a later release: a proxy that gives the real server's answers new names and fields."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import httpx

NEW = "later_"
NEW_FIELD = "added_later"
# The fields of answers that may gain values, and the objects whose keys are data.
OPEN_FIELDS = {"board", "name", "kind", "limit", "code", "expected"}
MAPS = {"figures", "weights"}


def newer(value: Any, field: str = "") -> Any:
    if isinstance(value, list):
        return [newer(item, field) for item in value]
    if isinstance(value, dict) and field in MAPS:
        return {NEW + key: item for key, item in value.items()}
    if isinstance(value, dict):
        renamed = {"notation": NEW + value["notation"]} if field == "legal_as" else {}
        return {key: newer(item, key) for key, item in value.items()} | renamed | {NEW_FIELD: {"a": [1]}}
    return NEW + value if isinstance(value, str) and field in OPEN_FIELDS else value


def older(value: Any) -> Any:
    """Undoes `newer`, since a later release reads what it writes."""
    if isinstance(value, list):
        return [older(item) for item in value]
    if isinstance(value, dict):
        return {key: older(item) for key, item in value.items() if key != NEW_FIELD}
    return value.removeprefix(NEW) if isinstance(value, str) else value


@contextmanager
def newer_server(real_url: str) -> Iterator[str]:
    """Serves on a free loopback port, and gives its URL."""
    real = httpx.Client(base_url=real_url, trust_env=False)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.relay(real.get(self.path.replace(NEW, "")))

        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.relay(real.post(self.path, json=older(body)))

        def relay(self, reply: httpx.Response) -> None:
            self.send_response(reply.status_code)
            self.send_header("Content-Type", reply.headers["Content-Type"])
            self.end_headers()
            is_json = reply.headers["Content-Type"].endswith("json")
            self.wfile.write(json.dumps(newer(reply.json())).encode() if is_json else reply.content)

        def log_message(self, *_: Any) -> None:
            pass

    with real, ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
