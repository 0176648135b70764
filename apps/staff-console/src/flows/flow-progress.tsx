import { useDeliverFlowMutation, type Flow } from '@dopusk/api-client/groups';
import { periodOf } from '@dopusk/groups';
import { pathTo } from '@dopusk/roles';
import { listNames } from '@dopusk/ru';
import { ConfirmButton, DialogButton, Entry, Facts, LinkButton, Panel } from '@dopusk/ui';
import { FlowDatesForm } from './flow-dates';
import { NEXT_STEPS } from './next-steps';

/** Where the flow stands and what comes next. */
export function FlowProgress({ flow }: { flow: Flow }) {
  const [deliver] = useDeliverFlowMutation();
  const { status, text } = NEXT_STEPS[flow.next_step];
  const groups = flow.education_groups;
  const mayDate = groups.every((group) => group.status !== 'empty' && group.status !== 'delivered');
  const deliverable = groups.filter(
    ({ status, recorded_count, passed_count, failed_count, retrying_count }) =>
      status === 'scans' && recorded_count > 0 && recorded_count === passed_count + failed_count + retrying_count,
  );
  const backdated = groups.find((group) => group.backdates_request);
  const actions = (
    <>
      {backdated && (
        <LinkButton to={pathTo('eduGroupEdit', { edu_group_id: backdated.id })}>Рассмотреть запрос</LinkButton>
      )}
      {mayDate && (
        <DialogButton
          variant={flow.start_date || backdated ? 'default' : 'filled'}
          dialogSize="lg"
          label={flow.start_date ? 'Даты и группы' : 'Назначить даты потоку'}
        >
          {(close) => <FlowDatesForm flow={flow} close={close} />}
        </DialogButton>
      )}
      {deliverable.length > 0 && (
        <ConfirmButton
          label="Документы доставлены"
          question="Компании получили документы?"
          consequence={`В архив уйдут группы: ${listNames(deliverable.map(({ company }) => company.name))}.`}
          button={{ variant: flow.next_step === 'deliver' ? 'filled' : 'default' }}
          onConfirm={() => deliver({ id: flow.id }).unwrap()}
        />
      )}
    </>
  );
  const issued = flow.protocols.filter((protocol) => protocol.issued_on);
  return (
    <Panel title={status[0]} description={text} actions={actions}>
      <Facts
        columns={5}
        facts={{
          Даты: periodOf(flow),
          Сдали: `${flow.passed_count} из ${flow.learners_count}`,
          'Не сдали': flow.failed_count > 0 && (
            <Entry to={`${pathTo('retakes')}?flow_id=${flow.id}`}>{flow.failed_count}, к пересдачам</Entry>
          ),
          'Ждут практики': flow.awaiting_practice_count || null,
          Протоколы: issued.map((protocol) => `№ ${protocol.protocol_number}`).join(', ') || 'Не выданы',
        }}
      />
    </Panel>
  );
}
