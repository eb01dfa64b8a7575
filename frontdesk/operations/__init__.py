"""Keeping a worker running: capacity, health, metrics and clearing up after a crash."""
