import { useGetMyBriefingsQuery } from '@dopusk/api-client/briefed';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { LinkButton, Panel, PartFailure } from '@dopusk/ui';

/** A worker who signs in for a briefing lands among the courses. The server lists the most urgent briefings first. */
export function DueBriefings() {
  const query = useGetMyBriefingsQuery({ perPage: 20 });
  const due = query.data?.items.filter(({ status }) => status === 'planned' || status === 'in_progress') ?? [];
  const [first] = due;
  if (!first) return <PartFailure what="ваши инструктажи" query={query} />;
  const isOnly = due.length === 1;
  return (
    <Panel
      title={isOnly ? 'Вас ждёт инструктаж' : `Вас ждут инструктажи: ${due.length}`}
      description={`${isOnly ? 'Срок' : 'Ближайший срок'} — ${formatDate(first.due_on)}`}
      actions={
        <LinkButton
          size="md"
          variant="light"
          to={isOnly ? pathTo('myBriefing', { session_id: first.id }) : pathTo('myBriefings')}
        >
          Пройти
        </LinkButton>
      }
    />
  );
}
