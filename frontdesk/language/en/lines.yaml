# Every sentence that code speaks. Scenarios expect these word for word. The filters are in `speak.py`.

# Opening and closing
greeting: Thanks for calling {{ name.rstrip(".") }}.
notice: I'm an AI assistant.{% if recorded %} This call is recorded, unless you ask me not to record it.{% endif %}
not_recorded: All right. I've stopped recording, and none of it is kept.
closed_now: We're closed right now.
staff_unreachable: I can't put you through to our staff right now.
how_can_i_help: How can I help?
anything_else: Is there anything else I can help with?
leave_a_message: Would you like to leave a message?
handing_over: Sure, let me get you over to {{ "the " if desk == "receptionist" }}{{ desk }}.
no_yes: You didn't say yes, so I haven't gone ahead with that.
not_finished: We didn't finish your {{ say("about_" + about) }}, so nothing has been done about it.
goodbye: Thanks for calling {{ business.name.rstrip(".") }}. Goodbye.
verbatim: "{{ text|called }}"
offer_language: For English, press {{ key|code }}.
key_language: In English, please.

# The agenda
about_request: request
about_booking: booking
about_change: change of appointment
about_dispute: dispute
about_payment: payment
about_message: message
back_to: Now, back to your {{ say("about_" + about) }}.
next_is: Now for your {{ "next " if about in ("request", "booking", "change") }}{{ say("about_" + about) }}.
this_one_first: Let's finish this one first.
too_many_requests: I can't take on any more until we've finished these.
appointment_stands: Your appointment stays as it is.
left_that: All right, I've left that.

# Consent
shall_i_book: Shall I book it?
shall_i_request: Shall I request it?
shall_i_move: Shall I move it?
shall_i_change: Shall I change it?
shall_i_cancel: Shall I cancel it?
shall_i_pass_on: Shall I pass that on?
shall_i_do: Shall I do that?
would_you_like_that: Would you like that?
ask_change: What should I change?
yes_or_no: Sorry, I need a clear yes or no.
just_to_be_sure: Just to be sure.
read_back_first: Let me read that back first.
nothing_to_confirm: There's nothing waiting to be confirmed.
what_would_you_like: What would you like to do?

# Remarks
take_your_time: Of course. Take your time.
whoever_is_free: It's with whoever is free then.
not_yet: Not yet.
not_done_yet: I haven't done that yet.
no_fee: There's no fee.
keeps_it_private: It keeps your account private.
just_for_staff: It's just for our staff.
welcome: You're welcome.
all_right: All right.
of_course: Of course.
what_would_you_know: What would you like to know?
hello: Hello{{ ", " + name if name }}.
someone_elses_account: I can only discuss an account with the person it belongs to.
desk_is_off: I'm sorry, I can't help with that on this call, but our staff can.
not_a_service: I can only book what I listed, but our staff can advise you.
not_for_sales: I can't arrange sales calls, but I can pass your details on.
cannot_help_here: Sorry, I can't help with that here.
finished: Done.

# Not understanding
not_understood: Sorry, I didn't understand that.
can_help_with: I can help with appointments and questions, or take a message.
what_do_you_need: What do you need?
did_not_catch: Sorry, I didn't catch {{ what }}.
did_not_catch_that: Sorry, I didn't catch that.
did_not_catch_when: Sorry, I didn't catch the day or time.
not_getting_this: I'm sorry I'm not getting this.

# Contact details
ask_name: Could I have your name, please?
ask_phone: What's the best phone number to reach you?
not_a_whole_number: I didn't get a whole number.
ask_phone_again: Could you say it again, with the area code?
reach_you_on: We'll reach you on {{ "the number you're calling from" if is_caller_id else phone|phone }}.{{ " If that's wrong, you can type it or use your keypad." if doubtful }}
number_is_withheld: I can't see the number you're calling from.
key_it_in: You can also type it, or use your keypad.
spelled_as: The name is spelled {{ name.split()|map("code")|join(", ") }}.
ask_detail: What's your {{ name }}?
ask_argument: What's the {{ name }}?
detail_is: The {{ name|called }} is {{ value }}.

