from functools import partial

import pytest

from support.site import running_site


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def visit(browser, running):
    from support.browser import visiting

    return partial(visiting, browser, running.address)
