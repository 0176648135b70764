import { useRequestBidCallbackMutation, useRequestCallbackMutation } from '@dopusk/api-client/enquiries';
import { checkPhone } from '@dopusk/ru';
import { useUser } from '@dopusk/shell';
import { Form, ParagraphField, required, TextField, useApiForm } from '@dopusk/ui';

export function CallbackForm({ bidId, onDone }: { bidId?: number; onDone: () => void }) {
  const [ask] = useRequestCallbackMutation();
  const [askAboutBid] = useRequestBidCallbackMutation();
  const form = useApiForm({
    initialValues: { phone: useUser().phone, message: '' },
    rules: { phone: required(checkPhone) },
    submit: (body) => (bidId ? askAboutBid({ body: { ...body, bid_id: bidId } }) : ask({ body })),
    saved: 'Менеджер вам перезвонит',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Перезвоните мне" warnsOnLeave={false}>
      <TextField label="Телефон" mask="phone" autoComplete="tel" {...form.field('phone')} />
      <ParagraphField
        label="Вопрос"
        description="Напишите и о том, когда вам удобно говорить"
        {...form.field('message')}
      />
    </Form>
  );
}
