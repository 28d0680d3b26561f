import { callDatabase } from '@leadflow/shared-auth';
import { useQuery } from '@tanstack/react-query';

export interface Member {
  id: string;
  name: string;
}

export interface Members {
  members: Member[];
  /** Null for nobody, and for someone who has left the team. */
  nameOf: (id: string | null) => string | null;
}

async function fetchMembers(): Promise<Member[]> {
  const users = await callDatabase((database) =>
    database.from('users').select('id, full_name, email'),
  );
  return users
    .map(({ id, full_name, email }) => ({ id, name: full_name || email }))
    .toSorted((first, second) => first.name.localeCompare(second.name, 'es'));
}

export function useMembers(): Members {
  const { data: members = [] } = useQuery({
    queryKey: ['lead-owners'],
    queryFn: fetchMembers,
    meta: { tables: ['users', 'company_members'] },
  });
  return { members, nameOf: (id) => members.find((member) => member.id === id)?.name ?? null };
}
