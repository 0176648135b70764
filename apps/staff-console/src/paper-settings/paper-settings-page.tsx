import { useListCoursesQuery } from '@dopusk/api-client/catalog';
import {
  useDeletePaperPictureMutation,
  useGetPaperSettingsQuery,
  useUpdateNumberSeriesMutation,
  useUploadPaperPictureMutation,
  type PaperSettings,
} from '@dopusk/api-client/documents';
import { MAX_LOGO_BYTES, pathTo } from '@dopusk/roles';
import { DOCUMENT_TITLES } from '@dopusk/ru';
import {
  ConfirmButton,
  DataTable,
  DialogButton,
  Form,
  Loaded,
  Page,
  Panel,
  Picker,
  required,
  TextField,
  Upload,
  useApiForm,
  WholeNumberField,
  WithAside,
} from '@dopusk/ui';
import { Group, Image } from '@mantine/core';
import { useNavigate } from 'react-router-dom';

const PICTURES = {
  stamp: { title: 'Печать', text: 'Ставится на новые документы вместо «М. П.».' },
  signature: {
    title: 'Подпись руководителя',
    text: 'Ставится там, где расписывается руководитель из настроек центра.',
  },
};

const useCourseSearch = (name: string) => useListCoursesQuery({ name });

function SeriesForm({ series, close }: { series: PaperSettings['series'][number]; close: () => void }) {
  const [update] = useUpdateNumberSeriesMutation();
  const form = useApiForm({
    initialValues: { pattern: series.pattern, next_number: series.next_number },
    rules: { pattern: required(), next_number: required() },
    submit: (body) => update({ kind: series.kind, body }),
    saved: 'Нумерация сохранена',
    onDone: close,
  });
  return (
    <Form form={form} warnsOnLeave={false}>
      <TextField
        label="Шаблон номера"
        description="{n} — номер, {n:5} — он же с нулями, {yy} и {yyyy} — год. С годом счёт каждый год начинается заново"
        {...form.field('pattern')}
      />
      <WholeNumberField
        label="Следующий номер"
        description="Уже занятые номера будут пропущены"
        {...form.field('next_number')}
      />
    </Form>
  );
}

function PicturePanel({ picture, url }: { picture: keyof typeof PICTURES; url: string | null }) {
  const [upload] = useUploadPaperPictureMutation();
  const [remove] = useDeletePaperPictureMutation();
  const { title, text } = PICTURES[picture];
  return (
    <Panel title={title} description={text}>
      {url && (
        <Group justify="space-between" wrap="nowrap">
          <Image src={url} alt={title} h={72} w="auto" maw={160} fit="contain" />
          <ConfirmButton
            destructive
            label="Удалить"
            question={`Удалить картинку «${title}»?`}
            consequence="На выданных документах она останется."
            button={{ size: 'xs' }}
            onConfirm={() => remove({ picture }).unwrap()}
          />
        </Group>
      )}
      <Upload
        label={picture === 'stamp' ? 'Выбрать печать' : 'Выбрать подпись'}
        hint="Лучше PNG с прозрачным фоном"
        accept="image/png,image/jpeg,image/webp"
        maxBytes={MAX_LOGO_BYTES}
        onFile={(file) => upload({ picture, body: { file } }).unwrap()}
      />
    </Panel>
  );
}

export default function PaperSettingsPage() {
  const navigate = useNavigate();
  return (
    <Page
      title="Оформление документов"
      description="Изменения попадут в новые документы. Логотип, лицензия и руководитель берутся из настроек центра."
    >
      <Loaded query={useGetPaperSettingsQuery()}>
        {({ series, stamp_url, signature_url }) => (
          <WithAside
            aside={
              <>
                <PicturePanel picture="stamp" url={stamp_url} />
                <PicturePanel picture="signature" url={signature_url} />
              </>
            }
          >
            <Panel title="Документ курса" description="Своя формулировка, поля, фотография или бланк Word.">
              <Picker
                label="Курс"
                useSearch={useCourseSearch}
                onChange={(course_id) => void (course_id && navigate(pathTo('coursePaper', { course_id })))}
              />
            </Panel>
            <Panel flush title="Нумерация">
              <DataTable
                rows={series.map((each, id) => ({ ...each, id }))}
                columns={[
                  { title: 'Документ', cell: ({ kind }) => DOCUMENT_TITLES[kind] },
                  { title: 'Шаблон', kind: 'short', cell: ({ pattern }) => pattern },
                  { title: 'Следующий номер', kind: 'short', cell: ({ example }) => example },
                  {
                    title: 'Действия',
                    kind: 'control',
                    cell: (each) => (
                      <DialogButton size="xs" variant="default" label="Изменить" title={DOCUMENT_TITLES[each.kind]}>
                        {(close) => <SeriesForm series={each} close={close} />}
                      </DialogButton>
                    ),
                  },
                ]}
              />
            </Panel>
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
