import { useListCommissionsQuery } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { Picker, type PickerProps } from '@dopusk/ui';

const useCommissions = (search: string) => useListCommissionsQuery({ search });

/** Picks one of the centre's commissions, for the admin. */
export function CommissionPicker(props: Omit<PickerProps, 'label' | 'useSearch'>) {
  return (
    <Picker
      {...props}
      label="Комиссия"
      useSearch={useCommissions}
      whenEmpty={{ text: 'Комиссий пока нет.', label: 'Создать комиссию', to: pathTo('commissionCreate') }}
    />
  );
}
