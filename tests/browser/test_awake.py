from playwright.sync_api import expect

from tests.browser.positions import SHORT


def test_without_wake_lock_a_silent_film_keeps_the_screen_on(sit):
    page = sit(SHORT, size=(360, 640), touch=True)
    assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    expect(page.locator("video")).to_have_js_property("paused", False)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Start page").tap()
    expect(page.locator("video")).to_have_count(0)
