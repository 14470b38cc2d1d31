import shutil

import pytest

from testkit.browser.firefox import open_firefox
from testkit.browser.person import Person
from testkit.browser.positions import SEED, SHORT

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.mark.long
@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed, so only Chromium was tested")
def test_a_whole_game_in_firefox(served, tmp_path):
    with open_firefox(FIREFOX, tmp_path) as page:
        page.goto(f"{served.url}/t/{served.table(position=SHORT, seed=SEED)}")
        person = Person(page, tests=1)
        person.await_turn()
        if page.evaluate("() => document.querySelector('main.flat') !== null"):
            pytest.skip("this Firefox has no WebGL without a screen: install Mesa's EGL")
        while person.stacked < 2:
            assert person.play()
        while person.play(reckless=True):
            pass
        assert "knocked it over" in page.evaluate("() => document.body.textContent")
