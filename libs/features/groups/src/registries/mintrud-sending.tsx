import {
  useExportMintrudRecordsMutation,
  useFetchMintrudNumbersMutation,
  useGetMintrudSummaryQuery,
  usePushMintrudRecordsMutation,
  type PushMintrudRecordsArgs,
} from '@dopusk/api-client/registries';
import { api, DATA_TAG } from '@dopusk/api-client';
import {
  CheckField,
  ConfirmButton,
  DateField,
  DialogButton,
  FieldRow,
  Form,
  JobProgress,
  PartFailure,
  saveFile,
  useApiForm,
  useJob,
} from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useDispatch } from 'react-redux';

export type Selection = PushMintrudRecordsArgs['body'];

interface ExportFormProps {
  selection: Selection;
  onStart: (jobId: number) => void;
}

function ExportForm({ selection, onStart }: ExportFormProps) {
  const [start] = useExportMintrudRecordsMutation();
  const form = useApiForm({
    initialValues: { from: '', to: '', again: false },
    submit: (values) => start({ body: { ...selection, ...values } }),
    onDone: ({ job_id }) => onStart(job_id),
  });
  return (
    <Form form={form} submitLabel="Выгрузить" warnsOnLeave={false}>
      <FieldRow>
        <DateField label="Проверка знаний с" {...form.field('from')} />
        <DateField label="по" {...form.field('to')} />
      </FieldRow>
      <CheckField
        label="Включить записи, уже выгруженные в файл"
        description="Только если прежний файл не загружен в кабинет: иначе люди попадут в реестр дважды"
        {...form.field('again')}
      />
    </Form>
  );
}

/** Both ways to the registry, for all records or for a flow's or a group's. */
export function MintrudSending({ selection }: { selection: Selection }) {
  const { edu_group_id: eduGroupId, flow_id: flowId, protocol_id: protocolId, search } = selection;
  const query = useGetMintrudSummaryQuery({ eduGroupId, flowId, protocolId, search });
  const summary = query.data;
  const [push] = usePushMintrudRecordsMutation();
  const [fetchNumbers, fetching] = useFetchMintrudNumbersMutation();
  const [work, setWork] = useState<{ jobId: number; label: string }>();
  const { job, isOver } = useJob(work?.jobId);
  const dispatch = useDispatch();
  const url = job?.result?.file_url;
  // A job changes records after its call has been answered, even a job that fails.
  useEffect(() => {
    if (isOver) dispatch(api.util.invalidateTags([DATA_TAG]));
    if (isOver && typeof url === 'string') void saveFile(url);
  }, [isOver, url, dispatch]);

  if (!summary) return <PartFailure what="состояние отправки" query={query} />;
  const { not_sent, refused, exported, unconfirmed, awaiting_signature } = summary.counts;
  const [unsent, awaited] = [not_sent + refused, exported + unconfirmed + awaiting_signature];
  const isBusy = work !== undefined && !isOver;
  const follow = (label: string) => (started?: { job_id: number }) =>
    started && setWork({ jobId: started.job_id, label });
  if (unsent + awaited === 0 && !work) return null;
  return (
    <>
      <Group gap="xs">
        {summary.api_enabled && (
          <ConfirmButton
            label="Отправить по API"
            question="Отправить записи в реестр Минтруда?"
            consequence={`Неотправленных записей: ${unsent}. Они появятся набором в кабинете реестра, где его нужно подписать.`}
            button={{ variant: 'filled', disabled: isBusy || unsent === 0 }}
            onConfirm={() => push({ body: selection }).unwrap().then(follow('Отправляем записи'))}
          />
        )}
        <DialogButton
          label="Выгрузить новые в XML"
          title="Файл для кабинета реестра"
          variant={summary.api_enabled ? 'default' : 'filled'}
          disabled={isBusy || unsent + exported === 0}
        >
          {(close) => (
            <ExportForm
              selection={selection}
              onStart={(jobId) => {
                setWork({ jobId, label: 'Собираем файл' });
                close();
              }}
            />
          )}
        </DialogButton>
        {summary.api_enabled && (
          <Button
            variant="default"
            loading={fetching.isLoading}
            disabled={isBusy || awaited === 0}
            onClick={() =>
              void fetchNumbers({ body: selection }).then(({ data }) => follow('Запрашиваем номера')(data))
            }
          >
            Получить номера
          </Button>
        )}
      </Group>
      {work && <JobProgress {...work} />}
    </>
  );
}
