# The call page, in neutral Latin-American Spanish with "usted".
title: Llamar a {{ business.name }}
who_answers: Le atiende un asistente de inteligencia artificial.
captions: Subtítulos
hint: Presione Llamar y hable como lo haría por teléfono.
answers_in: El asistente habla {{ language }}.
try: Pruebe a decir
example: Quiero una cita para {{ service }} el jueves por la mañana.
type_label: Escriba en lugar de hablar
type_here: O escriba aquí

call: Llamar
hang_up: Colgar
mute: Silenciar
unmute: Activar micrófono
send: Enviar
listen: Continuar

you: Usted
agent_receptionist: Recepción
agent_scheduling: Citas
agent_billing: Facturación
agent_support: Asistencia
status: "{agent}: {state}"
state_idle: en espera
state_listening: escuchando
state_thinking: pensando
state_speaking: hablando
calling: Llamando…
reconnecting: Se cortó la conexión. Reintentando durante un minuto…
returning: Volviendo a su llamada…
agent_lost: Reconectando con el asistente. No cuelgue, por favor…
sound_blocked: Su llamada está en espera. Presione Continuar para escucharla.
muted: Su micrófono está apagado y el asistente no puede oírle.
ended: Llamada finalizada.

microphone_blocked: >-
  El micrófono está bloqueado en esta página. Permita su uso en la barra de direcciones y presione Activar micrófono.
microphone_missing: No se encontró ningún micrófono. Conecte uno y presione Activar micrófono.
microphone_busy: Otro programa está usando el micrófono. Ciérrelo y presione Activar micrófono.
microphone_insecure: Los navegadores solo permiten usar el micrófono en páginas https o en localhost.
microphone_failed: No se pudo activar el micrófono.
can_still_type: También puede escribir abajo.
no_library: No se cargó el componente de llamadas. Revise su conexión y vuelva a cargar la página.
not_connected: No se pudo conectar la llamada. Inténtelo de nuevo.
connection_lost: Se perdió la conexión. Vuelva a llamar.
already_ended: Esa llamada ya terminó. Presione Llamar para hacer otra.
in_another_tab: La llamada pasó a otra pestaña.
no_answer: Nadie contestó. Inténtelo de nuevo.
not_sent: No se envió el mensaje. Envíelo de nuevo cuando vuelva la llamada.
maybe_not_sent: Puede que el mensaje no haya llegado. Envíelo de nuevo si el asistente no lo responde.
too_many_calls: Hay demasiadas llamadas en este momento. Inténtelo de nuevo en un minuto.
no_such_business: No se encontró ese negocio.
