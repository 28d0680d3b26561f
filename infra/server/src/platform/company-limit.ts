import pLimit, { type LimitFunction } from 'p-limit';

export type CompanyLimit = <Result>(
  companyId: string | null,
  work: () => Promise<Result>,
) => Promise<Result>;

interface Line {
  limit: LimitFunction;
  members: number;
}

/** Limits what a process does at once, so that one company's slow work leaves room for others'. */
export function createCompanyLimit(most: { inAll: number; perCompany: number }): CompanyLimit {
  const shared = pLimit(most.inAll);
  const lines = new Map<string | null, Line>();

  return async (companyId, work) => {
    const line = lines.get(companyId) ?? { limit: pLimit(most.perCompany), members: 0 };
    lines.set(companyId, line);
    line.members += 1;
    try {
      return await line.limit(() => shared(work));
    } finally {
      line.members -= 1;
      if (line.members === 0) lines.delete(companyId);
    }
  };
}
