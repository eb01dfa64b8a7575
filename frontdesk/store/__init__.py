"""SQL, migrations and the outbox. Every function takes a connection and one business's id."""
