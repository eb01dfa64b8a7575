"""Brings `deploy/compose.yaml` up with no container engine. It takes fixed ports, so give it a network namespace."""
