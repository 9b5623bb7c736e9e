"""This machine's addresses on the home network, read from its interfaces. Sends nothing."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "cni")


def addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        (a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (name, IPv4 address) pairs by how likely a phone in the house can reach them."""
    ranked = [
        (
            name.lower().startswith(_VIRTUAL),
            not ip.is_private,
            not text.startswith("192.168."),
            text,
        )
        for name, text in interfaces
        if not (ip := IPv4Address(text)).is_loopback and not ip.is_link_local
    ]
    return [text for *_, text in sorted(ranked)]
