import { describe, expect, it } from 'vitest';
import { CIIU_CLASSES } from '../icp/evaluation/ciiu-classes';
import { type Activity, classifyActivity } from './classify-activity';
import { findSector, narrowest, SECTORS } from './sectors';

const finest = (activity: Activity) =>
  narrowest(classifyActivity(activity).sectorIds).filter((id) => id !== 'services');

describe('the taxonomy', () => {
  it('has distinct ids, and refers only to sectors that exist', () => {
    const referred = SECTORS.flatMap(({ parents, goodsOf }) =>
      [parents, goodsOf].flatMap((ids) => ids?.split(' ') ?? []),
    );
    expect(new Set(SECTORS.map(({ id }) => id)).size).toBe(SECTORS.length);
    expect(referred.filter((id) => !findSector(id))).toEqual([]);
  });

  it('covers every class of the economy', () => {
    expect(
      CIIU_CLASSES.filter((code) => classifyActivity({ code, country: 'CO' }).label === null),
    ).toEqual([]);
  });
});

describe('classifyActivity', () => {
  it.each<[Activity, string]>([
    [{ text: 'I5511 - Alojamiento en hoteles' }, 'hotels'],
    [{ code: '4923', country: 'CO' }, 'road-freight'],
    [{ code: '49.41' }, 'road-freight'],
    [{ code: '484121', country: 'MX' }, 'road-freight'],
    [{ code: '492290', country: 'AR' }, 'road-freight'],
    [{ code: '125', country: 'CO' }, 'flowers'],
    [{ code: '620', text: 'Consultoría informática', country: 'CO' }, 'it-services'],
    [{ code: '1050', country: 'PE' }, 'dairy'],
    [{ code: '4772', country: 'CO' }, 'shoe-shops'],
    [{ code: '4772', country: 'PE' }, 'pharmacies'],
    [{ code: '1071', text: 'Fabricación de pan' }, 'bakery'],
    [{ code: '1071', text: 'Refinación de azúcar' }, 'sugar'],
  ])('reads the code of %j', (activity, id) =>
    expect(classifyActivity(activity).sectorIds).toContain(id),
  );

  it('names a bare code no more finely than it proves', () => {
    const labels = ['1040', '0722', '4923'].map(
      (code) => classifyActivity({ code, country: 'CO' }).label,
    );
    expect(labels).toEqual([
      'Lácteos',
      'Minería de metales preciosos',
      'Transporte de carga por carretera',
    ]);
  });

  it.each([
    ['Comercio al por mayor de materiales de construcción', ['wholesale-building']],
    ['Minería de arena y grava para la construcción', ['sand-gravel']],
    ['Software para hoteles', ['software']],
    ['Transporte de carga por carretera', ['road-freight']],
    ['Hostales y albergues', ['hostels']],
    ['Educación, excepto universidades', ['education']],
    ['COMPUTER_SOFTWARE', ['software']],
    ['Hospital & Health Care', ['hospitals']],
    ['Construcción', ['builders']],
    ['Varios', []],
  ])('reads the description «%s»', (text, ids) => expect(finest({ text })).toEqual(ids));
});
