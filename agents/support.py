from agents.desk import Desk


class Support(Desk):
    name = "support"
    handles = "a problem, a complaint or a message for the staff"
