import {
  useListFaqQuery,
  useListTutorialsQuery,
  useMoveFaqMutation,
  useMoveTutorialMutation,
} from '@dopusk/api-client/help';
import { MAX_PAGE_SIZE, pathTo, ROLES } from '@dopusk/roles';
import { LinkButton, LinkTabs, Page, useListParams, type ListParams } from '@dopusk/ui';
import { ArticleTable } from './article-table';
import { Categories } from './categories';

const filtersOf = (list: ListParams) => ({
  page: list.page,
  perPage: MAX_PAGE_SIZE,
  search: list.text('search'),
  categoryId: list.id('category_id'),
  role: list.oneOf('role', ROLES),
});

function Tutorials({ list }: { list: ListParams }) {
  const [move] = useMoveTutorialMutation();
  return (
    <ArticleTable
      list={list}
      heading="Статья"
      query={useListTutorialsQuery(filtersOf(list))}
      empty={{ title: 'Статей пока нет', text: 'Нажмите «Новая статья» и опишите задачу по шагам.' }}
      pathOf={(tutorial_id) => pathTo('tutorialEdit', { tutorial_id })}
      move={(tutorial_id, next_tutorial_id) => move({ body: { tutorial_id, next_tutorial_id } })}
    />
  );
}

function Faq({ list }: { list: ListParams }) {
  const [move] = useMoveFaqMutation();
  return (
    <ArticleTable
      list={list}
      heading="Вопрос"
      query={useListFaqQuery(filtersOf(list))}
      empty={{ title: 'Вопросов пока нет', text: 'Нажмите «Новый вопрос» и ответьте на то, о чём часто спрашивают.' }}
      pathOf={(faq_id) => pathTo('faqEdit', { faq_id })}
      move={(faq_article_id, next_faq_article_id) => move({ body: { faq_article_id, next_faq_article_id } })}
    />
  );
}

const TABS = { tutorials: 'Статьи', faq: 'Частые вопросы', categories: 'Разделы' };

export default function ArticleListPage() {
  const list = useListParams(['search', 'category_id', 'role']);
  const tab = list.oneOf('tab', ['faq', 'categories']) ?? 'tutorials';
  const tabs = Object.entries(TABS).map(([name, label]) => ({
    label,
    to: `${pathTo('tutorialsList')}?tab=${name}`,
    isCurrent: name === tab,
  }));
  return (
    <Page
      title="Помощь"
      description="Каждый видит статьи и вопросы своей роли, в том же порядке, что и здесь."
      actions={
        <>
          <LinkButton variant="default" to={pathTo('tutorials')}>
            Читать справку
          </LinkButton>
          <LinkButton variant="default" to={pathTo('knowledgeBase')}>
            База знаний
          </LinkButton>
          {tab === 'faq' ? (
            <LinkButton to={pathTo('faqCreate')}>Новый вопрос</LinkButton>
          ) : (
            <LinkButton to={pathTo('tutorialCreate')}>Новая статья</LinkButton>
          )}
        </>
      }
    >
      <LinkTabs label="Части справки" tabs={tabs} />
      {tab === 'tutorials' && <Tutorials list={list} />}
      {tab === 'faq' && <Faq list={list} />}
      {tab === 'categories' && <Categories />}
    </Page>
  );
}