# Times
ask_when: What day and time would suit you?
ask_day_at: Which day would you like, at {{ at|clock }}?
ask_earlier_day: Is there an earlier day?
date_has_passed: That date has passed.
no_such_date: There's no such date.
beyond_horizon: We can only book up to {{ day|day }}.
when_it_is: >-
  {% set window = start|window(service) -%}
  {{ start|day + ", " + window|between if window else start|moment }}
earliest_is: The earliest I have is {% include "when_it_is" %}.
offers: >-
  On {{ starts[0]|day }}
  {% if starts[0]|window(service) %}we can arrive {{ starts|map("window", service)|map("between")|list|listing("or") }}
  {%- else %}I have {{ starts|map("clock")|list|listing("or") }}{% endif %}.
in_our_zone: That's in our time zone, {{ business.zone|zone }}.
would_that_work: Would that work?
which_would_you_like: Which would you like?
nothing_then: I have nothing free then.
nothing_left_on: I have nothing left on {{ day|day }}.
closed_then: We're closed at that time.
too_soon: That's too soon for us.
time_taken: That time isn't available.
no_free_time: I'm sorry, I can't find a free time for that.
ask_staff: Who would you like?
no_such_staff: I don't have that name. We have {{ names|few }}.
does_not_do_that: "{{ staff }} doesn't do that{% if instead %}, but {{ instead }} does{% endif %}."

# Booking
what: "{{ service|called|a }}{{ ' with ' + staff if staff }} on {% include 'when_it_is' %}"
visit: '{% include "what" %}{% include "for_it" %}{{ ", still to be confirmed" if pending }}'
cannot_book_here: I can't book appointments here.
ask_service: "What's the appointment for: {{ names|map('called')|list|few('or') }}?"
ask_for_name: >-
  {% if known %}Which {{ kind }} is it for: {{ known|few("or") }}?
  {%- elif kind == "vehicle" %}What's the make and model of the vehicle?
  {%- elif kind %}What's your {{ kind }}'s name?
  {%- else %}What's the name of the person it's for?{% endif %}
one_at_a_time: I'll book them one at a time, starting with the {{ service|called }}.
no_earlier_visit: I can't see an earlier visit.
another_in_that_name: There's already another appointment in that name then, so I haven't booked this one.
already_booked: That's already in the diary for {% include "when_it_is" %}, so I haven't booked it twice.
booking_limit: I'm sorry, I can't make any more bookings for you myself, so I haven't booked this one. Our staff can.
for_it: '{% if name|default("") %}, for {{ "your " if kind|default("") == "vehicle" }}{{ name }}{% endif %}'
booking_is: >-
  That's {% include "what" %}, for {{ "your " if kind|default("") == "vehicle" }}{{ belonging + ", under the name " if belonging|default("") }}{{ name }}.
booked: You're booked for {% include "what" %}{% include "for_it" %}.
requested: I've put in your request for {% include "what" %}{% include "for_it" %}. {% include "not_final" %}
not_final: It's not final until our staff confirm it.
time_has_gone: I'm sorry, that time has now gone.
just_taken: I'm sorry, someone has just taken it.

# The service area
postal_code: '{{ {"US": "ZIP code", "GB": "postcode", "AU": "postcode", "NZ": "postcode"}.get(business.country, "postal code") }}'
place: "{{ [place.town, place.code and place.code|code]|select|join(', ') }}"
ask_place: What's the {{ "town" if town }}{{ " or " if town and code }}{{ say("postal_code") if code }} for the visit?
not_listed: I don't have {% include "place" %} in our area.
outside_area: I'm sorry, {% include "place" %} is outside our area, so I can't book that.
cannot_tell_where: I'm sorry, I can't book that without knowing that it's in our area.
in_our_area: Yes, we cover {% include "place" %}.
our_area: >-
  {% if area.towns %}We cover {{ area.towns|few }}{{ ", and some " + say("postal_code") + "s beyond" if area.codes }}
  {%- else %}We cover these {{ say("postal_code") }}s: {{ area.codes|map("codes")|list|few }}{% endif %}.
