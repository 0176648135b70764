import {
  useAnswerBonusResetMutation,
  useRequestBonusResetMutation,
  useZeroBonusesMutation,
  type BonusReset,
} from '@dopusk/api-client/money';
import { formatMoney } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { ConfirmButton, DialogButton, Form, Panel, required, RoublesField, TextField, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';
import { sum } from '../payments/payment-forms';

interface Account {
  id: number;
  balance: number;
}

function RequestForm({ id, balance, onDone }: Account & { onDone: () => void }) {
  const [request] = useRequestBonusResetMutation();
  const form = useApiForm({
    initialValues: { bonus_amount: sum(balance), comment: '' },
    rules: { bonus_amount: required() },
    submit: ({ bonus_amount, comment }) => request({ id, body: { bonus_amount: bonus_amount ?? 0, comment } }),
    saved: 'Запрос отправлен',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Отправить запрос" warnsOnLeave={false}>
      <Text>Запрос рассмотрит коммерческий директор. Оплатить бонусами заявку можно и без запроса.</Text>
      <RoublesField label="Сумма" {...form.field('bonus_amount')} />
      <TextField label="Комментарий" {...form.field('comment')} />
    </Form>
  );
}

export function WriteOffButtons({ id, balance, isAsked }: Account & { isAsked: boolean }) {
  const [zero] = useZeroBonusesMutation();
  const mayAsk = useCan('editCompany');
  const mayZero = useCan('zeroBonuses');
  return (
    <>
      {mayAsk && !isAsked && (
        <DialogButton variant="default" label="Запросить списание">
          {(close) => <RequestForm id={id} balance={balance} onDone={close} />}
        </DialogButton>
      )}
      {mayZero && (
        <ConfirmButton
          destructive
          label="Обнулить бонусы"
          question={`Списать все ${formatMoney(balance)}?`}
          consequence="В истории останется запись о списании. Вернуть бонусы будет нельзя."
          onConfirm={() => zero({ id }).unwrap()}
        />
      )}
    </>
  );
}

export function PendingReset({ reset: { id, bonus_amount, comment } }: { reset: BonusReset }) {
  const [answer] = useAnswerBonusResetMutation();
  const amount = formatMoney(bonus_amount);
  const send = (approved: boolean) => () => answer({ id, body: { approved } }).unwrap();
  const actions = useCan('zeroBonuses') && (
    <>
      <ConfirmButton
        label="Отклонить"
        question="Отклонить запрос?"
        consequence="Бонусы останутся на счёте."
        onConfirm={send(false)}
      />
      <ConfirmButton
        label="Списать"
        button={{ variant: 'filled' }}
        question={`Списать ${amount}?`}
        consequence="Вернуть бонусы будет нельзя."
        onConfirm={send(true)}
      />
    </>
  );
  return (
    <Panel
      title={`Запрос на списание ${amount}`}
      description={comment ?? 'Ждёт решения коммерческого директора.'}
      actions={actions}
    />
  );
}
