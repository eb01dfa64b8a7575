# Every sentence that code speaks, to "usted". The filters are in `speak.py`; days and times bring their own article.

# Opening and closing
greeting: Gracias por llamar a {{ name.rstrip(".") }}.
notice: Soy un asistente de inteligencia artificial.{% if recorded %} Esta llamada se graba, a menos que me pida no grabarla.{% endif %}
not_recorded: De acuerdo. Dejé de grabar y no se guarda nada de la grabación.
closed_now: En este momento estamos cerrados.
staff_unreachable: En este momento no puedo pasar su llamada a nuestro personal.
how_can_i_help: ¿En qué le puedo ayudar?
anything_else: ¿Le puedo ayudar en algo más?
leave_a_message: ¿Desea dejar un mensaje?
handing_over: >-
  Claro, le comunico con {{ {"receptionist": "recepción", "scheduling": "el área de citas", "billing": "facturación",
  "support": "atención al cliente"}.get(desk, desk) }}.
no_yes: Como no me dijo que sí, no seguí adelante.
not_finished: No terminamos su {{ say("about_" + about) }}, así que no se hizo nada al respecto.
goodbye: Gracias por llamar a {{ business.name.rstrip(".") }}. Hasta luego.
verbatim: "{{ text|called }}"
offer_language: Para español, oprima el {{ key|code }}.
key_language: En español, por favor.

# The agenda
about_request: solicitud
about_booking: reserva
about_change: cambio de cita
about_dispute: reclamación
about_payment: pago
about_message: mensaje
back_to: Ahora, volvamos a su {{ say("about_" + about) }}.
next_is: Pasemos a su {{ "siguiente " if about in ("request", "booking", "change") }}{{ say("about_" + about) }}.
this_one_first: Terminemos esto primero.
too_many_requests: No puedo atender más solicitudes hasta que terminemos estas.
appointment_stands: Su cita queda como está.
left_that: De acuerdo, lo dejamos así.

# Consent
shall_i_book: ¿Reservo la cita?
shall_i_request: ¿Solicito la cita?
shall_i_move: ¿Muevo la cita?
shall_i_change: ¿Cambio la cita?
shall_i_cancel: ¿Cancelo la cita?
shall_i_pass_on: ¿Se lo paso al equipo?
shall_i_do: ¿Quiere que lo haga?
would_you_like_that: ¿Le parece bien?
ask_change: ¿Qué debo cambiar?
yes_or_no: Disculpe, necesito un sí o un no claro.
just_to_be_sure: Solo para confirmar.
read_back_first: Primero permítame repetírselo.
nothing_to_confirm: No hay nada pendiente de confirmar.
what_would_you_like: ¿Qué desea hacer?

# Remarks
take_your_time: Claro. Tómese su tiempo.
whoever_is_free: Es con quien esté disponible a esa hora.
not_yet: Todavía no.
not_done_yet: Todavía no lo he hecho.
no_fee: No hay ningún cargo.
keeps_it_private: Es para proteger la privacidad de su cuenta.
just_for_staff: Es solo para nuestro personal.
welcome: De nada.
all_right: De acuerdo.
of_course: Por supuesto.
what_would_you_know: ¿Qué desea saber?
hello: Hola{{ ", " + name if name }}.
someone_elses_account: Solo puedo hablar de una cuenta con su titular.
desk_is_off: Lo siento, no puedo ayudarle con eso en esta llamada, pero nuestro personal sí.
not_a_service: Solo puedo reservar lo que le mencioné, pero nuestro personal le puede orientar.
not_for_sales: No puedo programar llamadas de ventas, pero puedo pasar sus datos.
cannot_help_here: Lo siento, aquí no puedo ayudarle con eso.
finished: Listo.

# Not understanding
not_understood: Disculpe, no le entendí.
can_help_with: Puedo ayudarle con citas y preguntas, o tomar un mensaje.
what_do_you_need: ¿Qué necesita?
did_not_catch: Disculpe, no entendí {{ what }}.
did_not_catch_that: Disculpe, no alcancé a entender eso.
did_not_catch_when: Disculpe, no entendí el día o la hora.
not_getting_this: Lamento no estar entendiendo.

