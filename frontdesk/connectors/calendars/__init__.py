"""Outside calendars, behind the one interface in `interface.py`."""
