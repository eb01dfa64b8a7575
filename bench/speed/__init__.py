"""Frontdesk beside a stock worker, in real rooms. `make bench` runs it; `docs/speed.md` has the method."""
