"""The client guide's first commands, as written, outside the checkout."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.processes import ROOT


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_the_example_compiles_strictly_signs_in_and_plays_a_game_to_its_end(server, live, tmp_path):
    script = re.search(r"```sh\n(.*?)\n```", (ROOT / "docs/clients.md").read_text(), re.S)[1]
    script = script.replace("http://127.0.0.1:8000", server.url)
    again = f"{script}\n{script.splitlines()[-1]}"  # The first run signs up, and the second in.
    variables = os.environ | {"LUDO_SOURCE": str(ROOT)}
    printed = subprocess.check_output(["sh", "-ec", again], cwd=tmp_path, env=variables, text=True)

    assert sorted(re.findall(r"^Place (\d)", printed, re.M)) == ["1", "1", "2", "2"]
    assert len(set(re.findall(r"/g/(\S+)", printed))) == 2
    source = (ROOT / "examples/typescript/play.ts").read_text()
    code = re.sub(r"//.*|/\*\*.*|import .*", "", source)
    assert not re.search(r"\bas\b|\bany\b|[\w\])]!(?!=)", code)
    assert "@ts-" not in source
    assert '"strict": true' in (ROOT / "examples/typescript/tsconfig.json").read_text()
