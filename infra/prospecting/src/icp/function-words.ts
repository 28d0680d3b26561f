import { foldedWords } from '../text/fold';
import { commaList, wordSet } from '../text/lists';
import { PhraseIndex } from '../text/phrase-index';
import { lazy } from '../text/remember';
import { contentStems } from '../text/stem';

const CUE_PHRASES = {
  negation: `excepto, exceptuando, salvo, menos, excluyendo, excluir, excluye, excluidos, excluidas,
    sin incluir, sin contar, a excepción, con excepción, no, ni, fuera, distintas, distintos,
    diferentes, evitar, evitando, descartar, descartando, quitando, except, excluding, not`,
  without: 'sin',
  affirmation: 'con, pero, solo, solamente, únicamente, busco, buscamos',
  preference: `especialmente, principalmente, sobre todo, preferiblemente, preferentemente,
    idealmente, incluyendo, incluso, incluidos, incluidas`,
  keyword: `palabra clave, palabras clave, palabras claves, la palabra, mencionen, keywords,
    especializadas en, especializados en, especializada en, especializado en, expertas en, expertos en`,
  // What the user sells, up to whom they sell it to.
  offer: `vendo, vendemos, ofrezco, ofrecemos, somos, soy, venderle, venderles, ofrecerle,
    ofrecerles, quiero vender, queremos vender, necesito vender, necesitamos vender, busco vender,
    buscamos vender, quiero ofrecer, queremos ofrecer, necesito ofrecer, necesitamos ofrecer,
    busco ofrecer, buscamos ofrecer, comercializo, comercializamos, fabricamos, distribuimos`,
  // What the prospect might want or own, which no list records.
  need: `necesiten, necesitan, requieran, requieren, busquen, buscan, quieran, quieren, compren,
    compran, usen, usan, utilicen, utilizan, contraten, interesadas, interesados, para vender,
    para venderle, para venderles, para ofrecer, para ofrecerle, para ofrecerles, atiendan,
    facturen, facturación, ingresos`,
} as const;

export type Cue = keyof typeof CUE_PHRASES;

function isCue(name: string): name is Cue {
  return name in CUE_PHRASES;
}

export const cues = lazy(() => {
  const index = new PhraseIndex<Cue>();
  for (const cue of Object.keys(CUE_PHRASES).filter(isCue)) {
    for (const phrase of commaList(CUE_PHRASES[cue])) index.add(foldedWords(phrase), cue);
  }
  return index;
});

const STOP_WORDS = `que qué quiero queremos necesito necesitamos buscar busca encontrar encuentra dame
  muestra lista listado base cliente prospecto lead contacto persona gente perfil ideal potencial mi mis
  me nos nuestro nuestra es son sea sean ser esté estén está están se su les le hay tiene tienen tenga
  tengan cuenten ubicado ubicada localizado situado radicado domiciliado establecido basado sede
  domicilio presencia operen operan opere trabajen trabajan hagan hacen presten prestan ofrezcan ofrecen
  brinden pertenezcan perteneciente relacionado enfocado orientado como cualquier algún alguno alguna
  unos unas este esta estos estas aquellos aquellas ya también además más muy tanto etc entre desde hasta
  dentro cerca alrededores zona área región ciudad departamento estado provincia municipio país países
  comunidad capital nivel resto tamaño empleados cargo puesto ubicación ámbito campo mundo mercado
  favor hola código ciiu cnae scian similares afines in at with or company companies`;

/** Praise and wishes that no list can confirm. They are reported, never searched for. */
const VAGUE_WORDS = `bueno buena mejor importante principal líder innovador exitoso rentable moderno
  nuevo nueva joven consolidado reconocido serio seria activo formal privado familiar local nacional
  internacional multinacional crecimiento creciendo expansión rápido alto alta potencial presupuesto
  dinero calidad experiencia trayectoria años b2b b2c marcha línea proceso auge particular total
  vivo efectivo startup emprendimiento autorizado oficial exclusivo independiente regional
  extranjero público certificado directo confiable`;

const stopStems = lazy(() => new Set(contentStems(STOP_WORDS)));
const vagueStems = lazy(() => new Set(contentStems(VAGUE_WORDS)));

export const isStopWord = (stem: string): boolean => stopStems().has(stem);
export const isVague = (stem: string): boolean => vagueStems().has(stem);

export const LIST_WORDS = wordSet('y e o u ni');

export const FUNCTION_SPELLINGS = [STOP_WORDS, VAGUE_WORDS, ...Object.values(CUE_PHRASES)];
