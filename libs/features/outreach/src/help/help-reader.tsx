import { useListFaqQuery, useListTutorialsQuery, type ListTutorialsArgs } from '@dopusk/api-client/help';
import { hasRole, MAX_PAGE_SIZE, STAFF } from '@dopusk/roles';
import { SupportContacts, useCentre, useUser } from '@dopusk/shell';
import { Page, Paged, Panel, SearchFilter, type ListParams, type PageProps } from '@dopusk/ui';
import { Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ArticlePage } from './article-page';
import { Questions } from './questions';
import { Shelves } from './shelves';

interface HelpReaderProps extends Pick<PageProps, 'description' | 'actions'> {
  title: string;
  list: ListParams;
  selection: Pick<ListTutorialsArgs, 'role' | 'staffOnly'>;
  filter?: ReactNode;
}

const EMPTY = { title: 'Статей пока нет', text: 'Их добавляет администратор учебного центра.' };

function Contents({ list, selection, filter, ...page }: HelpReaderProps) {
  const search = list.text('search');
  const filters = { ...selection, search, page: list.page, perPage: MAX_PAGE_SIZE };
  const [tutorials, faq] = [useListTutorialsQuery(filters), useListFaqQuery(filters)];
  const { support_email, support_phone } = useCentre();
  const isStaff = hasRole(useUser(), STAFF);
  // The two lists turn their pages together, so the longer one gives the pager and the state.
  const longer = faq.error || !faq.data || faq.data.total > (tutorials.data?.total ?? Infinity) ? faq : tutorials;
  return (
    <Page {...page}>
      <Group gap="xs">
        <SearchFilter list={list} label="Поиск по статьям и вопросам" />
        {filter}
      </Group>
      <Paged<unknown> query={tutorials.error ? tutorials : longer} list={list} empty={EMPTY}>
        {() => (
          <Stack>
            <Shelves articles={tutorials.data?.items ?? []} isFound={Boolean(search)} />
            <Questions questions={faq.data?.items ?? []} />
          </Stack>
        )}
      </Paged>
      {!isStaff && (support_email ?? support_phone) && (
        <Panel title="Не нашли ответа?">
          <SupportContacts />
        </Panel>
      )}
    </Page>
  );
}

/** The contents, or the article that the address names. */
export function HelpReader(props: HelpReaderProps) {
  const id = props.list.id('article');
  return id ? <ArticlePage id={id} backLabel={props.title} /> : <Contents {...props} />;
}
