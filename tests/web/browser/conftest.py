"""These tests take a built site, in real browsers."""

import os
from pathlib import Path

import pytest

from tests.kit.web.browsers import Chromium
from tests.kit.web.host import hosting, read_site
from tests.kit.web.visitor import Visitor


@pytest.fixture(scope="session")
def site():
    if not os.environ.get("FERJEKOEN_SITE"):
        pytest.skip("needs three browsers, and FERJEKOEN_SITE set to a folder from `web --out`; .ci/run has both")
    return read_site(Path(os.environ["FERJEKOEN_SITE"]))


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="session")
def chromium(site, tmp_path_factory):
    """One for all tests. Each has a host on a port of its own, and so a store of its own."""
    browser = Chromium(tmp_path_factory.mktemp("chromium"))
    yield browser
    browser.kill()


@pytest.fixture
def new_visitor(chromium):
    """Opens a tab. A test fails if one logs an error that the test has not taken."""
    visitors = []

    def make(size=(800, 480), density=1):
        tab = chromium.tab(size, density)
        visitors.append(Visitor(tab))
        return visitors[-1]

    yield make
    errors = [error for visitor in visitors for error in visitor.tab.take_errors()]
    for visitor in visitors:
        visitor.tab.close()
    assert errors == []


@pytest.fixture
def visitor(new_visitor, host):
    """At the start screen."""
    visitor = new_visitor()
    visitor.open(host.url)
    return visitor
