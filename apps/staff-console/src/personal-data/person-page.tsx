import { useGetPersonalDataQuery, type PersonalData } from '@dopusk/api-client/privacy';
import { pathTo, ROLE_TITLES } from '@dopusk/roles';
import { formatDate, formatPhone } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import {
  DataTable,
  DialogButton,
  DownloadButton,
  Entry,
  Facts,
  LinkButton,
  Loaded,
  Page,
  Panel,
  StatusBadge,
  WithAside,
} from '@dopusk/ui';
import { Alert, List } from '@mantine/core';
import { ACT_COLUMNS } from './act-columns';
import { ErasureForm } from './erasure-form';

const numbered = <Row,>(rows: Row[]) => rows.map((row, id) => ({ ...row, id }));

function Findings({ title, color, findings }: { title: string; color: string; findings: PersonalData['obstacles'] }) {
  if (findings.length === 0) return null;
  return (
    <Alert color={color} title={title}>
      <List size="sm" spacing={4} pr="md">
        {findings.map(({ code, message }) => (
          <List.Item key={code}>{message}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

function About({ id, login, roles, email, phone, companies, other_accounts }: PersonalData) {
  return (
    <>
      <Panel title="Учётная запись">
        <Facts
          facts={{
            Логин: login,
            Роль: roles.map((role) => ROLE_TITLES[role]).join(', '),
            Компания: companies.join(', '),
            Почта: email,
            Телефон: phone && formatPhone(phone),
          }}
        />
        <LinkButton variant="default" to={`${pathTo('opsAudit')}?user_id=${id}`}>
          Действия в журнале
        </LinkButton>
      </Panel>
      {other_accounts.length > 0 && (
        <Panel
          title="Похоже, тот же человек"
          description="Совпадает СНИЛС или ФИО с контактом. Каждая учётная запись выгружается и уничтожается отдельно."
        >
          {other_accounts.map((other) => (
            <Entry key={other.id} to={pathTo('opsPerson', { user_id: other.id })} note={other.login}>
              {other.name}
            </Entry>
          ))}
        </Panel>
      )}
    </>
  );
}

function Person({ person }: { person: PersonalData }) {
  const { id, name, erased_at, erased, kept, obstacles, cautions, acts } = person;
  return (
    <Page
      title={erased_at ? `Учётная запись № ${id}` : name}
      badge={erased_at && <StatusBadge status={['Данные уничтожены', 'good']} />}
      back={{ to: pathTo('opsPersonalData'), label: 'Персональные данные' }}
      actions={
        <>
          <DownloadButton url={`/api/v1/personal-data/users/${id}/export`}>Скачать данные</DownloadButton>
          {!erased_at && (
            <DialogButton
              color="red"
              label="Уничтожить данные"
              title={`Уничтожить данные: ${name}?`}
              disabled={obstacles.length > 0}
            >
              {(close) => <ErasureForm person={person} close={close} />}
            </DialogButton>
          )}
        </>
      }
    >
      <WithAside aside={<About {...person} />}>
        <Findings title="Уничтожить данные пока нельзя" color="red" findings={obstacles} />
        <Findings title="Обратите внимание" color="yellow" findings={cautions} />
        {acts.length > 0 && (
          <Panel
            flush
            title="Акты об уничтожении"
            description="В каждом файле акт и выгрузка из журнала. Распечатайте и подпишите акт."
          >
            <DataTable rows={acts} columns={Object.values(ACT_COLUMNS)} />
          </Panel>
        )}
        {erased.length > 0 && (
          <Panel
            flush
            title="Будет уничтожено"
            description="Результаты, суммы и номера останутся без имени, поэтому статистика и учёт не изменятся."
          >
            <DataTable
              rows={numbered(erased)}
              columns={[
                { title: 'Данные', cell: ({ title }) => title },
                { title: 'Записей', kind: 'number', cell: ({ count }) => count },
              ]}
            />
          </Panel>
        )}
        <Panel
          flush
          title={erased_at ? 'Хранится до конца срока' : 'Останется до конца срока хранения'}
          description={
            kept.length > 0
              ? 'Когда срок истечёт, система уничтожит и эти данные и составит отдельный акт.'
              : 'Документов, которые нужно хранить, нет.'
          }
        >
          {kept.length > 0 && (
            <DataTable
              rows={numbered(kept)}
              columns={[
                { title: 'Данные', cell: ({ title, basis }) => <Entry note={basis}>{title}</Entry> },
                { title: 'Записей', kind: 'number', cell: ({ count }) => count },
                { title: 'Хранятся до', kind: 'short', cell: ({ until }) => formatDate(until) },
              ]}
            />
          )}
        </Panel>
      </WithAside>
    </Page>
  );
}

export default function PersonPage() {
  const id = useRouteIds<'opsPerson'>().user_id;
  return <Loaded query={useGetPersonalDataQuery({ id })}>{(person) => <Person person={person} />}</Loaded>;
}
