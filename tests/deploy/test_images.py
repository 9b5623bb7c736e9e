"""What can be told of the images without building them, which scripts/check_container.py does."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT, environment, free_port

IMAGE = (ROOT / "Dockerfile").read_text()


def test_the_image_named_for_railway_is_the_usual_one_without_its_volume():
    manual = (ROOT / "docs/deployment.md").read_text()
    [path] = re.findall(r"`RAILWAY_DOCKERFILE_PATH=(.+?)`", manual)
    hosted = (ROOT / path).read_text()
    assert IMAGE[: IMAGE.index("USER ")] in hosted
    assert [bool(re.search("^VOLUME", text, re.M)) for text in (IMAGE, hosted)] == [True, False]


@pytest.mark.parametrize(
    ("ours", "usual", "passes"),
    [("tcp://10.96.0.7:80", "{up}", True), ('"{up}"\r', "{down}", True), ("{down}", "{up}", False)],
)
def test_the_health_check_finds_the_port_as_the_server_does(server, ours, usual, passes):
    _, *check = json.loads(re.search(r"HEALTHCHECK .*\n +CMD (.*)", IMAGE)[1])
    ports = {"up": server.port, "down": free_port()}
    env = environment(port=ours.format(**ports)) | {"PORT": usual.format(**ports)}
    assert (subprocess.call([sys.executable, *check], env=env) == 0) == passes
