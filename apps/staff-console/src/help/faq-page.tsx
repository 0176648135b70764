import {
  useCreateFaqMutation,
  useDeleteFaqMutation,
  useGetFaqQuery,
  useUpdateFaqMutation,
  type HelpArticle,
} from '@dopusk/api-client/help';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { Loaded } from '@dopusk/ui';
import { ArticleEditor } from './article-editor';

const WORDS = { title: 'Вопрос', text: 'Ответ', saved: 'Вопрос сохранён' };

export default function FaqPage() {
  const { faq_id: id } = useRouteIds<'faqEdit'>();
  const query = useGetFaqQuery({ id }, { skip: !id });
  const [create] = useCreateFaqMutation();
  const [update] = useUpdateFaqMutation();
  const [remove] = useDeleteFaqMutation();
  const editor = (article?: HelpArticle) => (
    <ArticleEditor
      article={article}
      words={{ ...WORDS, page: article ? 'Вопрос и ответ' : 'Новый вопрос' }}
      listPath={`${pathTo('tutorialsList')}?tab=faq`}
      save={(body) => (article ? update({ id, body }) : create({ body }))}
      remove={() => remove({ id }).unwrap()}
    />
  );
  return id ? <Loaded query={query}>{editor}</Loaded> : editor();
}
