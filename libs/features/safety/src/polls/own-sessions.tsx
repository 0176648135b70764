import { useDeletePollSessionMutation, useListPollSessionsQuery, type PollSession } from '@dopusk/api-client/polls';
import { pathTo } from '@dopusk/roles';
import { ConfirmButton, Entry, PagedTable, Panel, StatusBadge, useListParams } from '@dopusk/ui';
import { sessionStatus } from './session-status';

export const sessionPath = ({ id }: PollSession) => pathTo('pollSession', { poll_session_id: id });

export function OwnSessions({ isHolding }: { isHolding: boolean }) {
  const list = useListParams([]);
  const [remove] = useDeletePollSessionMutation();
  const noteOf = (session: PollSession) =>
    [
      isHolding && session.company_name,
      session.finished_on ? `Нарушений: ${session.gaps_count}` : `Ответов: ${session.answered_count}`,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Panel flush title="Ваши опросы">
      <PagedTable
        query={useListPollSessionsQuery({ page: list.page })}
        list={list}
        empty={{ title: 'Вы ещё не проходили опросы', text: 'Здесь будут начатые опросы и их итоги.' }}
        columns={[
          {
            title: 'Опрос',
            cell: (session) => (
              <Entry to={sessionPath(session)} note={noteOf(session)}>
                {session.title}
              </Entry>
            ),
          },
          { title: 'Статус', cell: (session) => <StatusBadge status={sessionStatus(session)} /> },
          {
            title: 'Действия',
            kind: 'control',
            cell: ({ id, title, finished_on }) =>
              !finished_on && (
                <ConfirmButton
                  label="Убрать"
                  question={`Убрать опрос «${title}»?`}
                  consequence="Данные в нём ответы не сохранятся."
                  destructive
                  button={{ size: 'xs' }}
                  onConfirm={() => remove({ id }).unwrap()}
                />
              ),
          },
        ]}
      />
    </Panel>
  );
}
