import type { BidBilling, Payment } from '@dopusk/api-client/money';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { DataTable, DialogButton, Entry } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { UndoForm } from './payment-forms';

const KINDS: Record<Payment['kind'], { title: string; sign: number }> = {
  payment: { title: 'Оплата', sign: 1 },
  refund: { title: 'Возврат', sign: -1 },
  transfer_in: { title: 'Зачёт из заявки', sign: 1 },
  transfer_out: { title: 'Зачёт в заявку', sign: -1 },
};

function Operation({ payment: { kind, other_bid_id, reference, payer_name, undo_reason } }: { payment: Payment }) {
  const notes = [reference && `Платёжка № ${reference}`, payer_name, undo_reason && `Отменено: ${undo_reason}`];
  return (
    <Entry
      to={other_bid_id ? pathTo('bid', { bid_id: other_bid_id }) : undefined}
      note={notes.filter(Boolean).join(' · ')}
    >
      {KINDS[kind].title}
      {other_bid_id && ` № ${other_bid_id}`}
    </Entry>
  );
}

export function PaymentTable({ billing }: { billing: BidBilling }) {
  return (
    <DataTable
      rows={billing.payments}
      columns={[
        { title: 'Операция', cell: (payment) => <Operation payment={payment} /> },
        { title: 'Дата', kind: 'short', cell: (payment) => formatDate(payment.paid_on) },
        {
          title: 'Сумма',
          kind: 'number',
          cell: ({ kind, amount, undone_at }) => (
            <Text span inherit td={undone_at ? 'line-through' : undefined}>
              {formatMoney(KINDS[kind].sign * amount)}
            </Text>
          ),
        },
        useCan('manageBids') && {
          title: 'Действия',
          kind: 'control',
          cell: ({ id, amount, undone_at }) =>
            !undone_at && (
              <DialogButton
                variant="default"
                size="xs"
                label="Отменить запись"
                title={`Отменить операцию на ${formatMoney(amount)}?`}
              >
                {(close) => <UndoForm billing={billing} paymentId={id} onDone={close} />}
              </DialogButton>
            ),
        },
      ]}
    />
  );
}