# Contact details
ask_name: ¿Me da su nombre, por favor?
ask_phone: ¿A qué número de teléfono le podemos llamar?
not_a_whole_number: No tengo el número completo.
ask_phone_again: ¿Puede repetirlo, con el código de área?
reach_you_on: Su número de contacto es {{ "el mismo desde el que llama" if is_caller_id else "el " + phone|phone }}.{{ " Si no es correcto, puede escribirlo o marcarlo en su teclado." if doubtful }}
number_is_withheld: No puedo ver el número desde el que llama.
key_it_in: También puede escribirlo o marcarlo en su teclado.
spelled_as: El nombre se escribe {{ name.split()|map("code")|join(", ") }}.
ask_detail: ¿Cuál es su {{ name|called|detail|bare }}?
ask_argument: ¿Cuál es {{ name|called|detail|the }}?
detail_is: '{{ name|called|detail|the|opening }} {{ "son" if name|called|detail|is_plural else "es" }} {{ value }}.'

# Times
ask_when: ¿Qué día y a qué hora le conviene?
ask_day_at: ¿Qué día prefiere, {{ at|at }}?
ask_earlier_day: ¿Le conviene algún día antes?
date_has_passed: Esa fecha ya pasó.
no_such_date: Esa fecha no existe.
beyond_horizon: Solo podemos reservar hasta {{ day|day }}.
when_it_is: >-
  {% set window = start|window(service) -%}
  {{ start|day + ", " + window|between if window else start|moment }}
earliest_is: Lo más pronto que tengo es {% include "when_it_is" %}.
offers: >-
  {{ starts[0]|day|opening }}
  {% if starts[0]|window(service) %}podemos llegar {{ starts|map("window", service)|map("between")|list|listing("o") }}
  {%- else %}tengo espacio {{ starts|map("at")|list|listing("o") }}{% endif %}.
in_our_zone: Eso es en nuestra zona horaria, {{ business.zone|zone }}.
would_that_work: ¿Le conviene?
which_would_you_like: ¿Cuál prefiere?
nothing_then: No tengo nada libre para entonces.
nothing_left_on: No me queda nada libre {{ day|day }}.
closed_then: A esa hora estamos cerrados.
too_soon: Necesitamos más anticipación.
time_taken: Esa hora no está disponible.
no_free_time: Lo siento, no encuentro un horario libre para eso.
ask_staff: ¿Con quién prefiere?
no_such_staff: No tengo ese nombre. Contamos con {{ names|few }}.
does_not_do_that: "{{ staff }} no ofrece ese servicio{% if instead %}, pero {{ instead }} sí{% endif %}."

# Booking
what: "{{ service|called|a }}{{ ' con ' + staff if staff }} {% include 'when_it_is' %}"
visit: '{% include "what" %}{% include "for_it" %}{{ ", aún por confirmar" if pending }}'
cannot_book_here: Aquí no puedo reservar citas.
ask_service: "¿Para qué es la cita: {{ names|map('called')|map('bare')|list|few('o') }}?"
ask_for_name: >-
  {% if known %}¿Para {{ "qué vehículo" if kind == "vehicle" else "quién" }} es la cita: {{ known|few("o") }}?
  {%- elif kind == "vehicle" %}¿De qué marca y modelo es el vehículo?
  {%- elif kind %}¿Cómo se llama su {{ "mascota" if kind == "pet" else "hijo o hija" }}?
  {%- else %}¿Cómo se llama la persona para quien es la cita?{% endif %}
