import { useListManagersQuery } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { SelectFilter, type ListParams } from '@dopusk/ui';

/** Sets `mentor_id`. Only those who oversee several teams see it. */
export function TeamFilter({ list }: { list: ListParams }) {
  const isOffered = useCan('filterByMentor');
  const { data } = useListManagersQuery({ role: 'mentor', perPage: MAX_PAGE_SIZE }, { skip: !isOffered });
  const options = data?.items.map(({ id, name }) => ({ value: String(id), label: shortName(name) })) ?? [];
  return isOffered && <SelectFilter list={list} name="mentor_id" label="Любая команда" options={options} />;
}
