"""The smoke test in real Firefox and WebKit. Each is skipped unless its driver is on PATH."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import harness

CELLS = [
    "import raylesson as rl\nlevel, player = rl.load_map('qbasic'), rl.Player(1.5, 4.5, 0)",
    "rl.Explorer(level, player)",
    "rl.Explorer(level, player, update=rl.raycaster.update)",
]


@contextmanager
def firefox(driver):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit(driver):
    if not os.environ.get("DISPLAY"):
        pytest.skip("WebKit needs a screen: use xvfb-run")
    service = webdriver.WebKitGTKService(driver)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        yield browser


@pytest.fixture(params=[(firefox, "geckodriver"), (webkit, "WebKitWebDriver")], ids=["Firefox", "WebKit"])
def other_browser(request):
    start, name = request.param
    with start(shutil.which(name) or pytest.skip(f"{name} is not on PATH")) as browser:
        browser.set_window_size(1280, 1000)
        yield browser


def until(browser, expression, *arguments):
    wait = WebDriverWait(browser, 60, poll_frequency=0.1)
    return wait.until(lambda _: browser.execute_script(f"return {expression}", *arguments), expression)


def play(browser, view):
    def shows(pattern):
        readout = view.find_element("css selector", ".raylesson-readout")
        until(browser, "RegExp(arguments[1]).test(arguments[0].textContent)", readout, pattern)

    browser.execute_script("arguments[0].scrollIntoView()", view)
    buttons = view.find_elements("css selector", "button")
    # Safari, unlike this WebKit, gives a clicked button no focus without one.
    assert {button.get_dom_attribute("tabindex") for button in buttons} == {"0"}
    view.find_element("css selector", ".raylesson-up").click()
    shows("x 1.75, y 4.50, heading 0°")
    ActionChains(browser).send_keys("dd").perform()
    shows("heading [1-9]")

    ActionChains(browser).click_and_hold(view.find_element("css selector", ".raylesson-right")).perform()
    shows(r"heading \d\d\d")
    ActionChains(browser).release().perform()

    picture = view.find_element("css selector", ".raylesson-picture")
    ActionChains(browser).move_to_element_with_offset(picture, 200, 0).click().perform()
    shows("pinned")
    ActionChains(browser).move_to_element_with_offset(picture, -300, 0).click_and_hold().perform()
    ActionChains(browser).move_by_offset(15, -10).move_by_offset(15, -10).release().perform()
    shows(r"x [345]\.")
    until(browser, "arguments[0].src.startsWith('data:image/png') && arguments[0].naturalWidth", picture)


def test_buttons_keys_and_pointer_and_then_reopening(other_browser, tmp_path):
    browser, panel = other_browser, harness.Notebook.PANEL
    with harness.jupyter(tmp_path) as server:
        harness.write_notebook(server.folder / "smoke.ipynb", *CELLS)
        browser.get(f"{server.address}/lab/tree/smoke.ipynb?token={server.token}")
        until(browser, harness.Notebook.IS_IDLE)
        browser.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
        until(browser, "document.querySelectorAll('.raylesson-ready').length === 2")
        for view in browser.find_elements("css selector", ".raylesson-ready"):
            play(browser, view)
        assert browser.execute_script(f"return {panel}.model.cells.length") == len(CELLS)
        stills = browser.find_elements("css selector", ".jp-RenderedImage img")
        assert [still.is_displayed() for still in stills] == [False, False]

        ActionChains(browser).key_down(Keys.SHIFT).send_keys(Keys.ENTER).key_up(Keys.SHIFT).perform()
        until(browser, f"{panel}.model.cells.get(2).executionCount === 4")
        until(browser, harness.Notebook.IS_IDLE)
        browser.execute_script(f"return {panel}.context.save().then(() => {panel}.sessionContext.shutdown())")
        browser.refresh()
        until(browser, "document.body.innerText.includes('run the cells from the top down')")