whole_area: "We travel only to: {{ (area.towns + area.codes)|join(', ') }}. The booking tool checks each address."

# Moving and cancelling
you_have: You have {{ visits|each("visit")|listing }}.
you_have_none: You have no appointments coming up.
more_appointments: There are {{ count|number }} more after those.
no_appointments: I can't see any appointments coming up for you.
an_adults_own: I can only discuss an adult's appointments with that person, so they'd have to call us themselves.
none_for_them: I can't see an appointment for them that I can discuss with you.
no_longer_there: That appointment is no longer in the diary, so I haven't changed anything.
which_to_move: Which one should I move?
which_to_cancel: Which one should I cancel?
take_one_at_a_time: I'll take them one at a time.
too_late_to_move: That's less than {{ notice|length }} away, so our staff have to move it for you.
too_late_to_cancel: That's less than {{ notice|length }} away, so our staff have to cancel it for you.
late_fee: That's less than {{ notice|length }} away, so there's a fee of {{ fee|money(business.currency) }}.
visit_is: That's {{ say("visit", **visit) }}.
cancelled: I've cancelled {{ say("visit", **visit) }}.
already_cancelled: That appointment has already been cancelled.
staff_must_move: Our staff will have to move that one for you.
ask_when_instead: When would you like to come instead?
that_is_when_it_is: That's when it is now.
other_staff: "{{ staff }} can't see you then."
move_is: >-
  Instead of {{ old_service|called|a + " on " if old_service != service }}
  {{- say("when_it_is", service=old_service, start=old) }}, that's {% include "what" %}{% include "for_it" %}.
moved: I've moved it. You now have {% include "what" %}{% include "for_it" %}.
changed: I've changed it. You now have {% include "what" %}{% include "for_it" %}.
changed_before_move: I'm sorry, that has just changed, so I haven't moved anything.
changed_before_cancel: I'm sorry, that has just changed, so I haven't cancelled anything.

# Verifying
need_to_verify: I just need to verify you first.
ask_identity: Could I have your full name and {{ "date of birth" if by_birth else "phone number" }}{{ " once more" if again }}?
ask_spelling: Could you spell your first and last name for me?
ask_born: What's your date of birth?
ask_month_and_day: And the month and day?
ask_year: And the year?
ask_account_phone: What's the phone number on your account?
did_not_get_all: Sorry, I didn't get all of that.{{ " " + say("key_it_in") if offer_keys }}
no_match: Sorry, I couldn't match those details.
cannot_verify: I'm sorry, I can't verify those details, so I can't discuss the account on this call.
thank_you: Thank you, {{ name }}.
already_verified: You're already verified.

# Billing
balance_is: Your balance is {{ amount|money(business.currency) }}.
is_due: The next payment is due on {{ day|full_date }}.
was_due: The first payment was due on {{ day|full_date }}.
nothing_owed: Your balance is zero, so there's nothing to pay.
in_credit: You're {{ amount|money(business.currency) }} in credit.
invoice: Invoice {{ number|code }}{% if work %}, for {{ work }},{% endif %}
invoice_paid: '{% include "invoice" %} is paid.'
invoice_open: >-
  {% include "invoice" %} has {{ amount|money(business.currency) }} to pay
  {%- if due %}, and {{ "was" if overdue else "is" }} due on {{ due|full_date }}{% endif %}.
