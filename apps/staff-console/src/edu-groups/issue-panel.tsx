import { useIssueDocumentsMutation, type IssueReport } from '@dopusk/api-client/documents';
import type { EduGroup } from '@dopusk/api-client/groups';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import { CheckField, DialogButton, Facts, Form, JobProgress, LinkButton, Panel, useApiForm } from '@dopusk/ui';
import { Alert, Text } from '@mantine/core';
import { useState } from 'react';

function IssueForm({ group, onDone }: { group: EduGroup; onDone: (report: IssueReport) => void }) {
  const [issue] = useIssueDocumentsMutation();
  const form = useApiForm({
    initialValues: { close_retries: false },
    submit: (body) => issue({ bid: group.bid_id, course: group.course_id, body }),
    onDone,
  });
  return (
    <Form form={form} submitLabel="Выдать" warnsOnLeave={false}>
      <Text>
        В протокол войдут все новые итоги, удостоверения получат только сдавшие. Выданные документы изменить нельзя,
        поэтому сначала проверьте ФИО и должности.
      </Text>
      {group.retrying_count > 0 && (
        <CheckField
          label={`Не ждать пересдачи (слушателей: ${group.retrying_count})`}
          description="Им будет записано «неудовлетворительно», и тест закроется. После окончания обучения так происходит всегда."
          {...form.field('close_retries')}
        />
      )}
    </Form>
  );
}

function Report({ report }: { report: IssueReport }) {
  return (
    <>
      <Alert role="status" title={`Протокол № ${report.protocol_number} выдан`}>
        Удостоверений: {report.certificates_count}. Не сдали: {report.failed_count}.
      </Alert>
      {report.left_out.length > 0 && (
        <Alert color="yellow">
          Не вошли в протокол, потому что не указана должность: {listNames(report.left_out)}.
        </Alert>
      )}
      <JobProgress jobId={report.job_id} label="Готовим PDF" />
    </>
  );
}

export function IssuePanel({ group }: { group: EduGroup }) {
  const [report, setReport] = useState<IssueReport>();
  const commission = group.protocols.at(-1)?.commission_name;
  const ready = group.passed_count + group.failed_count - group.recorded_count;
  const action = commission ? (
    <DialogButton
      label="Выдать документы"
      title="Выдать протокол и удостоверения?"
      disabled={ready + group.retrying_count === 0}
    >
      {(close) => (
        <IssueForm
          group={group}
          onDone={(issued) => {
            setReport(issued);
            close();
          }}
        />
      )}
    </DialogButton>
  ) : (
    <LinkButton to={pathTo('eduGroupEdit', { edu_group_id: group.id })}>Назначить комиссию</LinkButton>
  );
  return (
    <>
      {report && <Report report={report} />}
      {group.recorded_count < group.learners_count && (
        <Panel title="Выдача" description={commission ?? 'Сначала назначьте группе комиссию.'} actions={action}>
          <Facts
            columns={4}
            facts={{
              'Ждут протокола': ready,
              'Могут пересдать': group.retrying_count,
              'Ещё не сдавали': group.learners_count - group.passed_count - group.failed_count - group.retrying_count,
              'Уже в протоколе': group.recorded_count,
            }}
          />
        </Panel>
      )}
    </>
  );
}
