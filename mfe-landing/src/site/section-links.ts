const SECTIONS = [
  { id: 'features', label: 'Funcionalidades' },
  { id: 'demo', label: 'Demo' },
  { id: 'pricing', label: 'Precios' },
  { id: 'testimonials', label: 'Testimonios' },
];

export function listSectionLinks(isHome: boolean): { href: string; label: string }[] {
  return SECTIONS.map(({ id, label }) => ({ href: `${isHome ? '' : '/'}#${id}`, label }));
}

/** Takes the keyboard's position along, as following an anchor would. */
export function scrollToSection(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

export function mailToSales(address: string, subject: string): string {
  const recipient = encodeURIComponent(address).replace('%40', '@');
  return `mailto:${recipient}?subject=${encodeURIComponent(subject)}`;
}
