"""The ways out: mail, webhooks, texts, calendars and a business's own back end."""
