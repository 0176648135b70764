import { usePlanBriefingMutation } from '@dopusk/api-client/briefings';
import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { useGetBriefingQuery, useListCompanyBriefingsQuery, type Briefing } from '@dopusk/api-client/programmes';
import { pathTo } from '@dopusk/roles';
import { BRIEFING_KIND_TITLES, briefingNeedsReason, briefingRepeats } from '@dopusk/ru';
import { useRouteIds, useUser } from '@dopusk/shell';
import {
  CheckField,
  DateField,
  Form,
  Loaded,
  Page,
  Panel,
  PartFailure,
  Picker,
  required,
  TextField,
  useApiForm,
  useListParams,
  type QueryState,
} from '@dopusk/ui';
import { skipToken } from '@reduxjs/toolkit/query';
import { useNavigate } from 'react-router-dom';
import { useBriefingPaths } from '../paths';
import { AudienceFields, NOBODY } from './audience-fields';
import { INSTRUCTOR_RULES, InstructorFields } from './instructor-fields';
import { today } from './today';

const MODES = {
  online: {
    title: 'Новый инструктаж',
    description: 'Работники пройдут его с телефона, а потом распишутся в листе регистрации.',
    submit: 'Назначить',
  },
  oral: {
    title: 'Запись устного инструктажа',
    description: 'Вы провели инструктаж и опросили работников. Входить в систему им не нужно.',
    submit: 'Записать в журнал',
  },
  bid: {
    title: 'Инструктаж в заявке',
    description: 'Он бесплатный и начнётся, когда вы оформите заявку.',
    submit: 'Добавить в заявку',
  },
};

const titleOf = ({ kind, name }: Briefing) => `${BRIEFING_KIND_TITLES[kind]}: ${name}`;

function useProgrammeChoices(id: number, search: string) {
  const { data, error, isFetching, refetch } = useListCompanyBriefingsQuery({ id, search });
  return {
    data: data && { items: data.items.map((briefing) => ({ id: briefing.id, name: titleOf(briefing) })) },
    error,
    isFetching,
    refetch,
  };
}

interface PlanFormProps {
  company_id: number;
  mode: keyof typeof MODES;
  bid_id?: number;
  initial?: Briefing;
}

function PlanForm({ company_id, mode, bid_id, initial }: PlanFormProps) {
  const paths = useBriefingPaths();
  const navigate = useNavigate();
  const user = useUser();
  const [plan] = usePlanBriefingMutation();
  const dateField = mode === 'oral' ? 'briefed_on' : 'due_on';
  const texts: Record<'instructor_name' | 'instructor_position' | 'reason' | 'local_acts', string | null> = {
    instructor_name: mode === 'oral' && user.company ? user.name : null,
    instructor_position: null,
    reason: null,
    local_acts: null,
  };
  const form = useApiForm({
    initialValues: {
      ...NOBODY,
      ...texts,
      briefing_id: initial?.id ?? null,
      is_repeat: false,
      due_on: today(),
      briefed_on: today(),
    },
    rules: { ...INSTRUCTOR_RULES, briefing_id: required(), [dateField]: required() },
    submit: ({ briefing_id, is_repeat, briefed_on, reason, ...values }): ReturnType<typeof plan> =>
      plan({
        body: {
          ...values,
          company_id,
          bid_id,
          briefing_id: briefing_id ?? 0,
          kind: is_repeat && briefing?.kind === 'primary' ? 'repeat' : undefined,
          reason: needsReason ? reason : null,
          briefed_on: mode === 'oral' ? briefed_on : null,
        },
      }),
    onDone: ({ id }) =>
      navigate(bid_id ? pathTo('bidEdit', { order_id: bid_id }) : paths.session(company_id, id), { replace: true }),
  });
  const chosenId: number | null = form.values.briefing_id;
  const chosen: QueryState<Briefing> = useGetBriefingQuery(chosenId ? { id: chosenId } : skipToken);
  const briefing = chosen.currentData;
  const needsReason: boolean = briefing !== undefined && briefingNeedsReason(briefing.kind);
  const useSearch = (search: string) => useProgrammeChoices(company_id, search);
  return (
    <Form form={form} submitLabel={MODES[mode].submit}>
      <Panel title="О чём">
        <Picker
          label="Программа"
          useSearch={useSearch}
          initialName={initial && titleOf(initial)}
          {...form.field('briefing_id')}
        />
        <PartFailure what="программу" query={chosen} />
        {briefing?.kind === 'primary' && (
          <CheckField label="Это повторный инструктаж по программе первичного" {...form.field('is_repeat')} />
        )}
        {needsReason && (
          <TextField
            label="Причина"
            description="Например, новое оборудование или номер наряда-допуска"
            {...form.field('reason')}
            required
          />
        )}
        {briefing && briefing.kind !== 'introductory' && (
          <TextField
            label="Локальные акты"
            description={`Если не заполнить, в журнале будет «${briefing.local_acts ?? briefing.name}»`}
            {...form.field('local_acts')}
          />
        )}
      </Panel>
      <Panel title="Кому" description="В инструктаж попадут все, кто подходит хотя бы под одно поле.">
        <AudienceFields
          companyId={company_id}
          form={form}
          repeats={briefing !== undefined && briefingRepeats(briefing.kind)}
        />
      </Panel>
      <Panel title="Кто и когда">
        <InstructorFields name={form.field('instructor_name')} position={form.field('instructor_position')} />
        <DateField label={mode === 'oral' ? 'Дата инструктажа' : 'Пройти до'} {...form.field(dateField)} />
      </Panel>
    </Form>
  );
}

export default function SessionCreatePage() {
  const { company_id } = useRouteIds<'companySessionCreate'>();
  const paths = useBriefingPaths();
  const params = useListParams();
  const [bid_id, briefingId] = [params.id('bid_id'), params.id('briefing_id')];
  const mode = bid_id ? 'bid' : (params.oneOf('mode', ['oral'] as const) ?? 'online');
  const initial = useGetBriefingQuery(briefingId ? { id: briefingId } : skipToken);
  const back = bid_id
    ? { to: pathTo('bidEdit', { order_id: bid_id }), label: 'К заявке' }
    : { to: paths.sessions(company_id), label: 'Инструктажи' };
  const formOf = (briefing?: Briefing) => <PlanForm {...{ company_id, mode, bid_id }} initial={briefing} />;
  return (
    <Loaded query={useGetCompanyQuery({ id: company_id })}>
      {({ name }) => (
        <Page title={MODES[mode].title} description={`${name}. ${MODES[mode].description}`} width="narrow" back={back}>
          {briefingId ? <Loaded query={initial}>{formOf}</Loaded> : formOf()}
        </Page>
      )}
    </Loaded>
  );
}
