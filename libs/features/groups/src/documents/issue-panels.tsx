import {
  useGetFlowIssuanceQuery,
  useGetGroupIssuanceQuery,
  useIssueDocumentsMutation,
  useIssueFlowDocumentsMutation,
  useIssueReservedProtocolMutation,
  type Issuance,
  type IssueReport,
} from '@dopusk/api-client/documents';
import type { EduGroup } from '@dopusk/api-client/groups';
import { listNames } from '@dopusk/ru';
import { ConfirmButton, DialogButton, Facts, JobProgress, Loaded, Panel } from '@dopusk/ui';
import { Alert, Box } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { IssueForm, type Issue } from './issue-form';
import { FlowOffices } from './flow-offices';
import { Shortfalls } from './shortfalls';

function Report({ report }: { report: IssueReport }) {
  const { protocol_number, protocol_ids, job_id, left_out } = report;
  const title =
    protocol_ids.length > 1 ? `Протоколы № ${protocol_number} выданы` : `Протокол № ${protocol_number} выдан`;
  return (
    <>
      {job_id && (
        <Alert role="status" title={title}>
          Удостоверений: {report.certificates_count}. Не сдали: {report.failed_count}.
        </Alert>
      )}
      {left_out.length > 0 && (
        <Alert color="yellow">Не вошли в протокол, пока не хватает данных: {listNames(left_out)}.</Alert>
      )}
      {job_id && <JobProgress jobId={job_id} label="Готовим PDF" />}
    </>
  );
}

function Reserved({
  protocol,
  onDone,
}: {
  protocol: Issuance['reserved'][number];
  onDone: (report: IssueReport) => void;
}) {
  const [issue] = useIssueReservedProtocolMutation();
  return (
    <Panel
      title={`${protocol.name} ждёт выдачи`}
      description="Номер присвоен, итоги закреплены. Передайте их в реестр Минтруда и выдайте документы, когда придут номера записей."
      actions={
        <ConfirmButton
          label="Выдать по протоколу"
          question={`Выдать документы по протоколу № ${protocol.protocol_number}?`}
          consequence="В них попадут номера записей, которые уже получены. Для остальных к протоколу прикладывают выписку из реестра."
          button={{ variant: 'filled' }}
          onConfirm={() => issue({ id: protocol.id }).unwrap().then(onDone)}
        />
      }
    />
  );
}

interface Props {
  issuance: Issuance;
  issue: Issue;
  isFlow?: boolean;
  description?: string;
  children?: ReactNode;
}

function IssuePanel({ issuance, issue, isFlow, description, children }: Props) {
  const [report, setReport] = useState<IssueReport>();
  const action = (
    <DialogButton
      label="Выдать документы"
      title={isFlow ? 'Выдать документы всему потоку?' : 'Выдать протокол и документы?'}
      disabled={issuance.ready_count + issuance.retrying_count === 0}
    >
      {(close) => (
        <IssueForm
          issuance={issuance}
          issue={issue}
          onDone={(issued) => {
            setReport(issued);
            close();
          }}
        />
      )}
    </DialogButton>
  );
  return (
    <>
      {report && <Report report={report} />}
      {issuance.reserved.map((protocol) => (
        <Reserved key={protocol.id} protocol={protocol} onDone={setReport} />
      ))}
      {issuance.offices.length > 0 && (
        <Panel title="Выдача" description={description} actions={action}>
          <Facts
            columns={5}
            facts={{
              'Ждут протокола': issuance.ready_count,
              'Ждут данных': issuance.held_count,
              'Могут пересдать': issuance.retrying_count,
              'Ещё учатся': issuance.studying_count,
              'Уже в протоколе': issuance.recorded_count,
            }}
          />
          {children && <Box mx={{ base: '-md', sm: '-lg' }}>{children}</Box>}
        </Panel>
      )}
      <Shortfalls people={issuance.shortfalls} withCompany={isFlow} />
    </>
  );
}

export function GroupIssuePanel({ group }: { group: EduGroup }) {
  const [issue] = useIssueDocumentsMutation();
  return (
    <Loaded query={useGetGroupIssuanceQuery({ id: group.id })}>
      {(issuance) => (
        <IssuePanel
          issuance={issuance}
          description={issuance.offices[0]?.commission_name ?? 'Сначала назначьте группе комиссию.'}
          issue={(body) => issue({ bid: group.bid_id, course: group.course_id, body })}
        />
      )}
    </Loaded>
  );
}

export function FlowIssuePanel({ flowId }: { flowId: number }) {
  const [issue] = useIssueFlowDocumentsMutation();
  return (
    <Loaded query={useGetFlowIssuanceQuery({ id: flowId })}>
      {(issuance) => (
        <IssuePanel
          isFlow
          issuance={issuance}
          description="Сдавшие получают документы, не дожидаясь остальных."
          issue={(body) => issue({ id: flowId, body })}
        >
          <FlowOffices flowId={flowId} offices={issuance.offices} />
        </IssuePanel>
      )}
    </Loaded>
  );
}
