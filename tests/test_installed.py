"""Installed away from the checkout, the package still serves the whole game."""

import re
import shutil
import subprocess
import sys
import venv

import pytest

from gofish.assets.files import Assets
from tests.support.client import Client, http, open_table
from tests.support.server import ROOT


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def source(tmp_path):
    """A git repository of the working tree, as a clone of it would be."""
    copy = tmp_path / "source"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
        run("git", *step, cwd=copy)
    return copy


def from_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", source.parent / "dist", source)
    return next((source.parent / "dist").glob("*.whl"))


def from_git_url(source):
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[from_wheel, from_git_url])
def installed(request, source, tmp_path):
    """The `gofish` command in a new environment, with its dependencies resolved by pip."""
    venv.create(tmp_path / "env")
    pins = tmp_path / "pins.txt"
    pins.write_text(
        "\n".join(re.findall(r"^\S+==\S+", (ROOT / "requirements/run.txt").read_text(), re.M))
    )
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python"]
    run(*pip, "install", "-q", "--no-compile", "--constraint", pins, request.param(source))
    shutil.rmtree(source)
    return tmp_path / "env/bin/gofish"


async def test_gofish_serve_has_every_file_of_the_client_and_plays_a_game(installed, start_server):
    url = start_server(command=[installed]).url
    client = Assets(ROOT / "client")
    assert f"assets/{client.version}/js/main.js" in (await http.get(url)).text
    served = await http.get(f"{url}/assets/{client.version}/js/main.js")
    assert served.content == client.files["js/main.js"].plain
    assert (await (await Client.enter(url, await open_table(url, level="hard"))).play())["result"]
