"""The networks that this machine is on, and what tells one from another."""

import re
import socket
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

import psutil

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|lx[cd]|vmnet|vmware|vbox|virtual|u?tun|tap|wg|tailscale|zt|ppp|vpn",
    re.IGNORECASE,
)
_NEIGHBOUR = re.compile(r"(\d+(?:\.\d+){3}).*?((?:\w\w?[:-]){5}\w\w?)")


class Network(NamedTuple):
    address: str
    adapter: str
    subnet: str
    router: str | None
    """Its hardware address, if that is known."""

    @property
    def name(self) -> str:
        """A home and a café often have the same subnet, but never the same router."""
        return f"{self.subnet} {self.router or self.address}"


def networks() -> list[Network]:
    """The one on which phones are likeliest to be comes first. It blocks."""
    links, neighbours, routed = psutil.net_if_stats(), _neighbours(), _routed_address()
    ranked = []
    for adapter, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if each.family != socket.AF_INET or not (adapter in links and links[adapter].isup):
                continue
            own = IPv4Interface(f"{each.address}/{each.netmask or 32}")
            if own.is_loopback or own.is_link_local:
                continue
            ends = own.network.network_address + 1, own.network.broadcast_address - 1
            router = next(filter(None, (neighbours.get(str(end)) for end in ends)), None)
            virtual = bool(_VIRTUAL.match(adapter))
            rank = virtual, not own.is_private, each.address != routed, router is None
            ranked.append((rank, Network(each.address, adapter, str(own.network), router)))
    return [network for _, network in sorted(ranked, key=lambda pair: pair[0])]


def _routed_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket picks a route and sends nothing. The address is reserved.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None


def _neighbours() -> dict[str, str]:
    """The hardware addresses that the system has seen, by IP address."""
    table = ""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            table = Path("/proc/net/arp").read_text("ascii", "replace")
        else:
            command = ["arp", "-a" if sys.platform == "win32" else "-an"]
            table = subprocess.check_output(command, text=True, errors="replace", timeout=5)
    return {ip: hardware for ip, hardware in _NEIGHBOUR.findall(table) if hardware.strip("0:-")}
