"""Images made of Debian's packages, for a guest that cannot pull the ones that we name."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, run

from container.debian import CACHE, debian_root
from container.machine import Machine
from container.sources import file_of_release

PACKAGES = ["python3", "python3-venv", "caddy", "nginx", "valkey-server"]
ROOT_IMAGE = "stand-in-root"
WHEELS = CACHE / "wheels"
PINS = ("requirements/build.txt", "requirements/run.txt")

# For each image: Debian's package of the same program, and what makes it act the same.
STAND_INS = {
    "python:3.13-slim": (
        "python3",
        "COPY . /wheels\nENV PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels",
    ),
    "caddy:2-alpine": (
        "caddy",
        'ENV XDG_DATA_HOME=/data\nCMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]',
    ),
    "nginx:1.28-alpine": ("nginx", 'STOPSIGNAL SIGQUIT\nCMD ["nginx", "-g", "daemon off;"]'),
    "valkey/valkey:9-alpine": (
        "valkey-server",
        # Valkey's own image is built with protected mode off.
        'WORKDIR /data\nENTRYPOINT ["sh", "-c", "exec \\"$@\\" --protected-mode no", "sh"]',
    ),
}


def install_stand_ins(guest: Machine) -> None:
    """Make them, unless the guest has them from the same recipes and pins."""
    pins = [(ROOT / path).read_text() for path in PINS] + [file_of_release(p) for p in PINS]
    stamp = f"/var/lib/stand-ins-{hashlib.sha256(repr((STAND_INS, pins)).encode()).hexdigest()}"
    if not guest.attempt(f"test -e {stamp}")[0]:
        return
    if guest.attempt(f"docker image inspect {ROOT_IMAGE}")[0]:
        root = debian_root("stand-in", PACKAGES)
        unused = [
            f"--exclude=./{path}" for path in ("usr/share/doc", "usr/share/locale", "var/lib/apt")
        ]
        guest.run(f"docker import - {ROOT_IMAGE}", _tar(root, *unused))
    for text in set(pins):
        _download_wheels(text)
    guest.run("rm -rf /wheels /var/lib/stand-ins-*; mkdir /wheels; tar -x -C /wheels", _tar(WHEELS))
    for name, (_, recipe) in STAND_INS.items():
        guest.run(f"docker build -t {name} -f - /wheels", f"FROM {ROOT_IMAGE}\n{recipe}".encode())
    guest.run(f"sync; touch {stamp}")


def describe_stand_ins() -> list[str]:
    query = ["dpkg-query", f"--root={CACHE / 'stand-in'}", "--show", "--showformat=${Version}"]
    return [
        f"{name} was a stand-in, made of Debian's {package} "
        + subprocess.check_output([*query, package], text=True)
        for name, (package, _) in STAND_INS.items()
    ]


def _tar(folder: Path, *options: str) -> bytes:
    return subprocess.check_output(["tar", "-c", *options, "-C", folder, "."])


def _download_wheels(pins: str) -> None:
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 42))]
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(pins)
        file.flush()
        run(
            *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", WHEELS),
            *("--only-binary", ":all:", "--python-version", "3.13", "--requirement", file.name),
            *(f"--platform={platform}_x86_64" for platform in platforms),
        )
