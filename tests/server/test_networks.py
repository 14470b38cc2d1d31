import socket
from types import SimpleNamespace

import pytest

from stacko.server import networks

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tailscale0": "100.101.1.2",
    "eth1": "169.254.3.4",
    "eth2": "10.0.0.9",
    "eth0": "10.9.0.2",
    "wlan0": "192.168.1.20",
}


@pytest.mark.parametrize(("routed", "first"), [("100.101.1.2", "wlan0"), ("10.9.0.2", "eth0")])
def test_a_real_network_comes_before_a_vpn_or_a_container(monkeypatch, routed, first):
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0")]
        for name, address in ADAPTERS.items()
    }
    links = {name: SimpleNamespace(isup=name != "eth2") for name in ADAPTERS}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: links)
    monkeypatch.setattr(networks, "_routed_address", lambda: routed)
    monkeypatch.setattr(networks, "_neighbours", lambda: {"192.168.1.1": "aa:bb:cc:dd:ee:ff"})
    adapters = [each.adapter for each in networks.networks()]
    assert (adapters[0], adapters[2:]) == (first, ["docker0", "tailscale0"])


@pytest.mark.parametrize(
    "line",
    [
        "192.168.1.1      0x1         0x2         a4:0b:cc:dd:ee:ff     *        wlan0",
        "? (192.168.1.1) at a4:b:cc:dd:ee:ff on en0 ifscope [ethernet]",
        "  192.168.1.1           a4-0b-cc-dd-ee-ff     dynamisk",
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_each_systems_table_of_neighbours_is_read(line):
    [(address, hardware)] = networks._NEIGHBOUR.findall(f"Interface: 192.168.1.20 --- 0x4\n{line}")
    assert (address, hardware[:2], hardware[-2:]) == ("192.168.1.1", "a4", "ff")