one_at_a_time: Reservaré las citas una por una, empezando por {{ service|called|the }}.
no_earlier_visit: No veo ninguna visita anterior.
another_in_that_name: Ya hay otra cita con ese nombre a esa hora, así que no reservé esta.
already_booked: Esa cita ya está en la agenda para {% include "when_it_is" %}, así que no la reservé dos veces.
booking_limit: Lo siento, yo no puedo hacerle más reservas, así que no reservé esta. Nuestro personal sí puede.
for_it: '{% if name|default("") %}, para {{ "su " if kind|default("") == "vehicle" }}{{ name }}{% endif %}'
booking_is: >-
  Sería {% include "what" %}, para {{ "su " if kind|default("") == "vehicle" }}{{ belonging + ", a nombre de " if belonging|default("") }}{{ name }}.
booked: Su cita quedó reservada para {% include "what" %}{% include "for_it" %}.
requested: Registré su solicitud para {% include "what" %}{% include "for_it" %}. {% include "not_final" %}
not_final: La cita no es definitiva hasta que nuestro personal la confirme.
time_has_gone: Lo siento, esa hora ya no está disponible.
just_taken: Lo siento, alguien acaba de tomar ese horario.

# The service area
postal_code: código postal
place: "{{ [place.town, place.code and place.code|code]|select|join(', ') }}"
ask_place: ¿Cuál es {{ "la ciudad" if town }}{{ " o " if town and code }}{{ "el " + say("postal_code") if code }} de la visita?
not_listed: No tengo {% include "place" %} en nuestra zona.
outside_area: Lo siento, {% include "place" %} queda fuera de nuestra zona, así que no puedo reservar esa cita.
cannot_tell_where: Lo siento, no puedo reservar esa cita sin saber si queda en nuestra zona.
in_our_area: Sí, cubrimos {% include "place" %}.
our_area: >-
  {% if area.towns %}Cubrimos {{ area.towns|few }}{{ ", y algunos códigos postales más" if area.codes }}
  {%- else %}Cubrimos estos códigos postales: {{ area.codes|map("codes")|list|few }}{% endif %}.
whole_area: "Solo vamos a: {{ (area.towns + area.codes)|join(', ') }}. La herramienta de reservas revisa cada dirección."

# Moving and cancelling
you_have: Tiene {{ visits|each("visit")|listing }}.
you_have_none: No tiene citas próximas.
more_appointments: Después de esas hay {{ count|feminine }} más.
no_appointments: No veo ninguna cita próxima a su nombre.
an_adults_own: Solo puedo hablar de las citas de un adulto con esa misma persona, así que tendría que llamarnos ella.
none_for_them: No veo ninguna cita con ese nombre de la que pueda hablar con usted.
no_longer_there: Esa cita ya no está en la agenda, así que no cambié nada.
which_to_move: ¿Cuál desea mover?
which_to_cancel: ¿Cuál desea cancelar?
take_one_at_a_time: Vamos una por una.
too_late_to_move: La cita es en menos de {{ notice|length }}, así que tiene que moverla nuestro personal.
too_late_to_cancel: La cita es en menos de {{ notice|length }}, así que tiene que cancelarla nuestro personal.
late_fee: La cita es en menos de {{ notice|length }}, así que hay un cargo de {{ fee|money(business.currency) }}.
visit_is: Se trata de {{ say("visit", **visit) }}.
cancelled: Cancelé su cita para {{ say("visit", **visit) }}.
already_cancelled: Esa cita ya estaba cancelada.
staff_must_move: Esa cita tendrá que moverla nuestro personal.
ask_when_instead: ¿Para cuándo desea cambiarla?
that_is_when_it_is: Ese es el horario que ya tiene.
other_staff: "{{ staff }} no le puede atender a esa hora."
move_is: >-
  {% set was = old_service|called|a + " " if old_service != service else "" -%}
  En lugar {{ ("de " + was + say("when_it_is", service=old_service, start=old))|contracted }}, sería
  {% include "what" %}{% include "for_it" %}.
moved: Ya moví su cita. Ahora tiene {% include "what" %}{% include "for_it" %}.
changed: Ya cambié su cita. Ahora tiene {% include "what" %}{% include "for_it" %}.
changed_before_move: Lo siento, eso acaba de cambiar, así que no moví nada.
changed_before_cancel: Lo siento, eso acaba de cambiar, así que no cancelé nada.

