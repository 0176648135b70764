import { useGetBidQuoteQuery, useRegisterBidMutation, type Bid, type Quote } from '@dopusk/api-client/orders';
import { useGetCompanyQuery, type Company } from '@dopusk/api-client/people';
import { EarliestFinish } from '@dopusk/groups';
import { CompanyPicker } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { formatMoney } from '@dopusk/ru';
import {
  CheckField,
  Entry,
  Form,
  Loaded,
  LoadFailure,
  Loading,
  Panel,
  ParagraphField,
  required,
  RoublesField,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Alert, Anchor, Box } from '@mantine/core';
import { Link, useNavigate } from 'react-router-dom';
import { DELIVERY } from '../ordering/delivery';
import { sum } from '../payments/payment-forms';
import { describePlaces } from '../tariffs/tariff-words';
import { QuoteTable } from './quote-table';

interface CheckoutProps {
  bid: Bid;
  byTariff?: boolean;
}

const hasTariff = ({ lines, tariff, free_education }: Quote) =>
  !free_education && lines.some((line) => tariff[line.document] > 0);

function Payer({ company: { id, name, inn, legal_address } }: { company: Company }) {
  return (
    <Box fz="sm">
      Плательщик
      <Entry
        to={pathTo('companyDetails', { company_id: id })}
        note={[inn && `ИНН ${inn}`, legal_address].filter(Boolean).join(', ')}
      >
        {name}
      </Entry>
    </Box>
  );
}

function submitLabel(total: number | null): string {
  if (total === null) return 'Отправить на расчёт';
  return total > 0 ? 'Оформить и получить счёт' : 'Оформить заявку';
}

function Fields({ bid, company, byTariff }: CheckoutProps & { company: Company }) {
  const navigate = useNavigate();
  const [register] = useRegisterBidMutation();
  const payer: { payer_id: number | null } = { payer_id: company.id };
  const form = useApiForm({
    initialValues: {
      ...payer,
      delivery: bid.delivery,
      postal_address: bid.postal_address ?? company.postal_address ?? company.legal_address,
      comment: bid.comment,
      free_education: bid.free_education && company.free_education,
      tariff_course_ids: byTariff ? bid.basket.courses.map((line) => line.course_id) : [],
      bonus_spent_amount: sum(null),
    },
    rules: { payer_id: required() },
    submit: (values): { unwrap(): Promise<Bid> } => {
      const tariff_course_ids = quote?.lines.filter((line) => line.tariff_places > 0).map((line) => line.course_id);
      const delivery = values.free_education ? 'electronic' : values.delivery;
      const body = {
        ...values,
        delivery,
        tariff_course_ids,
        bonus_spent_amount: bonuses,
        expected_total: total ?? undefined,
      };
      return register({ id: bid.id, body });
    },
    saved: 'Заявка оформлена',
    onDone: () => navigate(pathTo('bid', { bid_id: bid.id }), { replace: true }),
  });
  const { payer_id, free_education, tariff_course_ids, bonus_spent_amount } = form.values;
  const query = useGetBidQuoteQuery({
    id: bid.id,
    payerId: payer_id ?? undefined,
    freeEducation: free_education,
    tariffCourseIds: tariff_course_ids.join(','),
  });
  // The former quote stays while the next one loads; the server refuses a total that is out of date.
  const quote: Quote | undefined = query.data;
  const bonuses: number = Math.min(bonus_spent_amount ?? 0, quote?.bonus_available ?? 0);
  const total: number | null = typeof quote?.subtotal === 'number' ? quote.subtotal - bonuses : null;
  if (!quote) return query.error ? <LoadFailure query={query} /> : <Loading />;

  return (
    <Form
      form={{ ...form, isSubmitting: form.isSubmitting || query.isFetching }}
      submitLabel={submitLabel(total)}
      warnsOnLeave={form.values.delivery !== bid.delivery || (form.values.comment || null) !== bid.comment}
    >
      {!byTariff && hasTariff(quote) && (
        <Alert role="note" title={`В тарифе ${describePlaces(quote.tariff)}`}>
          <Anchor component={Link} inherit underline="always" to={pathTo('bidTariff', { order_id: bid.id })}>
            Оформить по тарифу
          </Anchor>
        </Alert>
      )}
      {byTariff && !hasTariff(quote) && !quote.free_education && (
        <Alert role="note" color="yellow">
          У плательщика нет мест тарифа для этих курсов, поэтому заявка оформится на обычных условиях.
        </Alert>
      )}
      <QuoteTable
        quote={quote}
        bonuses={bonuses}
        choice={byTariff && hasTariff(quote) ? form.field('tariff_course_ids') : undefined}
      />
      <EarliestFinish bidId={bid.id} />
      <Panel
        title="Оплата и документы"
        description={total === null && 'Стоимость назовёт менеджер: счёт придёт после расчёта.'}
      >
        {quote.can_be_free && (
          <CheckField
            label="Внутреннее обучение"
            description="Компания сама обучает и проверяет сотрудников. Это бесплатно, счёта не будет"
            {...form.field('free_education')}
          />
        )}
        {company.holding_id ? (
          <CompanyPicker
            label="Плательщик"
            holdingId={company.holding_id}
            initialName={company.name}
            {...form.field('payer_id')}
          />
        ) : (
          <Payer company={company} />
        )}
        {quote.bonus_available > 0 && (
          <RoublesField
            label="Оплатить бонусами"
            description={`На счёте ${formatMoney(quote.bonus_balance)}. В эту заявку можно списать до ${formatMoney(quote.bonus_available)}`}
            {...form.field('bonus_spent_amount')}
            value={bonus_spent_amount && bonuses}
          />
        )}
        {!free_education && (
          <SelectField label="Как получить документы" options={DELIVERY} {...form.field('delivery')} />
        )}
        {!free_education && form.values.delivery === 'post' && (
          <TextField label="Почтовый адрес" {...form.field('postal_address')} required />
        )}
        <ParagraphField label="Комментарий" description="Например, удобные даты обучения" {...form.field('comment')} />
      </Panel>
    </Form>
  );
}

export function CheckoutForm(props: CheckoutProps) {
  return (
    <Loaded query={useGetCompanyQuery({ id: props.bid.company_id })}>
      {(company) => <Fields {...props} company={company} />}
    </Loaded>
  );
}
