const EMPTY_DRAFT = {
  company_name: '',
  full_name: '',
  phone: '',
  email: '',
  title: '',
  city: '',
  note: '',
};

export type LeadDraft = typeof EMPTY_DRAFT;

/** Puts what was typed in the palette where it seems to belong. */
export function draftFrom(text: string): LeadDraft {
  if (text.includes('@')) return { ...EMPTY_DRAFT, email: text };
  if (/^[\d\s().+-]{7,}$/.test(text)) return { ...EMPTY_DRAFT, phone: text };
  return { ...EMPTY_DRAFT, company_name: text };
}
