import { useGetTutorialQuery } from '@dopusk/api-client/help';
import { ADMIN, hasRole, pathTo } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { LinkButton, Loaded, Page, Panel, StoredHtml } from '@dopusk/ui';
import { useEffect } from 'react';
import { useArticleAddress } from './use-article-address';

export function ArticlePage({ id, backLabel }: { id: number; backLabel: string }) {
  const back = { to: useArticleAddress()(), label: backLabel };
  const edit = hasRole(useUser(), ADMIN) && (
    <LinkButton variant="default" to={pathTo('tutorialEdit', { tutorial_id: id })}>
      Изменить
    </LinkButton>
  );
  useEffect(() => void window.scrollTo(0, 0), [id]);
  const query = useGetTutorialQuery({ id });
  const article = query.currentData;
  return (
    <Page
      width="narrow"
      title={article?.title ?? 'Статья'}
      description={article?.category_name}
      back={back}
      actions={article && edit}
    >
      <Panel>
        <Loaded query={query}>{({ html }) => <StoredHtml html={html} />}</Loaded>
      </Panel>
    </Page>
  );
}
