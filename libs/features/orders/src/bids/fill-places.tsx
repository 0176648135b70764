import { useAddBidLearnersMutation, type BasketLine, type Bid } from '@dopusk/api-client/orders';
import { useListCompanyLearnersQuery } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { LinkButton, PagedTable, SearchFilter, useListParams } from '@dopusk/ui';
import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { useState } from 'react';

export interface LineProps {
  bid: Bid;
  line: BasketLine;
}

export const idsOf = ({ bid, line }: LineProps) => ({
  company_id: bid.company_id,
  order_id: bid.id,
  course_id: line.course_id,
});

/** Filling a paid place enrolls at once, so the choice is confirmed rather than saved tick by tick. */
export function FillPlaces({ bid, line, onDone }: LineProps & { onDone: () => void }) {
  const list = useListParams(['search'], 'pick_');
  const query = useListCompanyLearnersQuery({
    id: bid.company_id,
    page: list.page,
    perPage: 10,
    search: list.text('search'),
  });
  const [chosen, setChosen] = useState<number[]>([]);
  const [add, { isLoading }] = useAddBidLearnersMutation();
  const isFull = chosen.length >= line.vacant_places;
  async function save() {
    if (!(await add({ id: line.course_id, bidId: bid.id, body: { learner_ids: chosen } })).error) onDone();
  }
  return (
    <Stack gap="xs">
      <PagedTable
        query={query}
        list={list}
        filters={<SearchFilter list={list} label="ФИО, должность или подразделение" />}
        empty={{ title: 'В компании пока нет сотрудников', text: 'Добавьте нового или загрузите список из файла.' }}
        columns={[
          {
            title: 'Сотрудник',
            cell: (learner) => {
              const [isPlaced, isChosen] = [line.learner_ids.includes(learner.id), chosen.includes(learner.id)];
              return (
                <Checkbox
                  label={fullName(learner)}
                  checked={isPlaced || isChosen}
                  disabled={isPlaced || (isFull && !isChosen)}
                  onChange={() =>
                    setChosen(isChosen ? chosen.filter((id) => id !== learner.id) : [...chosen, learner.id])
                  }
                />
              );
            },
          },
          { title: 'Должность', cell: (learner) => learner.position },
        ]}
      />
      <Group gap="xs">
        <Button disabled={chosen.length === 0} loading={isLoading} onClick={() => void save()}>
          Записать: {chosen.length} из {line.vacant_places}
        </Button>
        <LinkButton variant="default" to={pathTo('bidLearnerCreate', idsOf({ bid, line }))}>
          Новый сотрудник
        </LinkButton>
      </Group>
    </Stack>
  );
}
