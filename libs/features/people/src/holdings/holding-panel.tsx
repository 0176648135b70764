import {
  useLeaveHoldingMutation,
  useListHoldingsQuery,
  useMoveToHoldingMutation,
  type Company,
} from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useCan } from '@dopusk/shell';
import { ConfirmButton, DialogButton, Entry, Form, Panel, Picker, required, TextField, useApiForm } from '@dopusk/ui';

interface MoveProps {
  company: Company;
  onDone: () => void;
}

const useHoldings = (search: string) => useListHoldingsQuery({ search });

function FoundForm({ company, onDone }: MoveProps) {
  const [move] = useMoveToHoldingMutation();
  const form = useApiForm({
    initialValues: { name: company.name },
    rules: { name: required() },
    submit: (body) => move({ id: company.id, body }),
    saved: 'Холдинг создан',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Создать" warnsOnLeave={false}>
      <TextField
        label="Название холдинга"
        description="Владельцы этой компании увидят все компании, которые в него войдут"
        {...form.field('name')}
      />
    </Form>
  );
}

function JoinForm({ company, onDone }: MoveProps) {
  const [move] = useMoveToHoldingMutation();
  const form = useApiForm({
    initialValues: { holding_id: null as number | null },
    rules: { holding_id: required() },
    submit: (body) => move({ id: company.id, body }),
    saved: 'Компания включена в холдинг',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Включить" warnsOnLeave={false}>
      <Picker
        label="Холдинг"
        description="Его владельцы увидят сотрудников, заявки и документы компании"
        useSearch={useHoldings}
        {...form.field('holding_id')}
      />
    </Form>
  );
}

export function HoldingPanel({ company }: { company: Company }) {
  const isStaff = useCan('editContractData');
  const [leave] = useLeaveHoldingMutation();
  const { holding } = company;
  if (holding) {
    return (
      <Panel title="Холдинг">
        <Entry to={pathTo('companyEdit', { type: 'holding', company_id: holding.id })}>{holding.name}</Entry>
        {isStaff && (
          <ConfirmButton
            label="Вывести из холдинга"
            question={`Вывести ${company.name} из холдинга?`}
            consequence="Все данные останутся у компании. Её представители будут видеть только её, а остальной холдинг перестанет её видеть."
            onConfirm={() => leave({ id: holding.id, companyId: company.id }).unwrap()}
          />
        )}
      </Panel>
    );
  }
  return (
    isStaff && (
      <Panel title="Холдинг" description="Несколько компаний в одном кабинете.">
        <DialogButton variant="default" label="Создать холдинг">
          {(close) => <FoundForm company={company} onDone={close} />}
        </DialogButton>
        <DialogButton variant="default" label="Включить в холдинг">
          {(close) => <JoinForm company={company} onDone={close} />}
        </DialogButton>
      </Panel>
    )
  );
}
