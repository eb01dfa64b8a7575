"""Business rules, with no LiveKit and no I/O."""
