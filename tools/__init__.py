"""What the agents can do. The model proposes through these; the rules in `frontdesk.office` decide."""
