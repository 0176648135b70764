import type { Company } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { formatPhone } from '@dopusk/ru';
import { Contacts, useCan } from '@dopusk/shell';
import { Facts, LinkButton, Panel, WithAside } from '@dopusk/ui';
import { Text, useMatches } from '@mantine/core';
import { ClientsPanel } from '../colleagues/clients-panel';
import { HoldingPanel } from '../holdings/holding-panel';
import { CompanyFrame } from './company-frame';
import { TagBadges } from './company-labels';
import { MintrudKeyPanel } from './mintrud-key-panel';
import { PromoPanel } from './promo-panel';

const yesNo = (value: boolean) => (value ? 'Да' : 'Нет');

function Details({ company }: { company: Company }) {
  const isStaff = useCan('editContractData');
  const isPerson = company.kind === 'person';
  const company_id = company.id;
  const editPath = isStaff
    ? pathTo('companyEdit', { type: 'company', company_id })
    : pathTo('clientEdit', { company_id });
  return (
    <Panel
      title="Реквизиты"
      actions={
        useCan('editCompany') && (
          <LinkButton variant="default" to={editPath}>
            Изменить
          </LinkButton>
        )
      }
    >
      <Facts
        columns={useMatches({ base: 1, sm: 2 })}
        facts={{
          [isPerson ? 'ФИО' : 'Наименование']: company.full_name ?? company.name,
          ИНН: company.inn,
          КПП: company.kpp,
          ОГРН: company.ogrn,
          [isPerson ? 'Адрес регистрации' : 'Юридический адрес']: company.legal_address,
          'Почтовый адрес': company.postal_address,
          Руководитель: [company.director_name, company.director_position].filter(Boolean).join(', '),
          Почта: company.email,
          Телефон: company.phone && formatPhone(company.phone),
          Банк: company.bank_name,
          БИК: company.bik,
          'Расчётный счёт': company.settlement_account,
          'Корреспондентский счёт': company.correspondent_account,
          'Видит цены': isStaff && yesNo(company.prices_are_available),
          'Бесплатное обучение': useCan('seeFreeEducation') && !isPerson && yesNo(company.free_education),
          Метки: company.tags.length > 0 && <TagBadges tags={company.tags} />,
        }}
      />
    </Panel>
  );
}

function ManagerPanel({ company: { id, manager } }: { company: Company }) {
  return (
    <Panel title="Менеджер">
      {manager ? (
        <Contacts title={manager.name} phone={manager.phone} email={manager.email} />
      ) : (
        <Text size="sm">Пока не назначен.</Text>
      )}
      {useCan('setCompanyManager') && (
        <LinkButton variant="default" to={pathTo('companyManager', { type: 'company', company_id: id })}>
          {manager ? 'Сменить менеджера' : 'Назначить менеджера'}
        </LinkButton>
      )}
    </Panel>
  );
}

export default function CompanyDetailsPage() {
  const isOwner = useCan('editCompany');
  return (
    <CompanyFrame>
      {(company) => (
        <WithAside
          aside={
            <>
              <ManagerPanel company={company} />
              {company.kind !== 'person' && <HoldingPanel company={company} />}
              <PromoPanel promo={company.promo} />
            </>
          }
        >
          <Details company={company} />
          <ClientsPanel company={company} />
          {isOwner && company.kind !== 'person' && <MintrudKeyPanel company={company} />}
        </WithAside>
      )}
    </CompanyFrame>
  );
}
