from frontdesk.cli.start import arguments, run

__all__ = ["arguments", "run"]