# Verifying
need_to_verify: Primero necesito verificar su identidad.
ask_identity: ¿Me da{{ " otra vez" if again }} su nombre completo y su {{ "fecha de nacimiento" if by_birth else "número de teléfono" }}?
ask_spelling: ¿Puede deletrear su nombre y su apellido?
ask_born: ¿Cuál es su fecha de nacimiento?
ask_month_and_day: ¿Y el día y el mes?
ask_year: ¿Y el año?
ask_account_phone: ¿Cuál es el número de teléfono de su cuenta?
did_not_get_all: Disculpe, no alcancé a entender todo.{{ " " + say("key_it_in") if offer_keys }}
no_match: Disculpe, no encontré una coincidencia con esos datos.
cannot_verify: Lo siento, no puedo verificar esos datos, así que no puedo hablar de la cuenta en esta llamada.
thank_you: Gracias, {{ name }}.
already_verified: Su identidad ya está verificada.

# Billing
balance_is: Su saldo es de {{ amount|money(business.currency) }}.
is_due: El próximo pago vence {{ day|full_date }}.
was_due: El primer pago venció {{ day|full_date }}.
nothing_owed: Su saldo es cero, así que no hay nada que pagar.
in_credit: Tiene un saldo a favor de {{ amount|money(business.currency) }}.
invoice: La factura {{ number|code }}{% if work %}, por {{ work }},{% endif %}
invoice_paid: '{% include "invoice" %} está pagada.'
invoice_open: >-
  {% include "invoice" %} tiene {{ amount|money(business.currency) }} por pagar
  {%- if due %} y {{ "venció" if overdue else "vence" }} {{ due|full_date }}{% endif %}.
more_invoices: Hay {{ count|feminine }} más.
no_invoices: No tiene facturas.
ask_what_is_wrong: ¿Cuál es el problema con el cargo?
dispute_is: "Voy a presentar esta reclamación{% if invoice %} sobre la factura {{ invoice|code }}{% endif %}: {{ reason }}."
dispute_raised: Presenté su reclamación para que la revise nuestro personal de facturación.
nothing_to_pay: No hay nada que pagar en su cuenta.
staff_take_payment: >-
  Debe {{ amount|money(business.currency) }}. No puedo aceptar tarjetas por teléfono, así que nuestro personal
  coordinará el pago.
can_text_link: >-
  No puedo aceptar tarjetas por teléfono, pero puedo enviar un mensaje de texto al número de su cuenta con un enlace
  para pagar {{ amount|money(business.currency) }}.
can_mail_link: >-
  No puedo aceptar tarjetas por teléfono, pero puedo enviar un correo a la dirección de su cuenta con un enlace para
  pagar {{ amount|money(business.currency) }}.
mail_queued: El correo quedó listo para enviarse, así que el enlace debería llegarle en breve.

# Texts
can_text_details: Puedo enviar los detalles por mensaje de texto al número que termina en {{ ending|code }}.
text_queued: El mensaje de texto quedó listo para enviarse, así que debería llegarle en breve.
cannot_text: Lo siento, no puedo enviar mensajes de texto a ese número.
nothing_to_text: Puedo enviarle los detalles de una cita por mensaje de texto después de reservarla o moverla.
no_text: De acuerdo, sin mensaje de texto.
no_texts_on_this_call: >-
  No le enviaré mensajes de texto en esta llamada. Responda STOP a cualquiera de nuestros mensajes y no recibirá más.
no_more_texts: No volveremos a enviar mensajes de texto al número que termina en {{ endings|map("code")|list|listing("o") }}.

# Messages
ask_message: ¿Qué mensaje desea dejar?
message_is: "El mensaje de {{ name }} es: {{ text|sentence }}"
long_message_is: >-
  El mensaje de {{ name }} empieza así: {{ start }}.
  {{ "Era demasiado largo para guardarlo entero, y lo que tengo llega hasta" if cut else "Termina así" }}:
  {{ end|sentence }}
