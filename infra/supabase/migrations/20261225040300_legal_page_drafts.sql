-- Starting points, never published by themselves: the operator fills in the brackets.
insert into public.cms_pages (slug, title, meta_description, settings, components)
values
  (
    'privacidad',
    'Política de privacidad',
    'Qué datos trata LeadFlow AI, para qué y cómo ejercer tus derechos.',
    '{"show_in_footer": true}',
    '[
      {"type": "callout", "text": "Este texto es un punto de partida y no es asesoramiento legal. Completa los datos entre corchetes, revísalo con tu asesor y quita este aviso antes de publicarlo."},
      {"type": "heading", "text": "Quién trata tus datos"},
      {"type": "text", "text": "[Razón social], con identificación fiscal [número] y domicilio en [dirección], es responsable de los datos de tu cuenta. Puedes escribirnos a [correo de privacidad].\n\nDe los leads que tu empresa sube o encuentra responde tu empresa. Nosotros los tratamos por encargo suyo."},
      {"type": "heading", "text": "Qué datos guardamos y para qué"},
      {"type": "list", "items": ["Tu nombre, tu correo y tu empresa, para darte acceso al servicio.", "Tus compras y tu consumo de créditos, para facturarlos.", "Un registro de actividad y de errores, para mantener el servicio seguro.", "Tu sesión y tus preferencias, en tu navegador. No usamos cookies publicitarias."]},
      {"type": "heading", "text": "Con quién los compartimos y hasta cuándo"},
      {"type": "text", "text": "Solo con los proveedores que necesitamos para prestar el servicio ([alojamiento, correo y pagos]) y con las herramientas que tu empresa decida conectar. Los conservamos mientras exista tu cuenta y, después, durante [plazo legal]."},
      {"type": "heading", "text": "Tus derechos"},
      {"type": "text", "text": "Puedes acceder a tus datos, corregirlos, llevártelos, oponerte a su tratamiento o pedir que los borremos, desde Configuración o escribiéndonos. También puedes reclamar ante [autoridad de protección de datos]."}
    ]'
  ),
  (
    'terminos',
    'Términos del servicio',
    'Las condiciones de uso de LeadFlow AI: cuenta, créditos, planes y uso aceptable.',
    '{"show_in_footer": true}',
    '[
      {"type": "callout", "text": "Este texto es un punto de partida y no es asesoramiento legal. Completa los datos entre corchetes, revísalo con tu asesor y quita este aviso antes de publicarlo."},
      {"type": "heading", "text": "El servicio"},
      {"type": "text", "text": "[Razón social] ofrece LeadFlow AI a empresas y profesionales para encontrar, ordenar y contactar posibles clientes. Al crear una cuenta aceptas estos términos en nombre de tu empresa."},
      {"type": "heading", "text": "Créditos y planes"},
      {"type": "list", "items": ["La prueba dura 14 días e incluye 20 créditos.", "Un crédito paga un lead nuevo. Los duplicados y las exportaciones no cuestan nada.", "Los créditos no caducan.", "Puedes pedir el reembolso de tu primer pago durante 30 días en [correo de facturación]."]},
      {"type": "heading", "text": "Uso aceptable"},
      {"type": "text", "text": "Solo puedes subir datos que tengas derecho a usar. Antes de contactar a alguien debes contar con una base legal, y respetar siempre su decisión de no recibir más mensajes."},
      {"type": "heading", "text": "Baja y ley aplicable"},
      {"type": "text", "text": "Puedes exportar tus datos y eliminar tu cuenta cuando quieras. Estos términos se rigen por la ley de [país] y se someten a los tribunales de [ciudad]."}
    ]'
  );
