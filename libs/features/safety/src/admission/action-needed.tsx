import { useGetAdmissionMatrixQuery, type AdmissionRow } from '@dopusk/api-client/admission';
import { VERDICT_BADGES } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { CELL_STATUS_LABELS } from '@dopusk/ru';
import { DataTable, Entry, LinkButton, Loaded, Panel, StatusBadge } from '@dopusk/ui';
import { Box, Text } from '@mantine/core';
import { OrderButton } from '../schedule/order-button';
import { RenewalOffer } from '../schedule/renewal-offer';
import { admissionPathOf, postOf } from './matrix-table';
import { VerdictTiles } from './verdict-tiles';

const MOST_PEOPLE = 5;

function troubleOf({ verdict, cells }: AdmissionRow): string {
  return cells
    .filter(({ bars, status }) => (verdict === 'barred' ? bars : status !== 'valid' && status !== 'waived'))
    .map(({ short_title, status }) => `${short_title}: ${CELL_STATUS_LABELS[status].toLowerCase()}`)
    .join('; ');
}

/** The head of the client's start page: who may not work today, and who soon will not. */
export function ActionNeeded({ company_id, isHolding }: { company_id: number; isHolding: boolean }) {
  return (
    <Loaded query={useGetAdmissionMatrixQuery({ perPage: MOST_PEOPLE })}>
      {({ items, counts, columns, total }) => {
        if (columns.length === 0) {
          const [text, label, to] =
            total > 0
              ? ['Укажите, что нужно каждой должности', 'Настроить наборы', pathTo('eduSets', { company_id })]
              : ['Загрузите список сотрудников', 'Загрузить сотрудников', pathTo('learnersImport', { company_id })];
          return (
            <>
              {total > 0 && <RenewalOffer />}
              <Panel
                title="Кого нельзя допускать к работе?"
                description={`${text}, и ответ каждый день будет здесь.`}
                actions={
                  <LinkButton variant="light" to={to}>
                    {label}
                  </LinkButton>
                }
              />
            </>
          );
        }
        const urgent = items.filter(({ verdict }) => verdict === 'barred' || verdict === 'attention');
        return (
          <Panel
            flush
            title="Допуск на сегодня"
            actions={
              <>
                {urgent.length > 0 && <OrderButton target={{}} variant="light" />}
                <LinkButton variant="default" to={pathTo('admission')}>
                  Вся матрица
                </LinkButton>
              </>
            }
          >
            <Box px={{ base: 'md', sm: 'lg' }} pb="md">
              <VerdictTiles counts={counts} linkTo={(verdict) => `${pathTo('admission')}?verdict=${verdict}`} />
              {urgent.length === 0 && <Text mt="sm">Все, к кому есть требования, могут работать.</Text>}
            </Box>
            {urgent.length > 0 && (
              <DataTable
                rows={urgent}
                columns={[
                  {
                    title: 'Сотрудник',
                    cell: (row) => (
                      <Entry to={admissionPathOf(row)} note={postOf(row, isHolding)}>
                        {row.name}
                      </Entry>
                    ),
                  },
                  {
                    title: 'Допуск',
                    kind: 'short',
                    cell: (row) => <StatusBadge status={VERDICT_BADGES[row.verdict]} />,
                  },
                  { title: 'Причина', kind: 'long', cell: troubleOf },
                ]}
              />
            )}
          </Panel>
        );
      }}
    </Loaded>
  );
}
