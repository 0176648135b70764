import type { SampleCompany } from '@dopusk/api-client/people';
import { DataTable, Entry, StatusBadge, type Status } from '@dopusk/ui';

export type SampleEmployee = SampleCompany['employees'][number];

export const STANDINGS: Record<SampleEmployee['standing'], Status> = {
  trained: ['Обучение пройдено', 'good'],
  studying: ['Учится', 'active'],
  expiring: ['Срок истекает', 'waiting'],
  untrained: ['Нужно обучить', 'bad'],
};

export function SampleStaff({ employees }: { employees: SampleEmployee[] }) {
  return (
    <DataTable
      rows={employees.map((employee, id) => ({ ...employee, id }))}
      columns={[
        { title: 'Сотрудник', cell: ({ name, position }) => <Entry note={position}>{name}</Entry> },
        { title: 'Курс', cell: (employee) => employee.course_name },
        { title: 'Обучение', kind: 'short', cell: ({ standing }) => <StatusBadge status={STANDINGS[standing]} /> },
      ]}
    />
  );
}
