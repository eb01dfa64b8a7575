from agents.desk import Desk
from tools.booking import book_appointment
from tools.changes import cancel_appointment, list_appointments, move_appointment


class Scheduling(Desk):
    name = "scheduling"
    handles = "booking, checking, moving or cancelling an appointment"
    own_tools = (book_appointment, list_appointments, move_appointment, cancel_appointment)
