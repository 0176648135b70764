import { useListCategoryPollsQuery, useListGeneralPollsQuery } from '@dopusk/api-client/polls';
import { CompanyPicker } from '@dopusk/people';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { OpenSurveys } from '@dopusk/study';
import { Loaded, Notice, Page } from '@dopusk/ui';
import { useState } from 'react';
import { OwnSessions } from './own-sessions';
import { PollCard } from './poll-card';

const ALL = { perPage: MAX_PAGE_SIZE };

export default function PollsPage() {
  const { company, org_type } = useUser();
  const [companyId, setCompanyId] = useState(company?.id);
  const general = useListGeneralPollsQuery(ALL);
  const categories = useListCategoryPollsQuery(ALL);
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
        {({ items }) => (
          <Loaded query={categories}>
            {({ items: topical }) =>
              items.length + topical.length === 0 ? (
                <Notice title="Опросов пока нет" text="Они появятся здесь, когда учебный центр их опубликует." />
              ) : (
                [...items, ...topical].map((poll) => <PollCard key={poll.id} poll={poll} companyId={companyId} />)
              )
            }
          </Loaded>
        )}
      </Loaded>
      <OwnSessions isHolding={isHolding} />
      <OpenSurveys />
    </Page>
  );
}
