import pytest

from tests.browser.chromium import Browsers, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def browsers(browser):
    """An error in any page, or a breach of its content security policy, fails the test."""
    opened = Browsers(browser)
    yield opened
    opened.close()
    assert opened.faults == []
