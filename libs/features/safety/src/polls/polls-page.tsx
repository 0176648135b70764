import { useListCategoryPollsQuery, useListGeneralPollsQuery } from '@dopusk/api-client/polls';
import { useListSurveysQuery } from '@dopusk/api-client/surveys';
import { CompanyPicker } from '@dopusk/people';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { Entry, Loaded, Notice, Page, Panel } from '@dopusk/ui';
import { useState } from 'react';
import { OwnSessions } from './own-sessions';
import { PollCard } from './poll-card';

const ALL = { perPage: MAX_PAGE_SIZE };

export default function PollsPage() {
  const { company, org_type } = useUser();
  const [companyId, setCompanyId] = useState(company?.id);
  const general = useListGeneralPollsQuery(ALL);
  const categories = useListCategoryPollsQuery(ALL).data?.items ?? [];
  const surveys = useListSurveysQuery(ALL).data?.items ?? [];
  const isHolding = org_type === 'holding';
  return (
    <Page
      title="Самопроверка"
      width="narrow"
      description="Ответьте на вопросы, и мы покажем нарушения и курсы, которые их устранят. Ответы сохраняются: можно прерваться и вернуться."
    >
      {isHolding && (
        <CompanyPicker
          label="Компания"
          required
          value={companyId}
          initialName={company?.name}
          onChange={(id) => setCompanyId(id ?? undefined)}
        />
      )}
      <Loaded query={general}>
        {({ items }) =>
          items.length + categories.length === 0 ? (
            <Notice title="Опросов пока нет" text="Они появятся здесь, когда учебный центр их опубликует." />
          ) : (
            [...items, ...categories].map((poll) => <PollCard key={poll.id} poll={poll} companyId={companyId} />)
          )
        }
      </Loaded>
      <OwnSessions isHolding={isHolding} />
      {surveys.length > 0 && (
        <Panel title="Анкеты учебного центра">
          {surveys.map(({ id, title, answered }) => (
            <Entry key={id} to={pathTo('survey', { survey_id: id })} note={answered && 'Вы уже ответили'}>
              {title}
            </Entry>
          ))}
        </Panel>
      )}
    </Page>
  );
}
