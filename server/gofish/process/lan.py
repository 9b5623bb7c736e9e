"""This machine's addresses on the home network, read from its interfaces. Sends nothing."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(
    # Linux and macOS have short names. A bare br0 is often the real network, so it is not here.
    r"^(docker|podman|br-|veth|virbr|lx[cd]br|incusbr|cni|flannel|cali|bridge\d|vm|vbox|vnic|feth"
    r"|u?tun|tap|wg|zt|ppp|ipsec|ham)"
    # Windows describes an adapter in words.
    r"|virtual|vmware|hyper-v|parallels|vpn|wireguard|wintun|tailscale|zerotier|hamachi"
    r"|anyconnect|nordlynx|loopback|bluetooth",
    re.IGNORECASE,
)


def addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        (a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (name, IPv4 address) pairs by how likely a phone in the house can reach them."""
    ranked = [
        (
            bool(_VIRTUAL.search(name)),
            not ip.is_private,
            # On a network of its own making, the machine is the gateway. At home, the router is.
            text.endswith(".1"),
            not text.startswith("192.168."),
            text,
        )
        for name, text in interfaces
        if not (ip := IPv4Address(text)).is_loopback and not ip.is_link_local
    ]
    return [text for *_, text in sorted(ranked)]
