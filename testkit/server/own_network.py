"""Letting phones join opens a port to the network, so such tests run in a network of their own."""

import os
import shutil
import subprocess
import sys

import pytest

HOME, OTHER = "192.168.77.2", "10.77.0.2"
_ISOLATED = ["unshare", "--user", "--map-root-user", "--net", "sh", "-ec"]
_NETWORK = f"""
    PATH=$PATH:/usr/sbin
    ip link add wlan0 type veth peer name eth0
    ip address add {HOME}/24 dev wlan0
    ip address add {OTHER}/24 dev eth0
    for each in lo wlan0 eth0; do ip link set $each up; done
    # The server does not count a visit from its own address as a phone's.
    ip route replace local {HOME} dev wlan0 table local src {OTHER}
    exec "$@"
"""


def run_in_own_network(script, *arguments):
    inside = [*_ISOLATED, _NETWORK, "sh"]
    if not shutil.which("unshare") or subprocess.run([*inside, "true"]).returncode:
        pytest.skip("this machine does not allow a network namespace with a veth pair")
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [*inside, sys.executable, script, *arguments]
    subprocess.run(command, env=os.environ | paths, check=True)
