import { useListSurveysQuery } from '@dopusk/api-client/surveys';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { Entry, Panel, PartFailure } from '@dopusk/ui';

export function OpenSurveys() {
  const query = useListSurveysQuery({ perPage: MAX_PAGE_SIZE }, { skip: useUser().in_class });
  const surveys = query.data?.items ?? [];
  if (surveys.length === 0) return <PartFailure what="анкеты" query={query} />;
  return (
    <Panel title="Анкеты учебного центра">
      {surveys.map(({ id, title, answered }) => (
        <Entry key={id} to={pathTo('survey', { survey_id: id })} note={answered && 'Вы уже ответили'}>
          {title}
        </Entry>
      ))}
    </Panel>
  );
}
