import { usePickCompanyLearnersQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { formatDate, fullName, type PersonName } from '@dopusk/ru';
import { Entry, TYPING_PAUSE_MS } from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { skipToken } from '@reduxjs/toolkit/query';

/** Namesakes are allowed; this only saves a second card for the same person. */
export function NamesakeWarning({ companyId, person }: { companyId: number; person: PersonName }) {
  const [fioExact] = useDebouncedValue(
    person.last_name && person.first_name && fullName(person).slice(0, 200),
    TYPING_PAUSE_MS,
  );
  const { currentData } = usePickCompanyLearnersQuery(
    fioExact ? { id: companyId, fioExact, status: 'all', perPage: 5 } : skipToken,
  );
  if (!currentData?.total) return null;
  return (
    <Alert color="yellow" title="Сотрудник с таким ФИО уже есть. Если это тёзка, продолжайте">
      {currentData.items.map((learner) => (
        <Entry key={learner.id} to={pathTo('learnerEdit', { company_id: companyId, learner_id: learner.id })}>
          {[
            fullName(learner),
            learner.position,
            learner.birth_date && formatDate(learner.birth_date),
            learner.dismissed_on && 'не работает',
          ]
            .filter(Boolean)
            .join(', ')}
        </Entry>
      ))}
    </Alert>
  );
}
