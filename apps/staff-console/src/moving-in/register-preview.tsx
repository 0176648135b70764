import { useListCoursesQuery } from '@dopusk/api-client/catalog';
import type { MovingInPreview } from '@dopusk/api-client/documents';
import { pathTo } from '@dopusk/roles';
import { DOCUMENT_TITLES, listNames } from '@dopusk/ru';
import { DataTable, LinkButton, LongTable, Panel, Picker } from '@dopusk/ui';
import { Alert, Button } from '@mantine/core';

export interface CourseChoice {
  programme: string;
  course_id: number | null;
}

interface Props {
  register: NonNullable<MovingInPreview['register']>;
  choices: CourseChoice[];
  onChange: (choices: CourseChoice[]) => void;
  /** Absent while there is nothing for this panel's own button to check. */
  onApply?: () => void;
}

const useCourseSearch = (name: string) => useListCoursesQuery({ name });

export function RegisterPreview({ register, choices, onChange, onApply }: Props) {
  const { programmes, counters, repeated_numbers, new_learners_count, without_company_count } = register;
  function choose(programme: string, course_id: number | null) {
    onChange([...choices.filter((choice) => choice.programme !== programme), { programme, course_id }]);
  }
  return (
    <>
      <Alert role="note" color="blue">
        Новых карточек сотрудников: {new_learners_count}.
        {without_company_count > 0 &&
          ` Записей без организации: ${without_company_count}; они попадут только в журнал центра.`}
      </Alert>
      {repeated_numbers.length > 0 && (
        <Alert role="note" color="yellow" title="Один номер у разных людей">
          {listNames(repeated_numbers)}. Номера сохранятся как в файле.
        </Alert>
      )}
      <Panel
        flush
        title="Программы и курсы"
        description="По курсу видно, кому пора учиться снова. Из него же берутся срок действия и часы, если их нет в файле."
        actions={onApply && <Button onClick={onApply}>Проверить с этими курсами</Button>}
      >
        <LongTable
          rows={programmes.map((programme, id) => ({ ...programme, id }))}
          columns={[
            { title: 'Программа в файле', cell: ({ programme }) => programme },
            { title: 'Документов', kind: 'number', cell: ({ documents_count }) => documents_count },
            {
              title: 'Курс в каталоге',
              cell: (row) => (
                <Picker
                  label=""
                  aria-label={`Курс для программы «${row.programme}»`}
                  placeholder="Без курса"
                  useSearch={useCourseSearch}
                  initialName={row.course_name}
                  value={(choices.find(({ programme }) => programme === row.programme) ?? row).course_id}
                  onChange={(id) => choose(row.programme, id)}
                />
              ),
            },
          ]}
        />
      </Panel>
      <Panel
        flush
        title="Нумерация"
        description="Чтобы новые номера выглядели как прежние, задайте их вид до загрузки."
        actions={
          <LinkButton variant="default" to={pathTo('paperSettings')} target="_blank">
            Настроить номера
          </LinkButton>
        }
      >
        <DataTable
          rows={counters.map((counter, id) => ({ ...counter, id }))}
          columns={[
            { title: 'Документ', cell: ({ kind }) => DOCUMENT_TITLES[kind] },
            { title: 'Последний в файле', cell: ({ last_imported }) => last_imported ?? 'Не влияет на счёт' },
            { title: 'Следующий номер', kind: 'short', cell: ({ next_number }) => next_number },
          ]}
        />
      </Panel>
    </>
  );
}
