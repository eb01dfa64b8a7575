"""Scripted callers: in virtual time, and in a real room."""
