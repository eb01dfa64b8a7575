from agents.desk import Desk
from tools.billing import dispute_charge, read_balance, read_invoices, send_payment_link


class Billing(Desk):
    name = "billing"
    handles = "a balance, an invoice, a payment or a disputed charge"
    own_tools = (read_balance, read_invoices, dispute_charge, send_payment_link)
