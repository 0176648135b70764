import {
  useDeleteHoldingMutation,
  useDisbandHoldingMutation,
  useGetHoldingQuery,
  useUpdateHoldingMutation,
  type Holding,
} from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { shortName } from '@dopusk/ru';
import { useCan, useUser } from '@dopusk/shell';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  Entry,
  Form,
  LinkButton,
  Loaded,
  Page,
  Panel,
  required,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { useRemoval } from '../companies/use-removal';

function NameForm({ holding, onDone }: { holding: Holding; onDone: () => void }) {
  const [update] = useUpdateHoldingMutation();
  const form = useApiForm({
    initialValues: { name: holding.name },
    rules: { name: required() },
    submit: (body) => update({ id: holding.id, body }),
    saved: 'Название сохранено',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <TextField label="Название холдинга" {...form.field('name')} />
    </Form>
  );
}

function EndPanel({ holding: { id, name } }: { holding: Holding }) {
  const [disband] = useDisbandHoldingMutation();
  const [remove] = useDeleteHoldingMutation();
  const removeAndLeave = useRemoval();
  return (
    <Panel
      title="Холдинг больше не нужен"
      description="При расформировании компании и все их данные остаются."
      actions={
        <>
          <ConfirmButton
            label="Расформировать"
            question={`Расформировать холдинг ${name}?`}
            consequence="Сотрудники, заявки и документы останутся у своих компаний. Каждый представитель будет видеть только свою."
            onConfirm={() => removeAndLeave(disband({ id }), 'Холдинг расформирован')}
          />
          <ConfirmButton
            destructive
            label="Удалить с компаниями"
            question={`Удалить холдинг ${name} и все его компании?`}
            consequence="Неоплаченные заявки отменятся, никто из этих компаний больше не войдёт. Если хоть у одной есть оплаченная заявка, ничего не удалится."
            onConfirm={() => removeAndLeave(remove({ id }), 'Холдинг удалён')}
          />
        </>
      }
    />
  );
}

export function HoldingEditor({ id }: { id: number }) {
  const [isStaff, isOwner, setsManager] = [
    useCan('editContractData'),
    useCan('editCompany'),
    useCan('setCompanyManager'),
  ];
  const ownsHolding = useUser().org_type === 'holding' && isOwner;
  return (
    <Loaded query={useGetHoldingQuery({ id })}>
      {(holding) => (
        <Page
          title={holding.name}
          description="Холдинг"
          width="narrow"
          back={{ to: pathTo('companyList'), label: 'Компании' }}
          actions={
            <>
              {(isStaff || ownsHolding) && (
                <DialogButton variant="default" label="Переименовать">
                  {(close) => <NameForm holding={holding} onDone={close} />}
                </DialogButton>
              )}
              {setsManager && (
                <LinkButton variant="default" to={pathTo('companyManager', { type: 'holding', company_id: id })}>
                  Назначить менеджера
                </LinkButton>
              )}
            </>
          }
        >
          <Panel
            flush
            title="Компании"
            description={
              isStaff
                ? 'Компанию включают в холдинг на вкладке «Реквизиты» её карточки.'
                : 'Состав холдинга меняет ваш менеджер.'
            }
          >
            <DataTable
              rows={holding.companies}
              columns={[
                {
                  title: 'Компания',
                  cell: (member) => (
                    <Entry to={pathTo('companyDetails', { company_id: member.id })}>{member.name}</Entry>
                  ),
                },
                { title: 'ИНН', kind: 'short', cell: (member) => member.inn },
                {
                  title: 'Менеджер',
                  kind: 'short',
                  cell: ({ manager_name }) => (manager_name ? shortName(manager_name) : 'Не назначен'),
                },
              ]}
            />
          </Panel>
          {isStaff && <EndPanel holding={holding} />}
        </Page>
      )}
    </Loaded>
  );
}
