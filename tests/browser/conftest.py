import pytest

from tests.browser.chromium import Browsers, chromium


# Playwright keeps an event loop running in this thread, and other tests need their own.
@pytest.fixture(scope="package")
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
