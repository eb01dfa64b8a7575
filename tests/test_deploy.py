"""The Compose file, as Compose reads it. `tests/rooms/test_compose.py` brings it up."""

import subprocess

import pytest
import yaml

from frontdesk.serving.livekit_server import find_or_install
from tests.compose.project import resolve, seconds

pytestmark = pytest.mark.slow


@pytest.fixture
def services(tmp_path):
    return resolve(tmp_path, STUN_SERVERS="", LIVEKIT_API_SECRET="s" * 48)["services"]


def test_every_service_has_a_health_check_and_the_grace_period_outlasts_the_drain(services):
    assert {name for name, service in services.items() if service.get("healthcheck")} == {
        *("redis", "postgres", "livekit", "sip", "worker", "pages")
    }
    drain = int(services["worker"]["environment"]["FRONTDESK_DRAIN_SECONDS"])
    assert all(seconds(services[name]["stop_grace_period"]) > drain + 25 for name in ("worker", "livekit", "sip"))


def test_the_image_is_built_once(services):
    assert [name for name, service in services.items() if "build" in service] == ["worker"]
    assert (services["pages"]["image"], services["pages"]["pull_policy"]) == (services["worker"]["image"], "never")


def test_the_real_server_accepts_its_configuration(services):
    config = services["livekit"]["environment"]["LIVEKIT_CONFIG"]
    ports = subprocess.run(
        [find_or_install(), "--config-body", config, "ports"], capture_output=True, text=True, check=True
    )
    assert "7882" in ports.stdout
    assert yaml.safe_load(services["sip"]["environment"]["SIP_CONFIG_BODY"])["api_secret"] == "s" * 48
