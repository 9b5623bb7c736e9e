"""A Debian guest with a Docker engine, under QEMU's software emulation.

It has no network card. Commands and ports reach it through SSH, over a virtual serial line.
"""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from environment import run
from filelock import FileLock

from container.debian import CACHE, debian_root
from container.machine import Machine

PACKAGES = [
    *("linux-image-cloud-amd64", "kmod", "tini", "openssh-server", "iproute2", "iptables", "curl"),
    *("docker.io", "docker-cli", "docker-compose", "docker-buildx"),
]
DISK = CACHE / "guest.img"
CONSOLE = CACHE / "console.log"
CONTROL = CACHE / "ssh.socket"
PID = CACHE / "qemu.pid"
BOOT_SECONDS = 900
# Hardening that is costly to emulate. At random addresses, each program is translated at each run.
FASTER = "norandmaps mitigations=off init_on_alloc=0 cryptomgr.notests apparmor=0 audit=0"

# Root needs no password, since the serial line is the only way in.
INIT = """#!/bin/sh
export PATH=/usr/sbin:/usr/bin
mount -t cgroup2 none /sys/fs/cgroup
mkdir -p /dev/shm /run/sshd /srv/gofish
ip link set lo up
modprobe virtio_console
passwd --delete root
until [ -e /dev/vport*p1 ]; do sleep 0.2; done
port=$(echo /dev/vport*p1)
/usr/sbin/sshd -i -e -o PermitRootLogin=yes -o PermitEmptyPasswords=yes -o UsePAM=no \\
    -o LoginGraceTime=0 <>"$port" >&0
"""
# Left to start containerd itself, dockerd waits too briefly for an emulated machine. Its flags give
# Debian's Docker 26 the IPv6 rules that are the default from Docker 27.
START_ENGINE = """
start() {
    socket=$1; shift
    setsid "$@" >/var/log/$1.log 2>&1 </dev/null &
    until [ -S $socket ]; do kill -0 $! || { tail /var/log/$1.log; exit 1; }; sleep 1; done
}
mount -o remount,exec /run
start /run/containerd/containerd.sock containerd
start /run/docker.sock dockerd --experimental --ip6tables
docker version
"""


class Guest(Machine):
    def shell(self, script: str) -> list[str]:
        remote = shlex.join(["sh", "-ec", f"cd /srv/gofish\n{script}"])
        return [*self._ssh(), "-o", "ProxyCommand=false", "guest", remote]

    def boot(self, *kernel_options: str) -> None:
        forwards = [f"-L127.0.0.1:{ours}:127.0.0.1:{its}" for its, ours in self.ports.items()]
        options = [
            f"-oProxyCommand={shlex.join(_qemu(kernel_options))}",
            "-oStrictHostKeyChecking=no",
            "-oUserKnownHostsFile=/dev/null",
            "-oExitOnForwardFailure=yes",
            # A command can sit unread on the serial line until more data comes behind it.
            "-oServerAliveInterval=5",
            f"-oServerAliveCountMax={BOOT_SECONDS // 5}",
        ]
        self.connection = subprocess.Popen(
            [*self._ssh(), "-MN", *forwards, *options, "guest"], stdin=subprocess.DEVNULL
        )
        deadline = time.monotonic() + BOOT_SECONDS
        while not CONTROL.exists():
            if self.connection.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"the guest did not boot; see {CONSOLE}")
            time.sleep(0.2)
        self.run(START_ENGINE)

    def cut_power(self) -> None:
        """What the guest has not yet written to its disk is lost."""
        if self.connection.poll() is None:
            os.kill(int(PID.read_text()), signal.SIGKILL)
            self.connection.wait()

    def shut_down(self) -> None:
        if CONTROL.exists():
            self.attempt("sync")
        self.cut_power()

    def _ssh(self) -> list[str]:
        return ["ssh", "-F", "none", "-o", "LogLevel=error", "-S", str(CONTROL), "-l", "root"]


def _qemu(kernel_options: tuple[str, ...]) -> list[str]:
    root = CACHE / "guest"
    kernel = "root=/dev/vda rw console=ttyS0 quiet panic=-1"
    append = " ".join([kernel, FASTER, *kernel_options, "init=/usr/bin/tini -- /init"])
    return [
        *("qemu-system-x86_64", "-accel", "tcg", "-smp", "1", "-m", "3G"),
        *("-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"),
        *("-kernel", f"{root}/vmlinuz", "-initrd", f"{root}/initrd.img", "-append", append),
        # Killing QEMU loses nothing in the host's own cache, so the host need not sync.
        *("-drive", f"file={DISK},format=raw,if=virtio,cache=unsafe"),
        *("-serial", f"file:{CONSOLE}", "-pidfile", str(PID)),
        *("-chardev", "stdio,id=ssh,signal=off", "-device", "virtio-serial"),
        *("-device", "virtserialport,chardev=ssh"),
    ]


def _make_disk() -> None:
    root = debian_root("guest", PACKAGES)
    (root / "init").write_text(INIT)
    (root / "init").chmod(0o755)
    (root / "etc/hosts").write_text("127.0.0.1 localhost\n")
    (root / "etc/resolv.conf").write_text("")
    unfinished = DISK.with_suffix(".img.unfinished")
    run("mkfs.ext4", "-q", "-F", "-E", "lazy_itable_init=0", "-d", root, unfinished, "20G")
    unfinished.rename(DISK)


@contextmanager
def booted_guest() -> Iterator[Guest]:
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "lock", blocking=False):
        if not DISK.exists():
            _make_disk()
        CONTROL.unlink(missing_ok=True)
        guest = Guest()
        try:
            guest.boot()
            yield guest
        finally:
            guest.shut_down()
