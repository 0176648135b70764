import { useListManagersQuery } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { SelectFilter, type ListParams } from '@dopusk/ui';

interface TeamFilterProps {
  list: ListParams;
  capability?: 'filterByMentor' | 'companiesByMentor';
}

/** Sets `mentor_id`. It is left out while the user sees no mentor to choose. */
export function TeamFilter({ list, capability = 'filterByMentor' }: TeamFilterProps) {
  const isOffered = useCan(capability);
  const { data } = useListManagersQuery({ role: 'mentor', perPage: MAX_PAGE_SIZE }, { skip: !isOffered });
  const options = data?.items.map(({ id, name }) => ({ value: String(id), label: shortName(name) })) ?? [];
  return options.length > 0 && <SelectFilter list={list} name="mentor_id" label="Любая команда" options={options} />;
}
