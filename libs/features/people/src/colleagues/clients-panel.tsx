import {
  useInviteClientMutation,
  useRevokeColleagueMutation,
  type Client,
  type Company,
} from '@dopusk/api-client/people';
import { useCan } from '@dopusk/shell';
import { CheckField, ConfirmButton, DataTable, DialogButton, Entry, Form, Panel, useApiForm } from '@dopusk/ui';
import { Group, Text } from '@mantine/core';
import { ColleagueForm } from './colleague-form';
import { CONTACT_RULES, ContactFields, INVITED, NO_CONTACTS } from './contact-fields';

function OwnerForm({ company, onDone }: { company: Company; onDone: () => void }) {
  const [invite] = useInviteClientMutation();
  const known = company.kind === 'person' && {
    name: company.name,
    email: company.email ?? '',
    phone: company.phone ?? '',
  };
  const form = useApiForm({
    initialValues: { ...NO_CONTACTS, ...known, owns_holding: false },
    rules: CONTACT_RULES,
    submit: (body) => invite({ id: company.id, body }),
    saved: INVITED,
    onDone,
  });
  return (
    <Form form={form} submitLabel="Открыть доступ" warnsOnLeave={false}>
      <ContactFields form={form} />
      {company.holding && <CheckField label="Видит все компании холдинга" {...form.field('owns_holding')} />}
    </Form>
  );
}

function accessOf({ company_ids, departments, holding_id }: Client): string {
  if (!company_ids) return holding_id ? 'Владелец холдинга' : 'Владелец';
  const people = departments?.join(', ') ?? 'Все сотрудники';
  return company_ids.length > 1 ? `${people} · компаний: ${company_ids.length}` : people;
}

function ColleagueActions({ company, colleague }: { company: Company; colleague: Client }) {
  const [revoke] = useRevokeColleagueMutation();
  return (
    <Group gap={4} wrap="nowrap">
      <DialogButton variant="default" size="xs" label="Настроить" title={colleague.name}>
        {(close) => <ColleagueForm company={company} colleague={colleague} onDone={close} />}
      </DialogButton>
      <ConfirmButton
        destructive
        button={{ size: 'xs' }}
        label="Закрыть доступ"
        question={`Закрыть доступ: ${colleague.name}?`}
        consequence="Коллега сразу перестанет видеть компанию. Созданные им заявки останутся."
        onConfirm={() => revoke({ id: company.id, userId: colleague.id }).unwrap()}
      />
    </Group>
  );
}

export function ClientsPanel({ company }: { company: Company }) {
  const [isStaff, isOwner] = [useCan('createCompany'), useCan('editCompany')];
  return (
    <Panel
      flush
      title="Доступ в кабинет"
      description="Кто заказывает обучение от имени компании."
      actions={
        <>
          {isStaff && (
            <DialogButton variant="default" label="Пригласить представителя">
              {(close) => <OwnerForm company={company} onDone={close} />}
            </DialogButton>
          )}
          {isOwner && company.kind !== 'person' && (
            <DialogButton variant="default" label="Пригласить коллегу">
              {(close) => <ColleagueForm company={company} onDone={close} />}
            </DialogButton>
          )}
        </>
      }
    >
      {company.clients.length === 0 ? (
        <Text size="sm" px={{ base: 'md', sm: 'lg' }} pb="lg">
          Своей учётной записи у компании пока нет.
        </Text>
      ) : (
        <DataTable
          rows={company.clients}
          columns={[
            {
              title: 'Пользователь',
              cell: ({ name, login, email }) => (
                <Entry note={[`Логин: ${login}`, email].filter(Boolean).join(' · ')}>{name}</Entry>
              ),
            },
            { title: 'Доступ', cell: accessOf },
            isOwner && {
              title: 'Действия',
              kind: 'control',
              cell: (client) => client.company_ids && <ColleagueActions company={company} colleague={client} />,
            },
          ]}
        />
      )}
    </Panel>
  );
}
