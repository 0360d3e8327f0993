import pytest

from tests.browser.chromium import Browsers, chromium
from tests.browser.taps import seated_at


# Playwright keeps an event loop running in this thread, and other tests need their own.
@pytest.fixture(scope="package")
def browser():
    with chromium(use_shell=True) as running:
        yield running


@pytest.fixture
def browsers(browser):
    """An error in any page, or a breach of its content security policy, fails the test."""
    opened = Browsers(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture
def at(browsers, server):
    """Takes a board and a hand, and gives the table and the page of the seat that must play."""
    return lambda *position, **options: seated_at(browsers, server, *position, **options)
