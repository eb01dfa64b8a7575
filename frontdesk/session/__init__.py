"""The wiring of one call, one behaviour a file. `wiring.py` puts them together."""
