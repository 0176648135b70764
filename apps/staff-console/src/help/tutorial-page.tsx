import {
  useCreateTutorialMutation,
  useDeleteTutorialMutation,
  useGetTutorialQuery,
  useUpdateTutorialMutation,
  type HelpArticle,
} from '@dopusk/api-client/help';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { Loaded } from '@dopusk/ui';
import { ArticleEditor } from './article-editor';

const WORDS = { title: 'Заголовок', text: 'Текст', saved: 'Статья сохранена' };

export default function TutorialPage() {
  const { tutorial_id: id } = useRouteIds<'tutorialEdit'>();
  const query = useGetTutorialQuery({ id }, { skip: !id });
  const [create] = useCreateTutorialMutation();
  const [update] = useUpdateTutorialMutation();
  const [remove] = useDeleteTutorialMutation();
  const editor = (article?: HelpArticle) => (
    <ArticleEditor
      article={article}
      words={{ ...WORDS, page: article ? 'Статья' : 'Новая статья' }}
      listPath={pathTo('tutorialsList')}
      save={(body) => (article ? update({ id, body }) : create({ body }))}
      remove={() => remove({ id }).unwrap()}
    />
  );
  return id ? <Loaded query={query}>{editor}</Loaded> : editor();
}
