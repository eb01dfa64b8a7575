"""Caller ID, the keypad and transfers."""
