"""Two stand-ins for a user's Ollama: a real one with tiny models, and one that follows a script."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

CHAT, EMBEDDING = "precg-test-chat", "precg-test-embedding"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
CHATML = """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
MODELS = {
    CHAT: (
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        f'TEMPLATE """{CHATML}"""\nPARAMETER stop <|im_end|>\n',
    ),
    EMBEDDING: (MINILM, ""),
}


def unused_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


@contextmanager
def real_ollama(folder):
    import ollama
    from huggingface_hub import snapshot_download

    program = shutil.which("ollama")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("ollama is not on PATH")
    host = unused_address()
    settings = {"OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1", "HOME": str(folder)}
    options = {
        "env": os.environ | settings,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    with subprocess.Popen([program, "serve"], **options) as server:
        try:
            for _ in range(600):
                try:
                    ollama.Client(host).list()
                    break
                except ConnectionError:
                    time.sleep(0.1)
            for name, (source, lines) in MODELS.items():
                wanted = ["*.json", "*.txt", "model.safetensors"]
                files = snapshot_download(
                    source, allow_patterns=wanted, ignore_patterns=["*_results.json"]
                )
                shutil.copytree(
                    files, folder / name, ignore=shutil.ignore_patterns("onnx", "*.bin")
                )
                (folder / name / "Modelfile").write_text(f"FROM .\n{lines}")
                subprocess.run([program, "create", name], cwd=folder / name, check=True, **options)
            yield host
        finally:
            server.terminate()


class Script(ThreadingHTTPServer):
    """`reply` takes the last message and gives text, an HTTP status, or (text, why it ended)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.requests = []
        self.reply = None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        super().__exit__(*exception)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        reply = self.server.reply(request["messages"][-1]["content"])
        if isinstance(reply, int):
            status, body = reply, {"error": "scripted"}
        else:
            text, ending = reply if isinstance(reply, tuple) else (reply, "stop")
            message = {"role": "assistant", "content": text}
            status, body = 200, {"message": message, "done": True, "done_reason": ending}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")

    def log_message(self, *arguments):
        pass


def graph(*edges, nodes=()):
    """A reply. Each edge is (head, its type, relation, tail, its type)."""
    keys = ("source_node_id", "source_node_type", "type", "target_node_id", "target_node_type")
    relationships = [dict(zip(keys, edge, strict=True)) for edge in edges]
    return json.dumps({"nodes": list(nodes), "relationships": relationships})
