"""deploy/alerts.yaml, run by promtool on the names that a real server gives."""

import re
import subprocess

import yaml

from tests.support.client import http
from tests.support.server import ROOT

RULES = ROOT / "deploy/alerts.yaml"
LAG = "gofish_event_loop_lag_seconds_bucket"
# For each alert and series: its values for half an hour when all is well, and when it is not.
CASES = {
    "GoFishDown": {'up{job="gofish"}': ("1x30", "0x30")},
    "GoFishTablesStalled": {"gofish_stalled_tables": ("0x29 3", "3x30")},
    "GoFishReplicaMissing": {"gofish_missing_replicas": ("0x29 1", "1x30")},
    "GoFishRefusingPlay": {'gofish_refusals_total{code="unavailable"}': ("0x27 4x2", "0+5x30")},
    "GoFishOverloaded": {
        f'{LAG}{{le="0.25"}}': ("0+240x30", "0+100x30"),
        f'{LAG}{{le="1"}}': ("0+240x30", "0+240x30"),
        f'{LAG}{{le="+Inf"}}': ("0+240x30", "0+240x30"),
    },
    "GoFishBackupFailed": {"gofish_backup_failures_total": ("2x30", "0x20 1x9")},
}


def trial(alert, is_bad):
    series = [{"series": name, "values": both[is_bad]} for name, both in CASES[alert].items()]
    firing = f'count(ALERTS{{alertname="{alert}", alertstate="firing"}})'
    expected = [{"labels": "{}", "value": 1}] * is_bad
    check = {"expr": firing, "eval_time": "30m", "exp_samples": expected}
    return {"interval": "1m", "input_series": series, "promql_expr_test": [check]}


def test_each_alert_fires_in_trouble_and_only_then(tmp_path):
    assert re.findall(r"alert: (\w+)", RULES.read_text()) == list(CASES)
    trials = [trial(alert, is_bad) for alert in CASES for is_bad in (False, True)]
    file = tmp_path / "trials.yaml"
    file.write_text(yaml.safe_dump({"rule_files": [str(RULES)], "tests": trials}))
    subprocess.run(["promtool", "check", "rules", RULES], check=True)
    subprocess.run(["promtool", "test", "rules", file], check=True)


async def test_a_new_server_has_every_series_that_the_rules_read(start_server):
    served = (await http.get(f"{start_server(metrics='on').url}/metrics")).text
    names = set(re.findall(r"^gofish_\w+", served, re.MULTILINE))
    assert set(re.findall(r"gofish_\w+", RULES.read_text())) <= names
