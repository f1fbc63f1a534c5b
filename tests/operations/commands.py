"""Running the `ludo` command, and reading what a server says."""

import json
import re
import subprocess

import httpx

from tests.support.processes import BIN, environment


def ludo(*arguments, data, input=None, fails=False, **variables):
    """Returns the output; with `fails`, the error, which must be no traceback."""
    done = subprocess.run(
        [BIN / "ludo", *map(str, arguments)],
        env=environment(LUDO_DATA_DIR=data, **variables),
        input=input,
        capture_output=True,
        timeout=120,
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    assert bool(done.returncode) == fails, done.stderr.decode()
    return done.stderr.decode() if fails else done.stdout


def get(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.get(server.url + path, headers=headers, verify=False, trust_env=False, timeout=60)


def metrics(server):
    token = server.environment["LUDO_METRICS_TOKEN"]
    lines = get(server, "/metrics", authorization=f"Bearer {token}").text.splitlines()
    samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
    return {name: float(value) for name, _, value in samples}


def logged(server, **fields):
    entries = map(json.loads, re.findall(r'^\{"time".*\}$', server.output(), re.MULTILINE))
    return [entry for entry in entries if fields.items() <= entry.items()]
