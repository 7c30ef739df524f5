"""Tests of the web build in a real browser.

`SHOAL_SITE` names the build's folder, and `SHOAL_PROGRAM` the native program. `SHOAL_BROWSER=firefox` takes Firefox in
place of Chromium, and needs an X display.
"""
