import type { FlowIssueOptions, Issuance, IssueReport } from '@dopusk/api-client/documents';
import { CheckField, Form, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';

export type Issue = (options: FlowIssueOptions) => { unwrap(): Promise<IssueReport> };

interface Props {
  issuance: Issuance;
  issue: Issue;
  onDone: (report: IssueReport) => void;
}

export function IssueForm({ issuance: { retrying_count, offices }, issue, onDone }: Props) {
  const form = useApiForm({
    initialValues: { close_retries: false, number_only: false, per_group: false },
    submit: issue,
    onDone,
  });
  return (
    <Form form={form} submitLabel={form.values.number_only ? 'Присвоить номер' : 'Выдать'} warnsOnLeave={false}>
      <Text>
        В протокол войдут все новые итоги, документы получат только сдавшие. Остальные попадут в следующий протокол.
        Выданный документ можно только аннулировать и выдать заново, поэтому сначала проверьте ФИО и должности.
      </Text>
      {retrying_count > 0 && (
        <CheckField
          label={`Не ждать пересдачи (слушателей: ${retrying_count})`}
          description="Им будет записано «неудовлетворительно», и тест закроется. После окончания обучения так происходит всегда"
          {...form.field('close_retries')}
        />
      )}
      {offices.some(({ groups_count }) => groups_count > 1) && (
        <CheckField
          label="Отдельный протокол каждой компании"
          description="Иначе протокол будет общим, а каждая компания получит выписку со своими людьми"
          {...form.field('per_group')}
        />
      )}
      {offices.some(({ to_mintrud }) => to_mintrud) && (
        <CheckField
          label="Сначала зарегистрировать в реестре Минтруда"
          description="Протокол получит только номер. Когда реестр ответит, выдайте документы: в них будут номера записей"
          {...form.field('number_only')}
        />
      )}
    </Form>
  );
}
