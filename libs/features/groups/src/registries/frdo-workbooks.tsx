import {
  useDiscardFrdoWorkbookMutation,
  useListFrdoWorkbooksQuery,
  useMakeFrdoWorkbooksMutation,
  useMarkFrdoWorkbookUploadedMutation,
  type FrdoWorkbook,
} from '@dopusk/api-client/registries';
import { formatDate } from '@dopusk/ru';
import { useCentreTime } from '@dopusk/shell';
import { ConfirmButton, DownloadButton, Entry, PagedTable, Panel, StatusBadge, toast, useListParams } from '@dopusk/ui';
import { Button, Group } from '@mantine/core';

export const SECTIONS = { dpo: 'ДПО', po: 'ПО' };

function MakeButton({ section }: { section: FrdoWorkbook['section'] }) {
  const [make, { isLoading }] = useMakeFrdoWorkbooksMutation();
  async function start() {
    const { data } = await make({ body: { section } });
    const held = data?.held_count ? ` Документов с неполными данными: ${data.held_count}.` : '';
    if (data) toast.success(`Собрано файлов: ${data.workbooks.length}.${held}`);
  }
  return (
    <Button variant={section === 'dpo' ? 'filled' : 'default'} loading={isLoading} onClick={() => void start()}>
      Собрать файл {SECTIONS[section]}
    </Button>
  );
}

function Actions({ workbook: { id, name, uploaded_on } }: { workbook: FrdoWorkbook }) {
  const [mark] = useMarkFrdoWorkbookUploadedMutation();
  const [discard] = useDiscardFrdoWorkbookMutation();
  return (
    <Group gap={4} justify="flex-end">
      <DownloadButton size="xs" url={`/api/v1/frdo/workbooks/${id}/file`}>
        Скачать
      </DownloadButton>
      {!uploaded_on && (
        <>
          <ConfirmButton
            label="Принят ФРДО"
            question={`ФРДО принял файл ${name}?`}
            consequence="Его документы будут считаться переданными. Отменить отметку нельзя."
            button={{ size: 'xs' }}
            onConfirm={() => mark({ id }).unwrap()}
          />
          <ConfirmButton
            destructive
            label="Расформировать"
            question={`Расформировать файл ${name}?`}
            consequence="Его документы попадут в следующий файл, а задачи исправить их в ФРДО будут сняты. Делайте так, только если ФРДО его не принял."
            button={{ size: 'xs' }}
            onConfirm={() => discard({ id }).unwrap()}
          />
        </>
      )}
    </Group>
  );
}

export function FrdoWorkbooks() {
  const timeOf = useCentreTime();
  const list = useListParams([], 'files_');
  return (
    <Panel
      flush
      title="Файлы"
      description="Подпишите файл УКЭП, загрузите его в ФИС ФРДО и отметьте здесь."
      actions={
        <>
          <MakeButton section="dpo" />
          <MakeButton section="po" />
        </>
      }
    >
      <PagedTable
        query={useListFrdoWorkbooksQuery({ page: list.page, perPage: 5 })}
        list={list}
        empty={{ title: 'Файлов пока нет', text: 'В файл войдут все документы с полными данными.' }}
        columns={[
          {
            title: 'Файл',
            cell: ({ name, section, rows_count, created_at }) => (
              <Entry note={`${SECTIONS[section]}, строк: ${rows_count}, ${timeOf(created_at)}`}>{name}</Entry>
            ),
          },
          {
            title: 'Статус',
            cell: ({ uploaded_on, to_fill_in }) => (
              <Entry note={to_fill_in.length > 0 ? `Перед подписью допишите в файле: ${to_fill_in.join(', ')}` : null}>
                <StatusBadge
                  status={uploaded_on ? [`Принят ${formatDate(uploaded_on)}`, 'good'] : ['Ждёт загрузки', 'waiting']}
                />
              </Entry>
            ),
          },
          { title: 'Действия', kind: 'control', cell: (workbook) => <Actions workbook={workbook} /> },
        ]}
      />
    </Panel>
  );
}
