import { stem } from '../text/stem';
import type { Token } from './tokenise';

const FORMS_BY_NOUN = {
  almacenamiento: 'almacenan almacenen almacenar',
  alquiler: 'alquilen alquilar arriendan arrienden rentan renten',
  asesoria: 'asesoran asesoren asesorar',
  confeccion: 'confeccionan confeccionen confeccionar',
  construccion: 'construye construyen construyan construir',
  cria: 'crian crien criar',
  cultivo: 'cultivar siembran siembren',
  diseno: 'disenan disenen disenar',
  distribucion: 'distribuye distribuir',
  edicion: 'editan editen editar',
  fabricacion: 'fabricar ensamblan ensamblen',
  generacion: 'generan generen generar',
  impresion: 'imprimen impriman imprimir',
  instalacion: 'instalan instalen instalar',
  organizacion: 'organizan organicen organizar',
  produccion: 'produce producir',
  reciclaje: 'reciclan reciclen reciclar',
  reparacion: 'reparen reparar',
  transporte: 'transporta transportan transporten transportar',
};

const NOUNS = new Map(
  Object.entries(FORMS_BY_NOUN).flatMap(([noun, forms]) =>
    forms.split(' ').map((form) => [form, noun] as const),
  ),
);

/** The taxonomy names activities by nouns: "construyen carreteras" reads as "construcción de…". */
export function verbsAsNouns(tokens: readonly Token[]): Token[] {
  return tokens.map((token) => {
    const noun = token.isQuoted ? undefined : NOUNS.get(token.word);
    return noun === undefined ? token : { ...token, word: noun, stem: stem(noun) };
  });
}
