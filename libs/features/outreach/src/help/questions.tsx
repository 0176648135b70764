import type { HelpArticle } from '@dopusk/api-client/help';
import { Panel, StoredHtml } from '@dopusk/ui';
import { Accordion, Badge } from '@mantine/core';

export function Questions({ questions }: { questions: HelpArticle[] }) {
  if (questions.length === 0) return null;
  return (
    <Panel title="Частые вопросы">
      <Accordion multiple order={3} variant="contained">
        {questions.map(({ id, title, html, draft }) => (
          <Accordion.Item key={id} value={String(id)}>
            <Accordion.Control>
              {title} {draft && <Badge color="gray">Черновик</Badge>}
            </Accordion.Control>
            <Accordion.Panel maw={760}>
              <StoredHtml html={html} />
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Panel>
  );
}
