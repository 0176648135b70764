import { useListManagersQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { Picker, type PickerProps } from '@dopusk/ui';

type Props = Omit<PickerProps, 'useSearch'>;

/** Picks someone who can be given a company. */
export function ManagerPicker({ excludeId, ...props }: Props & { excludeId?: number }) {
  const useSearch = (fio: string) => useListManagersQuery({ fio, excludeId, runsCompanies: true });
  const whenEmpty = { text: 'Выбрать пока некого.', label: 'Добавить менеджера', to: pathTo('managerCreate') };
  return <Picker {...props} useSearch={useSearch} whenEmpty={whenEmpty} />;
}

const useMentors = (fio: string) => useListManagersQuery({ fio, role: 'mentor', runsCompanies: true });

export function MentorPicker(props: Props) {
  return <Picker {...props} useSearch={useMentors} />;
}
