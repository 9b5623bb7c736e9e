"""deploy/kubernetes.yaml, as far as it can be tried without a cluster."""

import pytest
import yaml
from kubernetes_validate import ValidationError, validate

from tests.support.client import eventually, http
from tests.support.server import ROOT

OLDEST = "1.30"


@pytest.fixture
def objects():
    text = (ROOT / "deploy/kubernetes.yaml").read_text()
    return {one["kind"]: one for one in yaml.safe_load_all(text)}


def test_it_fits_the_apis_schema_in_which_a_misspelt_field_does_not(objects):
    for one in objects.values():
        validate(one, OLDEST, strict=True)
    objects["Deployment"]["spec"]["template"]["spec"]["securityContext"]["fsgroup"] = 1
    with pytest.raises(ValidationError):
        validate(objects["Deployment"], OLDEST, strict=True)


def test_an_upgrade_never_starts_a_second_server_on_the_locked_file(objects):
    spec = objects["Deployment"]["spec"]
    assert (spec["replicas"], spec["strategy"]) == (1, {"type": "Recreate"})


async def test_a_server_with_its_settings_passes_its_probes_and_backs_up(
    objects, start_server, tmp_path
):
    async def copies():
        return list(tmp_path.glob("backups/scheduled-*.db"))

    pod = objects["Deployment"]["spec"]["template"]["spec"]
    [container] = pod["containers"]
    settings = {
        one["name"].removeprefix("GOFISH_"): one["value"].replace("/data", str(tmp_path))
        for one in container["env"]
    }
    server = start_server(log_level="warning", **settings)
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        assert (await http.get(server.url + container[probe]["httpGet"]["path"])).status_code == 200
    await eventually(copies)
    assert server.log == ""
    image = (ROOT / "Dockerfile").read_text()
    assert (
        f"USER {pod['securityContext']['runAsUser']}:{pod['securityContext']['fsGroup']}" in image
    )
    assert f"EXPOSE {container['ports'][0]['containerPort']}" in image
