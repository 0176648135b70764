import { useGetCompanyQuery, type Company } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useCan, useRouteIds, useUser } from '@dopusk/shell';
import { LinkButton, LinkTabs, Loaded, Page } from '@dopusk/ui';
import type { ReactNode } from 'react';
import { MemberSwitch } from '../holdings/member-switch';
import { identityOf } from './company-labels';

/** The company card's heading and tabs, around the content of one tab. */
export function CompanyFrame({ children }: { children: (company: Company) => ReactNode }) {
  const ids = useRouteIds<'company'>();
  const hasList = useUser().org_type !== 'company';
  const isStaff = useCan('manageBids');
  const tabs = [
    { label: 'Сотрудники', to: pathTo('companyEmployees', ids) },
    { label: 'Допуск', to: pathTo('companyAdmission', ids) },
    { label: 'Наборы обучения', to: pathTo('eduSets', ids) },
    { label: 'Инструктажи', to: pathTo('companyBriefings', ids) },
    { label: 'История обучения', to: pathTo('companyRecords', ids) },
    { label: 'Реквизиты', to: pathTo('companyDetails', ids) },
    { label: 'Ответственный', to: pathTo('companyResponsible', ids) },
    { label: 'Рассылка', to: pathTo('companyLetters', ids) },
    { label: 'Комиссии', to: pathTo('companyCommissions', ids) },
    { label: 'Почта', to: pathTo('companyParcels', ids) },
    ...(isStaff ? [{ label: 'Цены', to: pathTo('companyPrices', ids) }] : []),
  ];
  return (
    <Loaded query={useGetCompanyQuery({ id: ids.company_id })}>
      {(company) => (
        <Page
          title={company.name}
          description={[
            identityOf(company),
            company.holding?.name,
            company.manager && `Менеджер: ${shortName(company.manager.name)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
          back={hasList ? { to: pathTo('companyList'), label: 'Компании' } : undefined}
          actions={
            <>
              {company.holding && <MemberSwitch holdingId={company.holding.id} companyId={company.id} />}
              {isStaff && (
                <LinkButton variant="default" to={pathTo('periodReport', ids)}>
                  Отчёт
                </LinkButton>
              )}
              <LinkButton variant="default" to={pathTo('companyBids', ids)}>
                Заявки
              </LinkButton>
              <LinkButton to={pathTo('bidCreate', ids)}>Заказать обучение</LinkButton>
            </>
          }
        >
          <LinkTabs label="Разделы карточки" tabs={tabs} />
          {children(company)}
        </Page>
      )}
    </Loaded>
  );
}
