import { useListFrdoDocumentsQuery, type FrdoDocument } from '@dopusk/api-client/registries';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import {
  DialogButton,
  Entry,
  PagedTable,
  Panel,
  SearchFilter,
  SelectFilter,
  StatusBadge,
  useListParams,
  type Status,
} from '@dopusk/ui';
import { Group } from '@mantine/core';
import { DiplomaForm, ProgrammeForm } from './frdo-forms';
import { FrdoWorkbooks, SECTIONS } from './frdo-workbooks';
import { RegistriesFrame } from './registries-frame';

function readinessOf({ workbook_name, missing }: FrdoDocument) {
  if (!workbook_name && missing.length === 0) return <StatusBadge status={['Готов', 'good']} />;
  const obstacles = missing.filter(({ where }) => where !== 'by_hand');
  const listed = (obstacles.length > 0 ? obstacles : missing).map(({ what }) => what).join(', ');
  const status: Status = obstacles.length > 0 ? ['Не хватает данных', 'bad'] : ['Дописать в файле', 'waiting'];
  return (
    <Entry note={workbook_name ?? listed}>
      <StatusBadge status={workbook_name ? ['В файле', 'active'] : status} />
    </Entry>
  );
}

function Details({ document }: { document: FrdoDocument }) {
  const { course_id, learner_id, section } = document;
  return (
    <Group gap="xs" wrap="nowrap" justify="flex-end">
      {section === 'dpo' && learner_id && (
        <DialogButton
          size="xs"
          variant="default"
          label="Диплом"
          title={`Диплом о ВО или СПО: ${document.learner_name}`}
        >
          {(close) => <DiplomaForm id={learner_id} document={document} onDone={close} />}
        </DialogButton>
      )}
      {course_id && (
        <DialogButton
          size="xs"
          variant="default"
          label="Курс"
          title={`Для всех документов курса «${document.course_name}»`}
        >
          {(close) => <ProgrammeForm id={course_id} document={document} onDone={close} />}
        </DialogButton>
      )}
    </Group>
  );
}

const cardOf = ({ company_id, learner_id }: FrdoDocument) =>
  company_id && learner_id ? pathTo('learnerEdit', { company_id, learner_id }) : undefined;

export default function FrdoPage() {
  const list = useListParams(['search', 'section', 'incomplete']);
  const query = useListFrdoDocumentsQuery({
    page: list.page,
    perPage: 20,
    search: list.text('search'),
    section: list.oneOf('section', ['dpo', 'po']),
    incomplete: list.text('incomplete') === 'true',
  });
  return (
    <RegistriesFrame description="ФИС ФРДО: документы о повышении квалификации и переподготовке (ДПО) и о профессии рабочего (ПО).">
      <Panel
        flush
        title="Нужно передать"
        description="Пол, дату рождения, СНИЛС и образование дополняют в анкете. Пустое гражданство передаётся как российское."
      >
        <PagedTable
          query={query}
          list={list}
          empty={{ title: 'Передавать нечего', text: 'Документы ДПО и ПО появятся здесь сразу после выдачи.' }}
          filters={
            <>
              <SearchFilter list={list} label="ФИО, курс или номер" />
              <SelectFilter
                list={list}
                name="section"
                label="ДПО и ПО"
                options={Object.entries(SECTIONS).map(([value, label]) => ({ value, label }))}
              />
              <SelectFilter
                list={list}
                name="incomplete"
                label="Все документы"
                options={[{ value: 'true', label: 'С неполными данными' }]}
              />
            </>
          }
          columns={[
            {
              title: 'Получатель',
              cell: (document) => (
                <Entry to={cardOf(document)} note={document.course_name}>
                  {document.learner_name}
                </Entry>
              ),
            },
            {
              title: 'Документ',
              kind: 'short',
              cell: ({ number, section, issued_on, is_duplicate }) => (
                <Entry note={`${SECTIONS[section]}, ${formatDate(issued_on)}${is_duplicate ? ', дубликат' : ''}`}>
                  № {number}
                </Entry>
              ),
            },
            {
              title: 'Передать до',
              kind: 'short',
              cell: ({ due_on, is_overdue }) =>
                is_overdue ? (
                  <StatusBadge status={[`${formatDate(due_on)}, срок прошёл`, 'bad']} />
                ) : (
                  formatDate(due_on)
                ),
            },
            { title: 'Данные', cell: readinessOf },
            { title: 'Дополнить', kind: 'control', cell: (document) => <Details document={document} /> },
          ]}
        />
      </Panel>
      <FrdoWorkbooks />
    </RegistriesFrame>
  );
}
