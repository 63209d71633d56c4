"""A site with two relays of its own on loopback, and a group to play on it."""

import pytest

from tests.support.broker import Broker
from tests.support.live import Device, live_site
from tests.support.server import Server


@pytest.fixture(scope="session")
def brokers():
    with Broker() as first, Broker() as second:
        yield first, second


@pytest.fixture(scope="session")
def server(brokers, tmp_path_factory):
    site = live_site(tmp_path_factory.mktemp("live"), [broker.url for broker in brokers])
    with Server({"/my-game/": site}) as server:
        server.max_age = 600
        yield server


@pytest.fixture
def relays(brokers):
    for broker in brokers:
        broker.start()
    return brokers


@pytest.fixture
def device(new_context, relays):
    """Makes a device with a profile of its own."""
    devices = []

    def device():
        devices.append(Device(new_context()))
        return devices[-1]

    yield device
    faults = [fault for each in devices for fault in each.faults]
    assert [fault for fault in faults if "WebSocket connection to 'ws://127" not in fault] == []


@pytest.fixture
def gm(device, server):
    """At a live table of FU, to which `gm.link` invites."""
    gm = device().visit(f"{server.url}fu/play/")
    gm.link = gm.invite()
    return gm
