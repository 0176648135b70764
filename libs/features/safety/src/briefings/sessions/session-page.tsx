import {
  useDeleteBriefingSessionMutation,
  useGetBriefingSessionQuery,
  type BriefingSession,
} from '@dopusk/api-client/briefings';
import { pathTo } from '@dopusk/roles';
import { BRIEFING_KIND_TITLES, formatDate } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  DialogButton,
  DownloadButton,
  Facts,
  Loaded,
  Page,
  Panel,
  StatusBadge,
  WithAside,
} from '@dopusk/ui';
import { Anchor } from '@mantine/core';
import { Link, useNavigate } from 'react-router-dom';
import { useBriefingPaths } from '../paths';
import { sessionStatus } from '../words';
import { ParticipantsPanel } from './participants-panel';
import { DetailsForm } from './session-forms';
import { SignaturesPanel } from './signatures-panel';

function Details({ session }: { session: BriefingSession }) {
  const { briefing_id, company_id, bid_id } = session;
  const paths = useBriefingPaths();
  const link = (to: string, text: string) => (
    <Anchor component={Link} to={to} inherit>
      {text}
    </Anchor>
  );
  const edit = !session.is_shared && (
    <DialogButton variant="default" label="Изменить" title="Сведения об инструктаже" dialogSize="lg">
      {(close) => <DetailsForm session={session} onDone={close} />}
    </DialogButton>
  );
  return (
    <Panel title="Сведения">
      <Facts
        facts={{
          Срок: formatDate(session.due_on),
          'Кто проводит':
            [session.instructor_name, session.instructor_position].filter(Boolean).join(', ') ||
            'Не указан, а для журнала он нужен',
          Причина: session.reason,
          'Локальные акты': session.local_acts,
          Программа: link(paths.programme(briefing_id, company_id), 'Материалы и вопросы'),
          Заявка: bid_id && !session.is_shared && link(pathTo('bid', { bid_id }), `№ ${bid_id}`),
        }}
      />
      {edit}
    </Panel>
  );
}

function Session({ session }: { session: BriefingSession }) {
  const { id, company_id, status, educated_count, participants_count, is_shared } = session;
  const paths = useBriefingPaths();
  const navigate = useNavigate();
  const [remove] = useDeleteBriefingSessionMutation();
  const actions = (
    <>
      {status !== 'draft' && educated_count < participants_count && (
        <DownloadButton url={`/api/v1/briefings/sessions/${id}/logins`}>Логины работников</DownloadButton>
      )}
      {educated_count === 0 && !is_shared && (
        <ConfirmButton
          destructive
          label="Отменить инструктаж"
          question={`Отменить инструктаж «${session.name}»?`}
          consequence={`Он исчезнет у всех участников.${session.is_automatic ? ' Сам он больше не назначится.' : ''}`}
          onConfirm={() =>
            remove({ id })
              .unwrap()
              .then(() => navigate(paths.sessions(company_id)))
          }
        />
      )}
    </>
  );
  return (
    <Page
      title={session.name}
      badge={<StatusBadge status={sessionStatus(session)} />}
      description={`${BRIEFING_KIND_TITLES[session.kind]} инструктаж № ${id} · ${session.company_name}`}
      back={{ to: paths.sessions(company_id), label: 'Инструктажи' }}
      actions={actions}
    >
      <WithAside aside={<Details session={session} />}>
        <ParticipantsPanel session={session} />
        {status !== 'draft' && <SignaturesPanel session={session} />}
      </WithAside>
    </Page>
  );
}

export default function SessionPage() {
  const query = useGetBriefingSessionQuery({ id: useRouteIds<'briefingSession'>().session_id });
  return <Loaded query={query}>{(session) => <Session key={session.id} session={session} />}</Loaded>;
}
