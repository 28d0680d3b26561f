import type { DescribePage } from '@leadflow/contracts/remote-entry';

export const describePage: DescribePage = () => ({ status: 200, title: 'LeadFlow AI', meta: [] });
