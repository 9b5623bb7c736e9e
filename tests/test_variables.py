"""Settings, as people type them and as platforms add to them."""

import json
import os
from unittest.mock import patch

import pytest

from gofish.config import env
from gofish.config.settings import Settings, WrongSetting
from tests.support.server import fails_with

# What a pod gets beside Services named gofish, gofish-metrics and gofish-store.
KUBERNETES = {
    f"GOFISH_{service}{name}": value
    for service in ("", "METRICS_", "STORE_")
    for name, value in {
        "SERVICE_HOST": "10.96.0.7",
        "SERVICE_PORT": "80",
        "SERVICE_PORT_HTTP": "80",
        "PORT": "tcp://10.96.0.7:80",
        "PORT_80_TCP": "tcp://10.96.0.7:80",
        "PORT_80_TCP_PROTO": "tcp",
        "PORT_80_TCP_PORT": "80",
        "PORT_80_TCP_ADDR": "10.96.0.7",
    }.items()
}


def load(environment, **flags):
    with patch.dict(os.environ, {"HOME": os.environ["HOME"]} | environment, clear=True):
        settings = env.load(flags)
        env.warn_of_slips()
        return settings


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PORT", "eighty"),
        ("GOFISH_PORT", "70000"),
        ("GOFISH_TAKEOVER_SECONDS", "-1"),
        ("GOFISH_RATE_LIMITS", "sometimes"),
        ("GOFISH_STORE", "postgres://db"),
        ("GOFISH_PUBLIC_URL", "example.org"),
        ("GOFISH_TRUSTED_PROXIES", "nginx"),
        ("GOFISH_PASPHRASE", "misspelt"),
    ],
)
def test_a_wrong_setting_stops_start_up_with_one_line_that_names_it(variable, value):
    assert fails_with("serve", variables={variable: value}).startswith(f"gofish: {variable}: ")


def test_a_flag_beats_gofish_port_which_beats_port():
    both = {"PORT": "1001", "GOFISH_PORT": "1002"}
    ports = load({"PORT": "1001"}).port, load(both).port, load(both, port="1003").port
    assert ports == (1001, 1002, 1003)


def test_what_kubernetes_sets_for_a_service_is_passed_over_in_silence(caplog):
    assert load(KUBERNETES | {"PORT": "1001"}) == Settings(port=1001)
    assert not caplog.records


@pytest.mark.parametrize(
    ("name", "typed", "clean"),
    [
        ("LOG_LEVEL", "DEBUG", "debug"),
        ("LOG_LEVEL", "Warn", "warning"),
        ("SQLITE_SYNC", "NORMAL", "normal"),
        ("TRUSTED_PROXIES", "10.0.0.0/8, ::1,", "10.0.0.0/8,::1"),
        ("TRUSTED_PROXIES", "10.0.0.0/8 ::1", "10.0.0.0/8,::1"),
        ("METRICS", "True\r", "on"),
        ("STORE", '"redis://valkey"\n', "redis://valkey"),
        ("PUBLIC_URL", " 'https://example.org' ", "https://example.org/"),
        ("HOST", "[::]", "::"),
        ("PORT", " ", "8000"),
    ],
)
def test_an_untidy_value_means_what_a_clean_one_does(name, typed, clean):
    assert load({f"GOFISH_{name}": typed}) == Settings(**{name.lower(): clean})


def test_a_passphrase_is_kept_as_it_is_but_an_odd_end_is_pointed_out(caplog):
    assert load({"GOFISH_PASSPHRASE": "sesame\n"}).passphrase.get_secret_value() == "sesame\n"
    assert ("white space" in caplog.text, "sesame" in caplog.text) == (True, False)


def test_every_unknown_name_is_warned_of_with_the_likely_one(start_server):
    server = start_server(password="hunter2", xyz=1)
    assert [json.loads(line)["message"] for line in server.log.splitlines()] == [
        "GOFISH_PASSWORD is no setting, and is ignored; did you mean GOFISH_PASSPHRASE?",
        "GOFISH_XYZ is no setting, and is ignored.",
    ]


@pytest.mark.parametrize("name", [name.upper() for name in Settings.model_fields])
def test_a_name_with_a_letter_missing_stops_start_up(name):
    with pytest.raises(WrongSetting, match="no such setting; did you mean"):
        load({f"GOFISH_{name[:-2]}{name[-1]}": "1"})
