"""The ways out: what the outbox is delivered through."""