more_invoices: There are {{ count|number }} more.
no_invoices: You have no invoices.
ask_what_is_wrong: What's wrong with the charge?
dispute_is: "I'll raise this dispute{% if invoice %} about invoice {{ invoice|code }}{% endif %}: {{ reason }}."
dispute_raised: I've raised that for our billing staff to look into.
nothing_to_pay: There's nothing to pay on your account.
staff_take_payment: You owe {{ amount|money(business.currency) }}. I can't take cards by phone, so our staff will arrange it.
can_text_link: >-
  I can't take cards by phone, but I can text a link to pay {{ amount|money(business.currency) }} to the number on your
  account.
can_mail_link: >-
  I can't take cards by phone, but I can email a link to pay {{ amount|money(business.currency) }} to the address on
  your account.
mail_queued: I've queued that email, so the link should reach you shortly.

# Texts
can_text_details: I can text the details to the number ending {{ ending|code }}.
text_queued: I've queued that text, so it should reach you shortly.
cannot_text: I'm sorry, I can't send a text to that number.
nothing_to_text: I can text the details of an appointment once we've booked or moved it.
no_text: All right, no text.
no_texts_on_this_call: I won't text you on this call. Reply STOP to any of our texts, and there will be no more.
no_more_texts: We won't text the number ending {{ endings|map("code")|list|listing("or") }} again.

# Messages
ask_message: What would you like me to pass on?
message_is: "The message from {{ name }} is: {{ text|sentence }}"
long_message_is: >-
  The message from {{ name }} begins: {{ start }}.
  {{ "It was too long to keep whole, so what I have stops at" if cut else "It ends" }}: {{ end|sentence }}
call_back_is: That's a call back for {{ name }}.
message_saved: I've saved your message for the team.
request_saved: I've saved your request for the team.
will_keep_trying: I can't save that just now, but I'll keep trying after this call.
before_you_go: Before you go, I haven't saved your message yet.
saved_unconfirmed: I've kept your message for the team, marked as not confirmed.

# People and emergencies
putting_through: I'll put you through now. Please hold.
nobody_to_put_through: I can't put you through to a person right now, but I can have someone call you back.
trying_the_next: There's no answer, so I'm trying the next person on call. Please hold.
nobody_reached: I'm sorry, I couldn't reach anyone.
emergency_advice: If anyone is in danger, please hang up and dial {{ number|code }} now.
flagged: I've flagged this as urgent for our team.

# To the staff
on_the_line: "{{ name or 'A caller' }} is on the line for {{ business.name }}."
it_is_an_emergency: "It is an emergency: {{ words }}."
staff_call_back: Asked for a call back.
staff_not_understood: The assistant could not understand them.
staff_too_long: The call reached the assistant's limit.
staff_after_hours: They rang after hours.
staff_question: To take the call, press 1 or say yes. To turn it down, press 2 or say no.
staff_connecting: Connecting you now.
staff_caller_gone: Sorry, the caller has hung up.

# A business's own tools
write_is: "{{ template|called|with_values(arguments|values_called) }}"
done: That's done.
not_done: I'm sorry, that didn't go through, so nothing has changed.
done_before: That has gone through already, so I haven't sent it twice.
unconfirmed: >-
  I sent that, but it's unconfirmed: I can't tell whether it went through. I won't send it twice, and our staff will
  check it.
still_unconfirmed: >-
  That has been sent once already and is still unconfirmed, so I won't send it twice. Our staff will check it.
not_found: I'm sorry, I couldn't find that.
no_such_account: I'm sorry, I can't find an account that I can do that for.
no_calendar: >-
  I'm sorry, I can't see the calendar{% if staff %} for {{ staff }}{% endif %} right now, so I haven't booked or moved
  anything.
nothing_with_others: >-
  I can't see the calendar for {{ names|listing("or") }} right now, and I have nothing with anyone else then.
