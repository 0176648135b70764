import { CompanyPicker } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { DownloadButton, ImportSource, JobProgress, Panel, WithAside } from '@dopusk/ui';
import { Button, Checkbox, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { BidFileOutcome } from './bid-file-outcome';
import { useBidFile, type FileTarget } from './use-bid-file';

type FlowProps = FileTarget & { withCertificates?: boolean };

function Template({ bid, company, withCertificates = false }: FlowProps) {
  const [isFull, setFull] = useState(withCertificates);
  const path = bid
    ? `create_bill_template/${bid.id}`
    : `create_bid_template${company ? `/${company.id}/${isFull}` : ''}`;
  const description =
    bid && bid.status !== 'draft'
      ? 'В шаблоне по строке на каждое свободное место, курсы уже вписаны.'
      : 'В шаблоне курсы выбираются из выпадающего списка.';
  return (
    <Panel title="Нет своего списка?" description={description}>
      {company && (
        <Checkbox
          label="Со столбцами для дипломов и свидетельств"
          description="Дата рождения, пол, образование"
          checked={isFull}
          onChange={(event) => setFull(event.currentTarget.checked)}
        />
      )}
      <DownloadButton url={`/api/v1/bids/${path}`}>Скачать шаблон</DownloadButton>
    </Panel>
  );
}

function OneCompany() {
  const navigate = useNavigate();
  return (
    <Panel title="Файл одной компании?" description="Тогда столбец с ИНН не нужен.">
      <CompanyPicker
        label="Компания"
        onChange={(company_id) => company_id && void navigate(pathTo('bidFromFile', { company_id }))}
      />
    </Panel>
  );
}

export function BidFileFlow(props: FlowProps) {
  const [isFree, setFree] = useState(false);
  const { sent, outcome, check, reset } = useBidFile(props, isFree);
  const isForMany = !props.bid && !props.company;

  if (!sent) {
    const aside = (
      <>
        <Template {...props} />
        {isForMany && <OneCompany />}
      </>
    );
    return (
      <WithAside aside={aside}>
        <Panel
          title="Подойдёт заявка или список, который у вас уже есть"
          description={`Обязательны только ФИО${isForMany ? ' и ИНН работодателя' : ''}. Курс можно указать шифром, названием или номером программы Минтруда, несколько — через запятую. Если курсов в файле нет, мы о них спросим.`}
        >
          {props.company?.free_education && (
            <Checkbox
              label="Бесплатное обучение своей комиссией"
              checked={isFree}
              onChange={(event) => setFree(event.currentTarget.checked)}
            />
          )}
          <ImportSource onFile={(file) => check(file, { answers: {} })} />
        </Panel>
      </WithAside>
    );
  }
  if (!outcome)
    return <JobProgress jobId={sent.jobId} label={sent.attempt.dry_run ? 'Проверяем файл' : 'Записываем'} />;
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          Файл: {sent.attempt.file.name}
        </Text>
        <Button variant="default" onClick={reset}>
          Выбрать другой файл
        </Button>
      </Group>
      <BidFileOutcome key={outcome.job.id} target={props} {...outcome} />
    </>
  );
}