call_back_is: Sería una solicitud para devolverle la llamada a {{ name }}.
message_saved: Guardé su mensaje para el equipo.
request_saved: Guardé su solicitud para el equipo.
will_keep_trying: No puedo guardarlo en este momento, pero seguiré intentándolo después de esta llamada.
before_you_go: Antes de que cuelgue, todavía no he guardado su mensaje.
saved_unconfirmed: Guardé su mensaje para el equipo, marcado como no confirmado.

# People and emergencies
putting_through: Ahora le comunico. No cuelgue, por favor.
nobody_to_put_through: En este momento no puedo pasar su llamada a una persona, pero puedo pedir que se la devuelvan.
trying_the_next: No contestan, así que llamo a la siguiente persona de guardia. No cuelgue, por favor.
nobody_reached: Lo siento, no logré comunicarme con nadie.
emergency_advice: Si alguien está en peligro, cuelgue y marque el {{ number|code }} ahora mismo.
flagged: Marqué esto como urgente para nuestro equipo.

# To the staff
on_the_line: "{{ name or 'Una persona' }} está en la línea para {{ business.name }}."
it_is_an_emergency: "Es una emergencia: {{ words }}."
staff_call_back: Pidió que le devuelvan la llamada.
staff_not_understood: El asistente no logró entenderle.
staff_too_long: La llamada llegó al límite del asistente.
staff_after_hours: Llamó fuera del horario de atención.
staff_question: Para tomar la llamada, oprima el uno o diga sí. Para rechazarla, oprima el dos o diga no.
staff_connecting: Le comunico ahora.
staff_caller_gone: Lo siento, la persona ya colgó.

# A business's own tools
write_is: "{{ template|called|with_values(arguments|values_called) }}"
done: Ya está hecho.
not_done: Lo siento, no se pudo completar, así que nada cambió.
done_before: Eso ya se había completado, así que no lo envié dos veces.
unconfirmed: >-
  Lo envié, pero está sin confirmar: no sé si se completó. No lo enviaré dos veces, y nuestro personal lo revisará.
still_unconfirmed: >-
  Eso ya se envió una vez y sigue sin confirmar, así que no lo enviaré dos veces. Nuestro personal lo revisará.
not_found: Lo siento, no pude encontrarlo.
no_such_account: Lo siento, no encuentro una cuenta para la que pueda hacer eso.
no_calendar: >-
  Lo siento, en este momento no puedo ver la agenda{% if staff %} de {{ staff }}{% endif %}, así que no reservé ni moví
  nada.
nothing_with_others: >-
  En este momento no puedo ver la agenda de {{ names|listing("o") }}, y no tengo nada con otra persona para entonces.
other_staff_unseen: En este momento no puedo ver la agenda de {{ staff }}.
could_not_book: Lo siento, no pude hacer esa reserva.
no_accounts: Lo siento, en este momento no tengo acceso a nuestras cuentas.
cannot_look_up: Lo siento, en este momento no puedo consultar eso.

# Questions about the business
do_not_know: Lo siento, no sé la respuesta.
open_on: "{{ day|day|opening }} abrimos {{ spans|spans }}."
# A public holiday's name comes in English.
closed_on: >-
  {{ day|day|opening }} estamos cerrados
  {%- if reason and (reason|called != reason or (business|default(none) and business.own_language[:2] == "es")) %}
  por {{ reason|called }}{% endif %}.
our_hours: Abrimos {{ hours|week }}.
open_now: Ahora estamos {{ "abiertos" if open else "cerrados" }}.
about_service: >-
  {% set n = "n" if service.name|called|is_plural else "" -%}
  {{ service.name|called|a|opening }} dura{{ n }} {{ service.duration|length }}
  {%- if prices %} y cuesta{{ n }} {{ prices|each("price")|listing }}{% endif %}.
