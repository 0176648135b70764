import { useCloseRegistryTaskMutation, useListRegistryTasksQuery } from '@dopusk/api-client/registries';
import { useCentreTime } from '@dopusk/shell';
import { ConfirmButton, Entry, PagedTable, Panel, SearchFilter, SelectFilter, useListParams } from '@dopusk/ui';
import { RegistriesFrame } from './registries-frame';

const REGISTRIES = { mintrud: 'Минтруд', frdo: 'ФРДО' };

export default function RegistryTasksPage() {
  const timeOf = useCentreTime();
  const list = useListParams(['search', 'done']);
  const query = useListRegistryTasksQuery({
    page: list.page,
    search: list.text('search'),
    done: list.text('done') === 'true',
  });
  const [close] = useCloseRegistryTaskMutation();
  return (
    <RegistriesFrame description="Эти документы исправлены после передачи. Внесите те же правки в кабинете реестра.">
      <Panel flush>
        <PagedTable
          query={query}
          list={list}
          empty={{
            title: 'Исправлять нечего',
            text: 'Задача появится, если исправить документ, уже переданный в реестр.',
          }}
          filters={
            <>
              <SearchFilter list={list} label="ФИО, компания или номер" />
              <SelectFilter
                list={list}
                name="done"
                label="Открытые"
                options={[{ value: 'true', label: 'Выполненные' }]}
              />
            </>
          }
          columns={[
            { title: 'Работник', cell: (task) => <Entry note={task.company_name}>{task.learner_name}</Entry> },
            { title: 'Реестр', cell: (task) => <Entry note={task.reference}>{REGISTRIES[task.registry]}</Entry> },
            {
              title: 'Что изменилось',
              kind: 'long',
              cell: ({ changes, reason }) => (
                <Entry note={reason}>
                  {changes.map(({ label, before, after }) => (
                    <div key={label}>
                      {label}: {before ?? 'не было'} → {after ?? 'нет'}
                    </div>
                  ))}
                </Entry>
              ),
            },
            {
              title: 'Выполнение',
              kind: 'control',
              cell: ({ id, learner_name, done_at }) =>
                done_at ? (
                  timeOf(done_at)
                ) : (
                  <ConfirmButton
                    label="Исправлено"
                    question={`Запись исправлена в реестре: ${learner_name}?`}
                    consequence="Задача перейдёт в выполненные."
                    button={{ size: 'xs' }}
                    onConfirm={() => close({ id }).unwrap()}
                  />
                ),
            },
          ]}
        />
      </Panel>
    </RegistriesFrame>
  );
}
