import { Coins, type LucideIcon, Search, Settings, Users, Workflow } from 'lucide-react';

export interface GuideStep {
  title: string;
  text: string;
  link?: { to: string; label: string };
}

export interface Guide {
  /** Also the flag of the feature that it explains. */
  id: string;
  label: string;
  icon: LucideIcon;
  steps: GuideStep[];
}

export const GUIDES: Guide[] = [
  {
    id: 'busquedas',
    label: 'Búsquedas',
    icon: Search,
    steps: [
      {
        title: 'Define tu cliente ideal (ICP)',
        text: 'Escríbelo con tus palabras, por ejemplo «empresas de software en Antioquia». Verás gratis las primeras coincidencias y el coste. Se busca en datos abiertos y en los archivos CSV o Excel que subas; el directorio de ejemplo no gasta créditos.',
        link: { to: '/dashboard/busquedas', label: 'Crear una búsqueda' },
      },
      {
        title: 'Sigue su progreso',
        text: 'Avanza en vivo por cinco etapas: Validación, Descubrimiento, Enriquecimiento, Apollo y Finalización. Puedes cancelarla o cerrar la página: te avisaremos cuando termine.',
      },
      {
        title: 'Descarga los resultados',
        text: 'El recibo dice cuántos leads se encontraron, cuántos ya eran tuyos y cuántos se cobraron. Descárgalos desde la búsqueda o trabájalos en Leads.',
        link: { to: '/dashboard/leads', label: 'Ver mis leads' },
      },
      {
        title: 'Revisa el historial',
        text: 'Todo el equipo ve las búsquedas de la empresa. Si repites una, solo recibes y pagas los leads nuevos.',
      },
    ],
  },
  {
    id: 'leads',
    label: 'Leads',
    icon: Users,
    steps: [
      {
        title: 'Empieza el día por Hoy',
        text: 'El Panel ordena tus respuestas, llamadas, WhatsApp y tareas, y al final tus mejores leads sin contactar. Llama y pulsa el resultado: se guarda, se crea el siguiente paso y se abre el siguiente pendiente.',
        link: { to: '/dashboard', label: 'Abrir Hoy' },
      },
      {
        title: 'Trae los que ya tienes',
        text: '«Subir mis leads» lee un CSV o un Excel con sus etapas, responsables y notas, y «Nuevo lead» añade uno a mano. Ninguno gasta créditos, y una subida se puede deshacer.',
        link: { to: '/dashboard/leads', label: 'Ir a Leads' },
      },
      {
        title: 'Encuéntralos y repártelos',
        text: 'Filtra la lista y guárdala como vista, o muévelos de etapa en el tablero. Selecciona varios para asignarlos, etiquetarlos o enviarlos a tu CRM. Ctrl+K encuentra uno desde cualquier pantalla.',
      },
      {
        title: 'Respeta a quien dice que no',
        text: 'Quien está en la lista de supresión no recibe correos ni vuelve con otra búsqueda. Ahí también exportas o borras los datos de una persona.',
        link: { to: '/dashboard/leads/privacidad', label: 'Abrir Privacidad' },
      },
    ],
  },
  {
    id: 'workflows',
    label: 'Secuencias',
    icon: Workflow,
    steps: [
      {
        title: 'Conecta tu buzón',
        text: 'Los correos salen de tu dirección, y sus respuestas llegan a Hoy y al historial del lead, donde puedes contestarlas.',
        link: { to: '/dashboard/integraciones?tab=buzones', label: 'Conectar mi buzón' },
      },
      {
        title: 'Escribe la secuencia',
        text: 'Es un workflow con correos, llamadas y WhatsApp. Los correos salen solos, en el horario de las reglas de contacto; las llamadas y los WhatsApp aparecen en Hoy como tareas. «Probar con un lead» muestra lo que pasaría, sin enviar nada.',
        link: { to: '/dashboard/workflows?tab=templates', label: 'Empezar con un template' },
      },
      {
        title: 'Actívala y sigue sus resultados',
        text: 'Se detiene para un lead cuando responde, acuerda una reunión, se da de baja, se gana o se pierde. La pestaña Resultados cuenta los envíos y las respuestas de cada paso.',
      },
    ],
  },
  {
    id: 'creditos',
    label: 'Créditos',
    icon: Coins,
    steps: [
      {
        title: 'Consulta tu saldo',
        text: 'Está siempre en la barra superior y es de todo el equipo. Un crédito paga un lead nuevo con correo o teléfono; los que no tienen contacto, los duplicados, las vistas previas y las exportaciones son gratis. Los créditos no caducan.',
        link: { to: '/dashboard/creditos', label: 'Ver el saldo' },
      },
      {
        title: 'Compra paquetes',
        text: 'Un propietario o administrador elige un paquete o un plan. Si hay pago con tarjeta, los créditos llegan al confirmarse el cobro; si no, se crea un pedido que aprueba un administrador de la plataforma.',
        link: { to: '/dashboard/creditos/comprar', label: 'Ver paquetes y planes' },
      },
      {
        title: 'Vigila el consumo',
        text: 'El gráfico muestra lo usado cada día. En los movimientos verás que cada búsqueda reserva créditos al empezar y devuelve los que no usa.',
      },
      {
        title: 'Ajusta el aviso de saldo bajo',
        text: 'Notificamos al equipo cuando una búsqueda deja el saldo por debajo de 5 créditos. Puedes cambiar esa cifra al final de la página de Créditos.',
      },
    ],
  },
  {
    id: 'configuracion',
    label: 'Configuración',
    icon: Settings,
    steps: [
      {
        title: 'Completa tu perfil',
        text: 'Tu nombre aparece en las notas y en los leads que llevas. Ahí eliges también el tema claro u oscuro.',
        link: { to: '/dashboard/configuracion', label: 'Editar mi perfil' },
      },
      {
        title: 'Revisa los datos de la empresa',
        text: 'La zona horaria decide cuándo empieza cada día y cada mes en tus cifras.',
        link: { to: '/dashboard/configuracion/empresa', label: 'Editar la empresa' },
      },
      {
        title: 'Invita a tu equipo y reparte permisos',
        text: 'Un miembro busca y trabaja los leads. Un administrador gestiona además la empresa, el equipo y las compras. Solo un propietario nombra a otro, y siempre debe quedar uno.',
        link: { to: '/dashboard/configuracion/equipo', label: 'Gestionar el equipo' },
      },
      {
        title: 'Elige tu plan y tu facturación',
        text: 'La prueba dura 14 días. Después pasas al Plan Gratuito y conservas tus datos y créditos; los miembros que superen sus plazas solo pueden leer.',
        link: { to: '/dashboard/configuracion/plan', label: 'Ver mi plan' },
      },
      {
        title: 'Protege tu cuenta',
        text: 'Cambia la contraseña o cierra la sesión en todos tus dispositivos. En Datos puedes exportarlo todo o eliminar la cuenta.',
        link: { to: '/dashboard/configuracion/seguridad', label: 'Abrir Seguridad' },
      },
    ],
  },
];
