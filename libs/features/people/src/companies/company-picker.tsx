import { useListCompanyNamesQuery } from '@dopusk/api-client/people';
import { Picker, type PickerProps } from '@dopusk/ui';

export function CompanyPicker({ holdingId, ...props }: Omit<PickerProps, 'useSearch'> & { holdingId?: number }) {
  const useSearch = (search: string) => useListCompanyNamesQuery({ search, holdingId });
  return <Picker {...props} useSearch={useSearch} />;
}
