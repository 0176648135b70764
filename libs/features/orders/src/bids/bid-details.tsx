import { useUpdateBidMutation, type Bid } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { useCan } from '@dopusk/shell';
import {
  DialogButton,
  Entry,
  Facts,
  Form,
  Panel,
  ParagraphField,
  SelectField,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Group } from '@mantine/core';
import { CallbackForm } from '../enquiries/callback-form';
import { DELIVERY } from '../ordering/delivery';
import { isOpen } from './bid-status';
import { Tags, TagsForm } from './bid-tags';

const SMALL = { variant: 'default', size: 'xs' } as const;

function DetailsForm({ bid, onDone }: { bid: Bid; onDone: () => void }) {
  const { id, delivery, postal_address, comment } = bid;
  const [update] = useUpdateBidMutation();
  const form = useApiForm({
    initialValues: { delivery, postal_address, comment },
    submit: (body) => update({ id, body }),
    saved: 'Заявка изменена',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      {(!bid.free_education || delivery === 'post') && (
        <SelectField label="Как получить документы" options={DELIVERY} {...form.field('delivery')} />
      )}
      {form.values.delivery === 'post' && (
        <TextField label="Почтовый адрес" {...form.field('postal_address')} required />
      )}
      <ParagraphField label="Комментарий" {...form.field('comment')} />
    </Form>
  );
}

export function BidDetails({ bid }: { bid: Bid }) {
  const { company } = bid;
  const isStaff = useCan('manageBids');
  const delivery = bid.delivery === 'post' ? `Почтой: ${bid.postal_address}` : 'В личном кабинете';
  return (
    <Panel title="Сведения">
      <Facts
        facts={{
          Компания: <Entry to={pathTo('companyEmployees', { company_id: company.id })}>{company.name}</Entry>,
          Плательщик: bid.payer.id !== company.id && bid.payer.name,
          Документы: bid.status !== 'draft' && bid.kind === 'training' && delivery,
          Комментарий: bid.comment,
          Метки: bid.tags.length > 0 && <Tags tags={bid.tags} />,
        }}
      />
      <Group gap="xs">
        {isOpen(bid) && bid.kind === 'training' && (
          <DialogButton {...SMALL} label="Изменить" title={`Заявка № ${bid.id}`}>
            {(close) => <DetailsForm bid={bid} onDone={close} />}
          </DialogButton>
        )}
        {isStaff ? (
          <DialogButton {...SMALL} label="Метки" title={`Метки заявки № ${bid.id}`}>
            {(close) => <TagsForm bid={bid} onDone={close} />}
          </DialogButton>
        ) : (
          <DialogButton {...SMALL} label="Заказать звонок" title={`Звонок по заявке № ${bid.id}`}>
            {(close) => <CallbackForm bidId={bid.id} onDone={close} />}
          </DialogButton>
        )}
      </Group>
    </Panel>
  );
}
