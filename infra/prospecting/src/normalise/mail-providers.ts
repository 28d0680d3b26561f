import commonProviders from 'email-providers/common.json' with { type: 'json' };
import mailchecker from 'mailchecker';
import { wordSet } from '../text/lists';

/** Internet providers of Spain and Latin America whose mailboxes small businesses still use. */
const REGIONAL_PROVIDERS = wordSet(`
  adinet.com.uy andinanet.net arnet.com.ar axtel.net cable.net.co cablevision.net.mx cantv.net
  ciudad.com.ar claro.net.do coldecon.net.co codetel.net.do edatel.net.co emcali.net.co
  entelchile.net epm.net.co etb.net.co euskalnet.net fibertel.com.ar ice.co.cr infinitum.com.mx
  infinitummail.com infonegocio.com infovia.com.ar jazzfree.com jazztel.es latinmail.com
  megared.net.mx metrotel.net.co mixmail.com movistar.es mundo-r.com ono.com orange.es
  prodigy.net.mx racsa.co.cr sinectis.com.ar speedy.com.ar speedy.com.pe starmedia.com
  supercabletv.net.co telecable.es telecom.com.co telefonica.net teleline.es telesat.com.co
  telmex.net.co telmexmail.com telnor.net tie.cl une.net.co uolsinectis.com.ar vera.com.uy
  vtr.net wanadoo.es ya.com proton.me pm.me tuta.io tutanota.com icloud.com me.com`);

/** The big providers under every national ending, and as people misspell them. */
const PROVIDER_FAMILY =
  /^(?:g(?:mail|amil|mial|mai|mal|nail|mil|maill|ooglemail)|hot(?:mail|mial|mai|mal|amil|mil|maill)|homail|out(?:look|lok|loo)|live|msn|yaho+|ymail|aol|gmx|terra|protonmail|yandex)(?:\.[a-z]{2,3}){1,2}$/;

const FREE_PROVIDERS = new Set([...commonProviders, ...REGIONAL_PROVIDERS]);

export function isFreeMailDomain(domain: string): boolean {
  return FREE_PROVIDERS.has(domain) || PROVIDER_FAMILY.test(domain);
}

export function isDisposableDomain(domain: string): boolean {
  return mailchecker.blacklist().has(domain) && !REGIONAL_PROVIDERS.has(domain);
}
