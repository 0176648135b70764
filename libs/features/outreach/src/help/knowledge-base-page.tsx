import { pathTo } from '@dopusk/roles';
import { LinkButton, useListParams } from '@dopusk/ui';
import { HelpReader } from './help-reader';

export default function KnowledgeBasePage() {
  return (
    <HelpReader
      title="База знаний"
      description="Статьи только для сотрудников центра. Клиенты и слушатели их не видят."
      list={useListParams()}
      selection={{ staffOnly: true }}
      actions={<LinkButton to={`${pathTo('tutorialCreate')}?for=staff`}>Новая статья</LinkButton>}
    />
  );
}
