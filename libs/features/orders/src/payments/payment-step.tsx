import type { BidBilling } from '@dopusk/api-client/money';
import { useCompleteBidMutation, type Bid } from '@dopusk/api-client/orders';
import { admits, pathTo, ROUTES } from '@dopusk/roles';
import { formatDate, formatMoney } from '@dopusk/ru';
import { useCan, useCentreDate, useUser } from '@dopusk/shell';
import { ConfirmButton, DialogButton, DownloadButton, LinkButton, Panel } from '@dopusk/ui';
import { PaymentForm, RefundForm, TransferForm } from './payment-forms';
import { PricesForm } from './prices-form';

export interface BillingProps {
  bid: Bid;
  billing: BidBilling;
}

function AwaitingPrice({ billing }: BillingProps) {
  if (!useCan('manageBids')) {
    return <Panel title="Менеджер рассчитывает стоимость" description="Счёт появится здесь, а вам придёт письмо." />;
  }
  const action = (
    <DialogButton label="Назначить цены">{(close) => <PricesForm billing={billing} onDone={close} />}</DialogButton>
  );
  return (
    <Panel
      title="Заявка ждёт расчёта"
      description="Клиент не видит цен. Назначьте их, и счёт будет выставлен."
      actions={action}
    />
  );
}

function AwaitingMoney({ bid: { order, kind }, billing }: BillingProps) {
  const isStaff = useCan('manageBids');
  const today = useCentreDate()();
  const afterwards =
    kind === 'tariff' ? 'Места тарифа появятся после оплаты.' : 'После оплаты центр назначит даты обучения.';
  const description = [
    billing.paid_amount > 0 && `Получено ${formatMoney(billing.paid_amount)}, осталось ${formatMoney(billing.debt)}.`,
    order && `${order.due_on < today ? 'Срок оплаты истёк' : 'Оплатить до'} ${formatDate(order.due_on)}.`,
    billing.on_credit ? 'Обучение разрешено до оплаты.' : afterwards,
  ];
  const actions = (
    <>
      {order && (
        <DownloadButton url={order.file_url} variant={isStaff ? 'default' : 'filled'}>
          Скачать счёт
        </DownloadButton>
      )}
      {isStaff && (
        <DialogButton label="Подтвердить оплату" title={order ? `Оплата счёта № ${order.number}` : 'Оплата'}>
          {(close) => <PaymentForm billing={billing} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
  const title = order
    ? `Счёт № ${order.number} на ${formatMoney(order.total)}`
    : `К оплате ${formatMoney(billing.debt)}`;
  return <Panel title={title} description={description.filter(Boolean).join(' ')} actions={actions} />;
}

function Overpaid({ billing }: BillingProps) {
  const actions = useCan('manageBids') && (
    <>
      <DialogButton variant="default" label="Зачесть в другую заявку">
        {(close) => <TransferForm billing={billing} onDone={close} />}
      </DialogButton>
      <DialogButton label="Вернуть деньги">{(close) => <RefundForm billing={billing} onDone={close} />}</DialogButton>
    </>
  );
  return (
    <Panel
      title={`Переплата ${formatMoney(billing.overpayment)}`}
      description="Центр вернёт её или зачтёт в другую заявку того же плательщика."
      actions={actions}
    />
  );
}

function TariffActive({ bid }: BillingProps) {
  const [complete] = useCompleteBidMutation();
  const canClose = useCan('manageBids') && bid.status === 'registered';
  const seesTariffs = admits(ROUTES.tariff, useUser());
  const actions = (
    <>
      {canClose && (
        <ConfirmButton
          label="Выставить акт"
          question={`Завершить заявку № ${bid.id} и выставить акт на весь тариф?`}
          consequence="Оставшиеся места можно будет потратить, но вернуть за них деньги — уже нет."
          onConfirm={() => complete({ id: bid.id }).unwrap()}
        />
      )}
      {seesTariffs && <LinkButton to={`${pathTo('tariff')}?company_id=${bid.company_id}`}>Остаток тарифа</LinkButton>}
    </>
  );
  return <Panel title="Тариф оплачен" description="Его места можно выбрать при оформлении заявки." actions={actions} />;
}

/** While money is to be named, paid or returned, that is the bid's next step. */
export function PaymentStep(props: BillingProps) {
  const { bid, billing } = props;
  if (billing.overpayment > 0) return <Overpaid {...props} />;
  if (bid.status === 'cancelled') return null;
  if (billing.total === null) return <AwaitingPrice {...props} />;
  if (billing.debt > 0) return <AwaitingMoney {...props} />;
  return bid.kind === 'tariff' && <TariffActive {...props} />;
}
