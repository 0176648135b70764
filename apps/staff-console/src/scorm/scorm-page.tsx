import {
  useDeleteScormMutation,
  useGetScormQuery,
  useRenameScormMutation,
  type ScormDetails,
} from '@dopusk/api-client/scorm';
import { pathTo } from '@dopusk/roles';
import { formatFileSize, listNames } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  Facts,
  Form,
  LinkButton,
  Loaded,
  Page,
  Panel,
  required,
  TextField,
  useApiForm,
} from '@dopusk/ui';
import { Alert, SimpleGrid, Stack, Text } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { PackageUpload } from './package-upload';

function NameForm({ scorm: { id, name } }: { scorm: ScormDetails }) {
  const [rename] = useRenameScormMutation();
  const form = useApiForm({
    initialValues: { name },
    rules: { name: required() },
    submit: (body) => rename({ id, body }),
    saved: 'Название сохранено',
  });
  return (
    <Form form={form}>
      <TextField label="Название" {...form.field('name')} />
    </Form>
  );
}

function noteOn({ kind, hidden, mastery_score }: ScormDetails['items'][number]): string {
  const notes = [
    kind === 'asset' && 'засчитывается при открытии',
    hidden && 'скрыт',
    mastery_score && `проходной балл ${mastery_score}%`,
  ];
  return notes.filter(Boolean).join(', ');
}

function Package({ scorm }: { scorm: ScormDetails }) {
  const [remove] = useDeleteScormMutation();
  const navigate = useNavigate();
  return (
    <Page
      title={scorm.name}
      back={{ to: pathTo('manageSCORM'), label: 'SCORM-пакеты' }}
      actions={
        <>
          <ConfirmButton
            destructive
            label="Удалить пакет"
            question={`Удалить пакет «${scorm.name}»?`}
            consequence="Его файлы будут стёрты. Пакет, который входит в курс или инструктаж, удалить нельзя."
            onConfirm={() =>
              remove({ id: scorm.id })
                .unwrap()
                .then(() => navigate(pathTo('manageSCORM')))
            }
          />
          <LinkButton to={pathTo('scormPreview', { scorm_id: scorm.id })}>Посмотреть</LinkButton>
        </>
      }
    >
      {scorm.has_sequencing && (
        <Alert color="yellow" title="В пакете заданы правила перехода между разделами">
          Плеер их не применяет: слушатель может открывать разделы в любом порядке и должен пройти все видимые.
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        <Stack>
          <Panel title="Пакет">
            <Facts
              facts={{
                Формат: `SCORM ${scorm.version}`,
                Архив: scorm.file_name,
                Файлов: scorm.files_count,
                Размер: formatFileSize(scorm.size),
                'В курсах':
                  listNames(scorm.courses.map(({ name }) => name)) || 'Пока нет. Добавьте пакет в материалы курса.',
                'В инструктажах': listNames(scorm.briefings.map(({ name }) => name)) || 'Пока нет',
              }}
            />
            <NameForm scorm={scorm} />
          </Panel>
          <Panel
            title="Новая версия"
            description="Заменит файлы во всех курсах и инструктажах. Пройденное останется пройденным, а незаконченные разделы начнутся сначала."
          >
            <PackageUpload label="Заменить архив" path={`/scorm-course/${scorm.id}/replace`} />
          </Panel>
        </Stack>
        <Panel title="Оглавление">
          <Stack gap={6}>
            {scorm.items.map((item) => (
              <Text key={item.id} pl={16 * Math.min(item.depth, 5)} fw={item.kind === 'heading' ? 600 : undefined}>
                {item.title}{' '}
                <Text span size="sm" c="dimmed">
                  {noteOn(item)}
                </Text>
              </Text>
            ))}
          </Stack>
        </Panel>
      </SimpleGrid>
    </Page>
  );
}

export default function ScormPage() {
  const { scorm_id } = useRouteIds<'scormEdit'>();
  return <Loaded query={useGetScormQuery({ id: scorm_id })}>{(scorm) => <Package scorm={scorm} />}</Loaded>;
}
