import os
import re
import subprocess
import sys
from pathlib import Path

import pytest


def test_the_manuals_examples_run(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", Path("python.md").read_text("utf-8"), re.DOTALL)
    # A cluster's workers import the script that starts them.
    lines = "".join(blocks).replace("\n", "\n    ")
    (tmp_path / "manual.py").write_text(f"if __name__ == '__main__':\n    {lines}", "utf-8")
    assert len(blocks) >= 4
    subprocess.run([sys.executable, "manual.py"], cwd=tmp_path, check=True)


@pytest.mark.skipif("BOSSFORGE_TRAINS" not in os.environ, reason="`check --release` trains")
@pytest.mark.parametrize("subject", [("match", "orc"), ("souls", "soldier")], ids=lambda it: it[1])
def test_a_trained_policy_beats_random(subject, tmp_path):
    replay = tmp_path / "learned.replay"
    command = [sys.executable, "examples/train.py", *subject, "--record", replay]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rates = {name: float(rate) for name, rate in re.findall(r"(\w+) +([\d.]+)%", printed)}
    assert rates["learned"] > rates["random"] + 10, printed
    subprocess.run([os.environ["BOSSFORGE"], "replay", replay, "--verify"], check=True)
