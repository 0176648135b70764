import { useListCompanyEducationsQuery } from '@dopusk/api-client/educations';
import { useGetLearnerQuery } from '@dopusk/api-client/people';
import { CompanyFrame } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { fullName, REQUIREMENT_KIND_LABELS, REQUIREMENT_KINDS } from '@dopusk/ru';
import {
  DialogButton,
  FilterBar,
  LinkButton,
  Paged,
  Panel,
  SearchFilter,
  SelectFilter,
  useListParams,
} from '@dopusk/ui';
import { Button } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { InspectionButton } from '../inspection/inspection-button';
import { personOf } from './people-field';
import { RecordForm } from './record-form';
import { IN_OUR_CENTRE, RecordTable } from './record-table';

const TYPES = {
  internal: IN_OUR_CENTRE,
  external: 'В других местах',
  planned: 'Запланировано',
  unscanned: 'Без скана',
};
const TYPE_NAMES = Object.keys(TYPES) as (keyof typeof TYPES)[];

function Records({ companyId }: { companyId: number }) {
  const list = useListParams(['search', 'kind', 'type']);
  const [type, learnerId] = [list.oneOf('type', TYPE_NAMES), list.id('learner_id')];
  const { currentData: learner } = useGetLearnerQuery(learnerId ? { id: learnerId } : skipToken);
  const person = learner && personOf(learner);
  const query = useListCompanyEducationsQuery({
    id: companyId,
    page: list.page,
    search: list.text('search'),
    kind: list.oneOf('kind', REQUIREMENT_KINDS),
    learnerId,
    ...(type === 'unscanned' ? { withoutScan: true } : { educationType: type }),
  });
  return (
    <Panel
      flush
      title={learner ? fullName(learner) : 'Обучение, осмотры и стажировки'}
      description="Внесите пройденное в других местах, и оно будет учтено в допуске."
      actions={
        <>
          <InspectionButton companyId={companyId} person={person} />
          <LinkButton variant="default" to={pathTo('recordsImport', { company_id: companyId })}>
            Загрузить из файла
          </LinkButton>
          <DialogButton label="Добавить запись" dialogSize="lg">
            {(close) => <RecordForm companyId={companyId} people={person && [person]} onDone={close} />}
          </DialogButton>
        </>
      }
    >
      <FilterBar>
        <SearchFilter list={list} label="Сотрудник, подразделение или номер" />
        <SelectFilter
          list={list}
          name="kind"
          label="Любой вид"
          options={REQUIREMENT_KINDS.map((value) => ({ value, label: REQUIREMENT_KIND_LABELS[value] }))}
        />
        <SelectFilter
          list={list}
          name="type"
          label="Все записи"
          options={TYPE_NAMES.map((value) => ({ value, label: TYPES[value] }))}
        />
        {learnerId && (
          <Button variant="subtle" onClick={() => list.set({ learner_id: null })}>
            Все сотрудники
          </Button>
        )}
      </FilterBar>
      <Paged
        query={query}
        list={list}
        empty={{ title: 'Записей пока нет', text: 'Добавьте запись или загрузите всю историю из своей таблицы.' }}
      >
        {(items) => <RecordTable companyId={companyId} items={items} />}
      </Paged>
    </Panel>
  );
}

export default function RecordsPage() {
  return <CompanyFrame>{(company) => <Records companyId={company.id} />}</CompanyFrame>;
}
