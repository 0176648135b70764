import { useListDebtsQuery, type BidBilling } from '@dopusk/api-client/money';
import {
  useConfirmPaymentMutation,
  useRefundPaymentMutation,
  useTransferPaymentMutation,
  useUndoPaymentMutation,
} from '@dopusk/api-client/orders';
import { formatMoney } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { DateField, FieldRow, Form, Picker, required, RoublesField, TextField, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { useState } from 'react';

export interface BillingFormProps {
  billing: BidBilling;
  onDone: () => void;
}

/** A form's sum, which is empty while it is being typed. */
export const sum = (kopecks: number | null) => kopecks;

function outcomeOf({ debt, on_credit }: BidBilling, amount: number): string {
  if (amount > debt)
    return `Переплата составит ${formatMoney(amount - debt)}: её можно вернуть или зачесть в другую заявку.`;
  if (amount === debt) return 'Счёт будет оплачен полностью.';
  return `Останется оплатить ${formatMoney(debt - amount)}.${on_credit ? '' : ' Обучение начнётся после полной оплаты.'}`;
}

export function PaymentForm({ billing, onDone }: BillingFormProps) {
  const [confirm] = useConfirmPaymentMutation();
  // As it was when the form opened: after a lost answer `billing` is read again, with this very payment in it.
  const [expected_paid_amount] = useState(billing.paid_amount);
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: { amount: sum(billing.debt || null), paid_on: today, reference: '' },
    rules: { amount: required(), paid_on: required() },
    submit: (values) => confirm({ id: billing.bid_id, body: { ...values, expected_paid_amount } }),
    saved: 'Оплата учтена',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Деньги получены" warnsOnLeave={false}>
      <Text>Плательщик: {billing.payer.name}.</Text>
      <RoublesField label="Сумма" {...form.field('amount')} />
      <FieldRow>
        <TextField label="Номер платёжки" {...form.field('reference')} />
        <DateField label="Дата оплаты" {...form.field('paid_on')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        {form.values.amount ? outcomeOf(billing, form.values.amount) : null}
      </Text>
    </Form>
  );
}

export function RefundForm({ billing, onDone }: BillingFormProps) {
  const [refund] = useRefundPaymentMutation();
  const today = useCentreDate()();
  const form = useApiForm({
    initialValues: { amount: sum(billing.overpayment), paid_on: today, reference: '' },
    rules: { amount: required(), paid_on: required() },
    submit: (body) => refund({ id: billing.bid_id, body }),
    saved: 'Возврат учтён',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Деньги возвращены" warnsOnLeave={false}>
      <Text>Получатель: {billing.payer.name}. Отметьте возврат, когда платёж уйдёт из банка.</Text>
      <RoublesField label="Сумма" {...form.field('amount')} />
      <FieldRow>
        <TextField label="Номер платёжки" {...form.field('reference')} />
        <DateField label="Дата возврата" {...form.field('paid_on')} />
      </FieldRow>
    </Form>
  );
}

export function TransferForm({ billing, onDone }: BillingFormProps) {
  const [transfer] = useTransferPaymentMutation();
  const target: { to_bid_id: number | null } = { to_bid_id: null };
  const form = useApiForm({
    initialValues: { ...target, amount: sum(null) },
    rules: { to_bid_id: required() },
    submit: ({ to_bid_id, amount }) => transfer({ id: billing.bid_id, body: { to_bid_id: to_bid_id ?? 0, amount } }),
    saved: 'Переплата зачтена',
    onDone,
  });
  function useSearch(search: string) {
    const query = useListDebtsQuery({ payerId: billing.payer.id, search });
    const items = query.data?.items.map(({ id, debt }) => ({ id, name: `Заявка № ${id}, долг ${formatMoney(debt)}` }));
    return { ...query, data: items && { items }, currentData: items && { items } };
  }
  return (
    <Form form={form} submitLabel="Зачесть" warnsOnLeave={false}>
      <Picker
        label="Заявка"
        description="Неоплаченные заявки того же плательщика"
        useSearch={useSearch}
        {...form.field('to_bid_id')}
      />
      <RoublesField
        label="Сумма"
        description={`Если не указать, зачтём сколько нужно, до ${formatMoney(billing.overpayment)}`}
        {...form.field('amount')}
      />
    </Form>
  );
}

export function UndoForm({ billing, paymentId, onDone }: BillingFormProps & { paymentId: number }) {
  const [undo] = useUndoPaymentMutation();
  const form = useApiForm({
    initialValues: { reason: '' },
    rules: { reason: required() },
    submit: (body) => undo({ id: billing.bid_id, payment: paymentId, body }),
    saved: 'Операция отменена',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Отменить операцию" warnsOnLeave={false}>
      <Text>
        Так исправляют ошибку: запись останется, но перестанет учитываться. Если заявка окажется неоплаченной,
        зачисление отменится, а обучение с уже назначенными датами продолжится в долг.
      </Text>
      <TextField label="Причина" description="Её увидит и клиент" {...form.field('reason')} />
    </Form>
  );
}