price: >-
  {% if most is none %}desde {{ least|money(business.currency) }}
  {%- elif most != least %}entre {{ least|money(business.currency) }} y {{ most|money(business.currency) }}
  {%- else %}{{ least|money(business.currency) }}{% endif %}{{ " con " + staff|few if staff }}
service_hours: Para {{ service.name|called|a }} atendemos {{ service.hours|week }}.
arrives_within: Para {{ service.name|called|a }} damos una franja de llegada, y no una hora exacta.
other_names: "A {{ name }} también le dicen {{ names|listing('o') }}."
no_price: No tengo su precio.
our_services: Ofrecemos {{ names|map("called")|map("bare")|list|few }}.
our_staff: Contamos con {{ names|few }}.
our_address: Estamos en {{ address.rstrip(".") }}.
staff_hours: "{{ name }} trabaja {{ hours|week }}."
cancelling_rule: >-
  Puede cancelar o mover su cita hasta {{ notice|length }} antes. Después,
  {% if fee %}se aplica un cargo de {{ fee|money(currency) }}{% else %}tiene que hacerlo nuestro personal{% endif %}.
who_i_am: >-
  Soy el asistente de inteligencia artificial de {{ name }}. Puedo responder preguntas, recibir solicitudes o tomar un
  mensaje.
i_am_an_ai: Soy un asistente de inteligencia artificial de {{ name }}. Puede pedir hablar con una persona cuando quiera.
you_have_reached: Se ha comunicado con {{ name }}.
this_is: Sí, está llamando a {{ name }}.

# Trouble and limits
went_wrong: Lo siento, algo salió mal y no sé si funcionó.
had_trouble: Disculpe, tuve un problema con eso.
again_or_message: Puede repetirlo, ¿o prefiere dejar un mensaje?
right_place: Quiero comunicarle con el área correcta.
more_or_message: ¿Puede decirme un poco más sobre lo que necesita, o prefiere dejar un mensaje?
say_again: ¿Puede repetirlo?
one_moment: Un momento, por favor.
still_working: Sigo trabajando en ello.
dragging_on: Lo siento, esto está tardando demasiado y todavía no sé si funcionó.
broke_down: Lo siento, tenemos problemas técnicos y no puedo continuar. Avisaré a nuestro personal. Hasta luego.
correction: Disculpe, permítame corregirlo.
said_wrongly: >-
  Lo siento, puede que lo haya dicho mal{{ ", así que no seguiré adelante" if dropped }}. Pediré a nuestro personal que
  le devuelva la llamada.
too_long_to_read: Eso es demasiado largo para mí. Por favor, use menos de {{ limit }} caracteres.
back_again: Perdón, se cortó la línea. Ya volví, pero si dijo algo, no lo oí.
lost_that_request: Perdí la solicitud en la que estábamos y no se hizo nada al respecto, así que pídamela de nuevo, por favor.
staff_cut_off_in: La llamada se cortó de nuestro lado durante “{{ tool | replace("_", " ") }}”. Compruebe si se completó.
you_are_back: Se cortó la conexión, pero ya está de vuelta.
staff_caller_dropped: Se cortó la conexión de quien llama. Espere, por favor; puede volver en menos de un minuto.
still_there: ¿Sigue ahí?
anyone_there: ¿Me escucha? ¿Le puedo ayudar en algo?
ends_too_long: Llegamos al límite de tiempo de una llamada.
ends_too_many_turns: >-
  Llegamos al límite de lo que puedo hacer en una llamada, así que pediré a nuestro personal que se comunique con usted.
ends_no_progress: Parece que no logro ayudarle en esta llamada.
ends_silence: No le escucho.
call_again: Vuelva a llamar si nos necesita. Hasta luego.
not_in_service: Lo sentimos, este número no está en servicio. Verifíquelo y vuelva a llamar. Hasta luego.

# What a key says
key_0: Quiero hablar con una persona.
key_1: Sí.
key_2: "No."
