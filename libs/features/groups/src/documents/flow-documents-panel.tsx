import {
  useBundleFlowDocumentsMutation,
  useIssueFlowOrderMutation,
  useListDocumentsQuery,
  type FlowOrderInput,
} from '@dopusk/api-client/documents';
import { pathTo } from '@dopusk/roles';
import { DOCUMENT_TITLES } from '@dopusk/ru';
import {
  DateField,
  DialogButton,
  Form,
  LinkButton,
  PagedTable,
  Panel,
  SelectField,
  useApiForm,
  useListParams,
} from '@dopusk/ui';
import { Text } from '@mantine/core';
import { BundleButton } from './bundle-dialog';
import { documentColumns } from './document-columns';

const ORDERS = ['enrollment_order', 'completion_order'] as const;

function OrderForm({ flowId, close }: { flowId: number; close: () => void }) {
  const [issue] = useIssueFlowOrderMutation();
  const initialValues: FlowOrderInput = { kind: 'enrollment_order', date: '' };
  const form = useApiForm({
    initialValues,
    submit: (body) => issue({ id: flowId, body }),
    saved: 'Приказ издан',
    onDone: close,
  });
  return (
    <Form form={form} submitLabel="Издать" warnsOnLeave={false}>
      <Text>В приказ войдут слушатели потока, которых ещё нет в приказах этого вида.</Text>
      <SelectField
        label="Вид приказа"
        options={ORDERS.map((kind) => [kind, DOCUMENT_TITLES[kind]])}
        {...form.field('kind')}
      />
      <DateField
        label="Дата приказа"
        description="Если не указать: для зачисления — первый день обучения, для окончания — сегодня"
        {...form.field('date')}
      />
    </Form>
  );
}

/** A flow's protocols, extracts and orders. Its people's own papers are in the register. */
export function FlowDocumentsPanel({ flowId }: { flowId: number }) {
  const list = useListParams([], 'documents_');
  const query = useListDocumentsQuery({ flowId, shared: true, page: list.page, perPage: 25 });
  const [bundle] = useBundleFlowDocumentsMutation();
  const actions = (
    <>
      <DialogButton variant="default" label="Издать приказ">
        {(close) => <OrderForm flowId={flowId} close={close} />}
      </DialogButton>
      {Boolean(query.data?.total) && (
        <>
          <BundleButton start={(body) => bundle({ id: flowId, body })} />
          <LinkButton variant="default" to={`${pathTo('documentRegister')}?flow_id=${flowId}`}>
            Все документы потока
          </LinkButton>
        </>
      )}
    </>
  );
  return (
    <Panel flush title="Протоколы и приказы" actions={actions}>
      <PagedTable
        query={query}
        list={list}
        empty={{ title: 'Документов пока нет', text: 'Приказ о зачислении можно издать, как только назначены даты.' }}
        columns={documentColumns({ title: 'Компания', cell: ({ employer_name }) => employer_name ?? 'Весь поток' })}
      />
    </Panel>
  );
}
