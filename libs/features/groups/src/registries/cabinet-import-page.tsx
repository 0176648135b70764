import {
  useGetMintrudImportQuery,
  useImportMintrudNumbersMutation,
  type MintrudCabinetPreview,
} from '@dopusk/api-client/registries';
import {
  ColumnMapping,
  ImportSource,
  ImportSummary,
  importVerdict,
  JobProgress,
  Loaded,
  LongTable,
  Panel,
  useImportRun,
  type ImportOutcome,
} from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { RegistriesFrame } from './registries-frame';

function Matches({ preview: { matches, passed_over, passed_over_count } }: { preview: MintrudCabinetPreview }) {
  return (
    <>
      {matches.length > 0 && (
        <Panel flush title="Совпадения">
          <LongTable
            rows={matches.map((match) => ({ ...match, id: match.row }))}
            columns={[
              { title: 'Работник', cell: (match) => match.learner_name },
              { title: 'Программа', kind: 'short', cell: (match) => `№ ${match.program_id}` },
              { title: 'Протокол', kind: 'short', cell: (match) => `№ ${match.protocol_number}` },
              { title: 'Номер в реестре', kind: 'short', cell: (match) => match.registry_number },
            ]}
          />
        </Panel>
      )}
      {passed_over.length > 0 && (
        <Panel
          flush
          title={`Пропущено строк: ${passed_over_count}`}
          description="В кабинете могут быть и записи, внесённые не отсюда."
        >
          <LongTable
            rows={passed_over.map((line) => ({ ...line, id: line.row }))}
            columns={[
              { title: 'Строка', kind: 'short', cell: ({ row }) => `Строка ${row}` },
              { title: 'Почему', cell: ({ text }) => text },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

function Outcome(outcome: ImportOutcome) {
  const { job, attempt: run, resend } = outcome;
  const preview = useGetMintrudImportQuery({ jobId: job.id });
  const [isStale, setStale] = useState(false);
  const { result } = importVerdict(outcome);
  const title = run.dry_run ? 'Файл проверен' : 'Номера записаны';
  return (
    <>
      <ImportSummary
        outcome={outcome}
        title={result ? title : 'Файл не прочитан'}
        description={run.dry_run && 'Пока ничего не записано. Строки с ошибками будут пропущены.'}
        actions={
          run.dry_run &&
          Boolean(result?.updated) && (
            <Button disabled={isStale} loading={outcome.isSending} onClick={() => resend({ dry_run: false })}>
              Записать номера
            </Button>
          )
        }
        facts={({ updated, unchanged, errors }) => ({
          'Новых номеров': updated,
          'Уже известны': unchanged,
          'С ошибками': errors.length,
        })}
      />
      <Loaded query={preview}>
        {(read) => (
          <>
            <Matches preview={read} />
            {run.dry_run && read.layout && (
              <ColumnMapping
                layout={read.layout}
                needsAnswer={!result}
                onApply={(mapping) => resend({ mapping })}
                onEdit={() => setStale(true)}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

export default function CabinetImportPage() {
  const [start] = useImportMintrudNumbersMutation();
  const { sent, outcome, check, reset } = useImportRun((body) =>
    start({ body: { ...body, skip_invalid: true } }).unwrap(),
  );
  return (
    <RegistriesFrame description="После подписи набора выгрузите таблицу из кабинета реестра и загрузите её сюда.">
      {!sent && (
        <Panel
          title="Таблица из кабинета"
          description="Нужны номер в реестре, СНИЛС и номер протокола. Сначала мы покажем, что совпало."
        >
          <ImportSource onFile={(file) => check(file, {})} />
        </Panel>
      )}
      {sent && !outcome && <JobProgress jobId={sent.jobId} label="Читаем таблицу" />}
      {outcome && (
        <>
          <Group>
            <Button variant="default" onClick={reset}>
              Выбрать другой файл
            </Button>
          </Group>
          <Outcome key={outcome.job.id} {...outcome} />
        </>
      )}
    </RegistriesFrame>
  );
}
