import { useDrawUpContractMutation, type Bid, type BidPaper } from '@dopusk/api-client/orders';
import { useCentreDate } from '@dopusk/shell';
import { DateField, DialogButton, FieldRow, Form, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';
import { PLAIN } from './paper-actions';

function ContractForm({ bid, contract, onDone }: { bid: Bid; contract?: BidPaper; onDone: () => void }) {
  const [drawUp] = useDrawUpContractMutation();
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: {
      number: contract?.number ?? '',
      date: contract?.issued_on ?? today,
      specification: contract?.specification ?? '',
    },
    rules: { date: required() },
    submit: (body) => drawUp({ id: bid.id, body }),
    saved: 'Договор готов',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Сохранить договор" warnsOnLeave={false}>
      <FieldRow>
        <TextField label="Номер" description="Пусто — следующий по порядку" {...form.field('number')} />
        <DateField label="Дата" description="День заключения" {...form.field('date')} />
      </FieldRow>
      <ParagraphField
        label="Особые условия"
        description="Печатаются в спецификации. Программы, слушатели, сроки и цены берутся из заявки"
        {...form.field('specification')}
      />
    </Form>
  );
}

export function ContractButton({ bid, contract }: { bid: Bid; contract?: BidPaper }) {
  return (
    <DialogButton
      {...PLAIN}
      label={contract ? 'Изменить' : 'Составить договор'}
      title={contract ? 'Новая редакция договора' : `Договор по заявке № ${bid.id}`}
      dialogSize="lg"
    >
      {(close) => <ContractForm bid={bid} contract={contract} onDone={close} />}
    </DialogButton>
  );
}
