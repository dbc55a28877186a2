import ipywidgets
import pytest

import raylesson as rl
from tests.support import send


def screen_calling(function):
    buttons = {name: ipywidgets.Button(description=name) for name in ("up", "down", "left", "right")}
    for button in buttons.values():
        button.on_click(function)
    return rl.Screen(ipywidgets.Image(), buttons)


def click_in_browser(button):
    button._handle_custom_msg({"event": "click"}, [])


def test_each_held_key_saves_up_its_own_fractions():
    pressed = []
    screen = screen_calling(lambda button: pressed.append(button.description))
    send(screen, presses=[["up", 0.6], ["left", 0.6], ["right", 1]])
    send(screen, presses=[["up", 0.6]])
    assert pressed == ["right", "up"]


def test_a_crash_shows_with_its_line_and_what_was_printed_until_a_press_works():
    def press(button):
        print("<i>pressed</i>")
        return {"down": 1}[button.description]

    screen = screen_calling(press)
    click_in_browser(screen.buttons["up"])
    assert "KeyError: 'up'" in screen.error and 'in press: return {"down": 1}' in screen.error
    assert "KeyError" in screen.messages.value and "&lt;i&gt;pressed" in screen.messages.value
    click_in_browser(screen.buttons["down"])
    assert screen.error is None and "KeyError" not in screen.messages.value


@pytest.mark.parametrize("by_key", [False, True])
def test_an_endless_loop_is_stopped_and_not_started_again(by_key, monkeypatch):
    monkeypatch.setattr("raylesson.widgets.screen.SLOWEST_PRESS", 0.1)
    calls = []

    def press(button):
        calls.append(button)
        while True:
            pass

    screen = screen_calling(press)
    for _ in range(2):
        send(screen, presses=[["up", 2]]) if by_key else click_in_browser(screen.buttons["up"])
    assert len(calls) == 1 and "so it was stopped" in screen.error and "in press" in screen.error


def test_closing_leaves_the_learners_widgets_working_in_the_next_screen():
    old = screen_calling(lambda button: 1 / 0)
    new = rl.Screen(old.image, old.buttons)
    old.close()
    theirs = [new.image, new.image.layout, *new.buttons.values(), new.buttons["up"].style]
    assert all(widget.comm for widget in theirs) and old.browser_input.comm is None
    new.buttons["up"].click()
    assert "ZeroDivisionError" in new.error and old.error is None
    new.close()
    assert new.buttons["up"].click.__func__ is ipywidgets.Button.click
