import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest_plugins = ["pytester"]


@pytest.fixture(autouse=True)
def own_key_path(tmp_path, monkeypatch):
    """No test sees or makes the real key."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("VERIFY_SIGNING_KEY", raising=False)
    monkeypatch.delenv("VERIFY_KEY_PASSPHRASE", raising=False)
    from verify.evidence.keys import own_key_path

    return own_key_path()
