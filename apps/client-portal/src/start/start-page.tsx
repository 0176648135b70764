import { useListBidsQuery } from '@dopusk/api-client/orders';
import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { ORDER_STEPS, useBidColumns } from '@dopusk/orders';
import { SampleCompanyOffer } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { ActionNeeded } from '@dopusk/safety';
import { Contacts, useUser } from '@dopusk/shell';
import { LinkButton, Page, PagedTable, Panel, PartFailure, useListParams } from '@dopusk/ui';
import { Group, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';

const LATEST_BIDS = 5;

export default function StartPage() {
  const { company, org_type } = useUser();
  const companyQuery = useGetCompanyQuery(company ? { id: company.id } : skipToken);
  const details = companyQuery.data;
  const list = useListParams([]);
  const bids = useListBidsQuery({ page: list.page, perPage: LATEST_BIDS, orderBy: list.orderBy(['id', 'total']) });
  const isHolding = org_type === 'holding';
  const columns = useBidColumns({ withCompany: isHolding });
  return (
    <Page
      title="Обучение сотрудников"
      description={isHolding ? details?.holding?.name : company?.name}
      actions={
        <>
          {company && (
            <LinkButton
              size="md"
              variant="default"
              to={isHolding ? `${pathTo('bidCatalog')}?from=file` : pathTo('bidFromFile', { company_id: company.id })}
            >
              Заявка из файла
            </LinkButton>
          )}
          <LinkButton size="md" to={pathTo('bidCatalog')}>
            Заказать обучение
          </LinkButton>
        </>
      }
    >
      {company && <ActionNeeded company_id={company.id} isHolding={isHolding} />}
      {bids.data?.total === 0 && (
        <Panel>
          <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xl" verticalSpacing="md">
            {ORDER_STEPS.map(({ id, title, text }, index) => (
              <Group key={id} wrap="nowrap" align="flex-start" gap="sm">
                <ThemeIcon radius="xl" variant="light" fw={600}>
                  {index + 1}
                </ThemeIcon>
                <div>
                  <Text fw={600}>{title}</Text>
                  <Text size="sm" c="dimmed">
                    {text}
                  </Text>
                </div>
              </Group>
            ))}
          </SimpleGrid>
        </Panel>
      )}
      <SampleCompanyOffer />
      <Panel flush title="Последние заявки">
        <PagedTable
          query={bids}
          list={list}
          columns={columns}
          empty={{ title: 'Заявок пока нет', text: 'Нажмите «Заказать обучение» и выберите первый курс.' }}
        />
      </Panel>
      <PartFailure what="контакты менеджера" query={companyQuery} />
      {details?.manager && (
        <Panel
          title="Ваш менеджер"
          actions={
            <LinkButton variant="default" to={pathTo('consultation')}>
              Заказать звонок
            </LinkButton>
          }
        >
          <Contacts title={details.manager.name} phone={details.manager.phone} email={details.manager.email} />
        </Panel>
      )}
    </Page>
  );
}
