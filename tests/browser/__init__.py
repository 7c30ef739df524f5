"""Tests of the web build in a headless browser. `SHOAL_SITE` names its folder, and `SHOAL_PROGRAM` the native program."""
