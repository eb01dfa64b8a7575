"""Who speaks. Every module here that defines a `Desk` joins the team."""
