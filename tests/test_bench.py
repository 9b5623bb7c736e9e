import re
import subprocess
import sys

from tests.support.server import ROOT


def test_the_benchmark_still_plays_legal_games_and_reports():
    """Only that it runs: no figure from so short a run means anything."""
    command = [sys.executable, "-m", "bench.speed", "--only", "busy", "churn", "--scale", "0.02"]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    assert re.search(r"CPU per ask.*floor.*x\n(.*\n)+.* asks, 0 errors", output)
    assert "memory at the end" in output
