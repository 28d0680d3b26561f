/** Each file of the schema, and the words that lead to it. The first match wins. */
const TOPICS: Record<string, RegExp> = {
  releases: /release|remote|slot/,
  cms: /cms|legal_page/,
  workflows: /workflow|sequence/,
  outreach: /mail(box|_)|contact_rule|repl(y|ies)|outreach|inbox/,
  integrations: /integration|crm|webhook|connection|deliveries/,
  privacy: /suppress|personal_data|eras(e|ure)|privacy/,
  trash: /trash/,
  billing: /billing|credit|subscription|order|stripe|plan|payment|charg|refund/,
  lists: /upload|director|import/,
  search: /search|job|icp|source|overture|website|place/,
  analytics: /stats|analytics|tall(y|ies)|funnel/,
  'lead-work': /lead_(list|filter|bulk|event)|note|task|view|deal|call(s|_)|activit/,
  leads: /lead|organisation|field|identity|duplicate|merge|name/,
  operations: /admin|audit|check_run|flag|event/,
  accounts:
    /account|caller|sign_up|team|invitation|member|user|session|notification|api_key|export/,
  platform: /setup|foundation|live_update|realtime|queue|rate_limit|client_limit|idempoten/,
};

/** The topic of the first name that has one. Names are matched at the start of their words. */
export function findTopic(names: string[]): string {
  for (const name of names) {
    for (const [topic, words] of Object.entries(TOPICS)) {
      if (new RegExp(`(^|[._])(${words.source})`).test(name)) return topic;
    }
  }
  return 'other';
}
