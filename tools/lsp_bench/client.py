"""As much of an LSP client as a benchmark needs."""

import json
import subprocess
from pathlib import Path
from typing import Any


class ServerError(Exception):
    pass


class Client:
    """Starts a server, and keeps the text of each file that it opens there."""

    def __init__(self, command: list[str], root: Path) -> None:
        self.process = subprocess.Popen(
            command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self.process.stdin and self.process.stdout
        self.to_server = self.process.stdin
        self.from_server = self.process.stdout
        self.counter = 0
        folders = [{"uri": root.as_uri(), "name": root.name}]
        self.request("initialize", {"capabilities": {}, "workspaceFolders": folders})
        self.notify("initialized", {})

    def open(self, file: Path, text: str) -> None:
        item = {"uri": file.as_uri(), "languageId": "sql", "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def change(self, file: Path, text: str) -> None:
        self.counter += 1
        document = {"uri": file.as_uri(), "version": self.counter}
        changes = [{"text": text}]
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def preview(self, file: Path, mode: str = "compiled") -> str:
        params = {"textDocument": {"uri": file.as_uri()}, "mode": mode}
        answer = self.request("macroc/preview", params)
        if answer["stale"]:
            raise ServerError(f"{file} does not compile: {answer['diagnostics'][0]['message']}")
        return str(answer["sql"])

    def close(self) -> None:
        self.request("shutdown", None)
        self.notify("exit", None)
        self.process.wait()

    def notify(self, method: str, params: object) -> None:
        self.send({"method": method, "params": params})

    def request(self, method: str, params: object) -> Any:
        self.counter += 1
        self.send({"id": self.counter, "method": method, "params": params})
        while "method" in (message := self.receive()):
            pass
        if "error" in message:
            raise ServerError(f"{method}: {message['error']['message']}")
        return message["result"]

    def send(self, message: dict[str, object]) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.to_server.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.to_server.flush()

    def receive(self) -> Any:
        length = None
        while line := self.from_server.readline().strip():
            if line.startswith(b"Content-Length:"):
                length = int(line.split(b":")[1])
        if length is None:
            raise ServerError("the server has stopped")
        return json.loads(self.from_server.read(length))
