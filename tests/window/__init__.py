"""Tests of the real window. `SHOAL_PROGRAM` names the program.

They need an X display of their own, of 1600x1000 or more: on a small one the window opens maximized.
"""
