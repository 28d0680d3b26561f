export type CodeScheme = 'ciiu' | 'cnae' | 'scian';

/** Ids and codes are separated by spaces, and phrases by commas. */
export interface SectorEntry {
  /** Stored in leads and saved ICPs, so it never changes. */
  id: string;
  label: string;
  parents?: string;
  /**
   * Code prefixes of CIIU Rev. 4 A.C.; a leading `-` carves one out. A sector with none is too fine
   * for official codes, so it is also recognised in a company's name and keywords.
   */
  ciiu?: string;
  cnae?: string;
  scian?: string;
  /** What people call the sector or its companies. */
  terms?: string;
  /** What it makes, grows, sells, rents, repairs or installs: "fabricantes de X", "tiendas de X". */
  goods?: string;
  /** Goods that only a few of its companies handle, so a record must name them to match. */
  specialties?: string;
  /** Other sectors whose goods it handles. All but the first one's own goods are specialties. */
  goodsOf?: string;
  /** Industry names in the exports of CRMs and LinkedIn. */
  english?: string;
}