other_staff_unseen: I can't see the calendar for {{ staff }} right now.
could_not_book: I'm sorry, I couldn't book that.
no_accounts: I'm sorry, I can't reach our accounts right now.
cannot_look_up: I'm sorry, I can't look that up right now.

# Questions about the business
do_not_know: I'm sorry, I don't know the answer to that.
open_on: On {{ day|day }} we're open {{ spans|spans }}.
closed_on: We're closed on {{ day|day }}{{ " for " + reason|called if reason }}.
our_hours: We're open {{ hours|week }}.
open_now: We're {{ "open" if open else "closed" }} now.
about_service: >-
  {{ service.name|called|a|opening }} takes {{ service.duration|length }}
  {%- if prices %} and costs {{ prices|each("price")|listing }}{% endif %}.
price: >-
  {% if most is none %}from {{ least|money(business.currency) }}
  {%- elif most != least %}between {{ least|money(business.currency) }} and {{ most|money(business.currency) }}
  {%- else %}{{ least|money(business.currency) }}{% endif %}{{ " with " + staff|few if staff }}
service_hours: Our hours for {{ service.name|called|a }} are {{ service.hours|week }}.
arrives_within: For {{ service.name|called|a }} we give an arrival window, and no exact time.
other_names: "{{ name }} is also called {{ names|listing('or') }}."
no_price: I don't have its price.
our_services: We offer {{ names|map("called")|list|few }}.
our_staff: We have {{ names|few }}.
our_address: We're at {{ address.rstrip(".") }}.
staff_hours: "{{ name }} works {{ hours|week }}."
cancelling_rule: >-
  You can cancel or move up to {{ notice|length }} ahead. After that,
  {% if fee %}a fee of {{ fee|money(currency) }} applies{% else %}our staff have to do it for you{% endif %}.
who_i_am: I'm the AI assistant for {{ name }}. I can answer questions, take requests or take a message.
i_am_an_ai: I'm an AI assistant for {{ name }}. You can ask for a person at any time.
you_have_reached: You've reached {{ name }}.
this_is: Yes, this is {{ name }}.

# Trouble and limits
went_wrong: I'm sorry, something went wrong there, and I can't tell if it worked.
had_trouble: Sorry, I had trouble with that.
again_or_message: You can say it again, or would you like to leave a message?
right_place: I want to get you to the right place.
more_or_message: Could you tell me a little more about what you need, or shall I take a message?
say_again: Could you say it again?
one_moment: One moment, please.
still_working: I'm still working on it.
dragging_on: I'm sorry, this is taking too long, and I can't tell yet whether it worked.
broke_down: I'm sorry, we're having technical trouble, and I can't go on. I'll let our staff know. Goodbye.
correction: Sorry, let me correct that.
said_wrongly: >-
  I'm sorry, I may have said that wrongly{{ ", so I won't go ahead with it" if dropped }}. I'll ask our staff to call
  you back.
too_long_to_read: That's too long for me. Please keep it under {{ limit }} characters.
back_again: Sorry, I was cut off. I'm back, but missed anything you just said.
lost_that_request: I've lost the request that we were on, and nothing has been done about it, so please ask me for it again.
staff_cut_off_in: The call was cut off on our side during “{{ tool | replace("_", " ") }}”. Check whether that went through.
you_are_back: The connection dropped, but you're back now.
staff_caller_dropped: The caller's connection has dropped. Please hold, they may be back within a minute.
still_there: Are you still there?
anyone_there: Are you there? Is there something I can help you with?
ends_too_long: We've reached the time limit for a call.
ends_too_many_turns: We've reached the limit of what I can do in one call, so I'll ask our staff to call you back.
ends_no_progress: I don't seem to be able to help on this call.
ends_silence: I can't hear you.
call_again: Please call again if you need us. Goodbye.
not_in_service: Sorry, this number is not in service. Please check it and call again. Goodbye.

# What a key says
key_0: I'd like to speak to a person.
key_1: "Yes."
key_2: "No."
