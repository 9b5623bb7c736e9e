#!/bin/sh
# Rewrite requirements/ from pyproject.toml. Needs uv; add --upgrade to move to newer versions.
set -eu
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate "$@"; }
pin pyproject.toml --extra redis -o requirements/run.txt "$@"
pin --group build -c requirements/run.txt -o requirements/build.txt "$@"
pin --group dev -c requirements/run.txt -c requirements/build.txt -o requirements/dev.txt "$@"
