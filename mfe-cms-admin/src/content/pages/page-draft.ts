import type { Row } from '@leadflow/contracts/database/tables';
import { isPageBlock } from '@leadflow/shared-cms/page-blocks';
import { foldText } from '@leadflow/shared-ui';
import {
  asList,
  asRecord,
  findProblems,
  mergeProblems,
  type Problems,
} from '../../content-fields/content-field';
import { BLOCK_FIELDS, PAGE_DETAIL_FIELDS } from '../../content-fields/page-fields';

export type CmsPage = Row<'cms_pages'>;

export type PageColumns = Pick<
  CmsPage,
  'title' | 'slug' | 'meta_description' | 'components' | 'settings'
>;

export interface PageDraft {
  /** The revision that the editing started from. */
  revision: number;
  details: { title: string; slug: string; meta_description: string; show_in_footer: boolean };
  /** Blocks that this release does not know are kept as they are. */
  blocks: unknown[];
  settings: Record<string, unknown>;
}

export function toDraft(page: CmsPage): PageDraft {
  const { revision, title, slug, meta_description } = page;
  const settings = asRecord(page.settings);
  return {
    revision,
    details: { title, slug, meta_description, show_in_footer: settings.show_in_footer === true },
    blocks: asList(page.components),
    settings,
  };
}

export function toColumns({ details, blocks, settings }: PageDraft): PageColumns {
  const { show_in_footer, ...texts } = details;
  return { ...texts, components: blocks, settings: { ...settings, show_in_footer } } as PageColumns;
}

export function findPageProblems({ details, blocks }: PageDraft): Problems {
  return mergeProblems([
    findProblems(PAGE_DETAIL_FIELDS, details, 'details'),
    ...blocks.map((block, index) =>
      isPageBlock(block) ? findProblems(BLOCK_FIELDS[block.type], block, `blocks.${index}`) : {},
    ),
  ]);
}

export function toSlug(title: string): string {
  return foldText(title)
    .replaceAll(/[^a-z0-9]+/g, '-')
    .slice(0, 80)
    .replaceAll(/^-|-$/g, '');
}

/** A draft of its own for work that can no longer be saved over its page. */
export function toCopy(draft: PageDraft, takenSlugs: readonly string[]): PageColumns {
  const stem = `${toSlug(draft.details.slug).slice(0, 68).replace(/-$/, '') || 'pagina'}-copia`;
  let slug = stem;
  for (let count = 2; takenSlugs.includes(slug); count += 1) slug = `${stem}-${count}`;
  return { ...toColumns(draft), slug, title: `${draft.details.title.slice(0, 110)} (Copia)` };
}
