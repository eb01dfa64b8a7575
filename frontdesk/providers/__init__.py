"""Speech recognition, language models and voices."""
