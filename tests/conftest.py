import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of outside data: CalBench's tasks and labelled leaks."""
    if not (folder := os.environ.get("CHATHAM_TEST_DATA")):
        pytest.skip("CHATHAM_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def model_url():
    """A real model behind an OpenAI-compatible endpoint."""
    if not (url := os.environ.get("CHATHAM_TEST_MODEL_URL")):
        pytest.skip("CHATHAM_TEST_MODEL_URL is not set")
    return url


@pytest.fixture(autouse=True)
def _no_real_endpoint(monkeypatch):
    """No test may spend the money of whoever runs it."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
