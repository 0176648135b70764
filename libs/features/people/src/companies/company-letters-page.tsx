import {
  useGetEmailChoicesQuery,
  useResetEmailChoicesMutation,
  useUpdateEmailChoicesMutation,
  type EmailChoices,
} from '@dopusk/api-client/channels';
import { useCan, useRouteIds } from '@dopusk/shell';
import { ConfirmButton, Form, Loaded, Panel, useApiForm } from '@dopusk/ui';
import { Checkbox, SimpleGrid } from '@mantine/core';
import { CompanyFrame } from './company-frame';

const READERS = { client: 'пользователям кабинета', learner: 'самому слушателю' };

function Choices({ company_id: id, notifications_list, kinds }: EmailChoices) {
  const isOwner = useCan('editCompany');
  const [update] = useUpdateEmailChoicesMutation();
  const [reset] = useResetEmailChoicesMutation();
  const form = useApiForm({
    initialValues: { notifications_list },
    submit: (body) => update({ id, body }),
    saved: 'Выбор писем сохранён',
  });
  const boxes = (
    <Checkbox.Group
      aria-label="Виды писем"
      value={form.values.notifications_list}
      onChange={(chosen) => form.set('notifications_list', chosen)}
    >
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
        {kinds.map(({ kind, title, readers }) => (
          <Checkbox
            key={kind}
            value={kind}
            label={title}
            description={`Пишем ${readers.map((reader) => READERS[reader]).join(' и ')}`}
            disabled={!isOwner}
          />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
  const allBack = isOwner && notifications_list.length < kinds.length && (
    <ConfirmButton
      label="Включить все"
      question="Включить все письма?"
      consequence="Компания снова будет получать письма обо всех событиях."
      onConfirm={() => reset({ id }).unwrap()}
    />
  );
  return (
    <Panel
      title="О чём писать на почту"
      description={`${isOwner ? 'Выбор действует' : 'Выбор делает владелец кабинета'} для всех сотрудников компании. Пароли, коды и отправленные по запросу счета приходят всегда, а в личном кабинете видны все уведомления.`}
      actions={allBack}
    >
      {isOwner ? <Form form={form}>{boxes}</Form> : boxes}
    </Panel>
  );
}

export default function CompanyLettersPage() {
  const query = useGetEmailChoicesQuery({ id: useRouteIds<'companyLetters'>().company_id });
  return (
    <CompanyFrame>
      {() => (
        <Loaded query={query}>
          {(choices) => <Choices key={`${choices.company_id} ${choices.notifications_list.join()}`} {...choices} />}
        </Loaded>
      )}
    </CompanyFrame>
  );
}
