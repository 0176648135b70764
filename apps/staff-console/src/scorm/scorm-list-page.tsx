import { useListScormsQuery } from '@dopusk/api-client/scorm';
import { pathTo } from '@dopusk/roles';
import { formatDate, listNames } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { Entry, LinkButton, ListPage, SearchFilter, useListParams } from '@dopusk/ui';

export default function ScormListPage() {
  const list = useListParams();
  const dateOf = useCentreDate();
  return (
    <ListPage
      title="SCORM-пакеты"
      description="Модули из iSpring, CourseLab, Storyline и других редакторов. Пакет добавляют в курс или инструктаж как материал."
      actions={<LinkButton to={pathTo('scormUpload')}>Загрузить пакет</LinkButton>}
      query={useListScormsQuery({ page: list.page, search: list.text('search') })}
      list={list}
      filters={<SearchFilter list={list} label="Название или файл" />}
      empty={{
        title: 'Пакетов пока нет',
        text: 'Опубликуйте модуль в формате SCORM 1.2 или 2004 и загрузите его ZIP-архив.',
      }}
      columns={[
        {
          title: 'Пакет',
          cell: ({ id, name, file_name }) => (
            <Entry to={pathTo('scormEdit', { scorm_id: id })} note={file_name}>
              {name}
            </Entry>
          ),
        },
        { title: 'Формат', kind: 'short', cell: ({ version }) => `SCORM ${version}` },
        {
          title: 'Где используется',
          cell: ({ courses, briefings }) => listNames([...courses, ...briefings].map(({ name }) => name)) || 'Нигде',
        },
        {
          title: 'Загружен',
          kind: 'short',
          cell: ({ created_at, replaced_at }) => formatDate(dateOf(replaced_at ?? created_at)),
        },
        {
          title: 'Предпросмотр',
          kind: 'short',
          cell: ({ id }) => <Entry to={pathTo('scormPreview', { scorm_id: id })}>Посмотреть</Entry>,
        },
      ]}
    />
  );
}
