import {
  useGetCredentialsChannelQuery,
  usePrintBidCredentialsMutation,
  useSendBidCredentialsInOneLetterMutation,
  useSendBidCredentialsMutation,
  useSendBidCredentialsToLearnersMutation,
  useSendLearnerCredentialsMutation,
  useSetCredentialsChannelMutation,
  type CredentialsChannel,
} from '@dopusk/api-client/groups';
import type { Bid } from '@dopusk/api-client/orders';
import { useCan } from '@dopusk/shell';
import { ExportButton, hasFailed, JobProgress, Panel, PartFailure, toast } from '@dopusk/ui';
import { Button, Group, Menu, NativeSelect } from '@mantine/core';
import { useState } from 'react';

type Channel = CredentialsChannel['channel'];

const CHANNELS: { value: Channel; label: string }[] = [
  { value: 'email', label: 'Слушателям на почту' },
  { value: 'sms', label: 'На почту, а без неё — по SMS' },
  { value: 'employer', label: 'Работодателю, одним списком' },
];

function ChannelChoice({ companyId: id }: { companyId: number }) {
  const query = useGetCredentialsChannelQuery({ id });
  const { data } = query;
  const [choose] = useSetCredentialsChannelMutation();
  const isOwner = useCan('editCompany');
  if (hasFailed(query)) return <PartFailure what="способ отправки логинов" query={query} />;
  return (
    <NativeSelect
      label="Как компания получает логины"
      description="Кому написать некуда, тех перечислим в письме работодателю"
      maw={420}
      disabled={!data || !isOwner}
      data={CHANNELS.filter(({ value }) => value !== 'sms' || data?.has_sms || data?.channel === 'sms')}
      value={data?.channel ?? 'email'}
      onChange={(event) => void choose({ id, body: { channel: event.currentTarget.value as Channel } })}
    />
  );
}

export function SendLoginButton({ learnerId }: { learnerId: number }) {
  const [send, { isLoading }] = useSendLearnerCredentialsMutation();
  async function start() {
    if ((await send({ body: { learner_id: learnerId } })).data) toast.success('Отправляем письмо с логином');
  }
  return (
    <Button variant="default" size="xs" loading={isLoading} onClick={() => void start()}>
      Отправить логин
    </Button>
  );
}

export function BidLogins({ bid: { id, company_id } }: { bid: Bid }) {
  const [jobId, setJobId] = useState<number>();
  const [print] = usePrintBidCredentialsMutation();
  const [byChannel] = useSendBidCredentialsMutation();
  const [toLearners] = useSendBidCredentialsToLearnersMutation();
  const [inOneLetter] = useSendBidCredentialsInOneLetterMutation();
  const ways = {
    'Как выбрано для компании': () => byChannel({ id }),
    'Только слушателям на почту': () => toLearners({ id }),
    'Списком владельцу кабинета': () => inOneLetter({ id, body: { to: 'client' } }),
    'Списком менеджеру': () => inOneLetter({ id, body: { to: 'manager' } }),
  };
  return (
    <Panel
      title="Логины и пароли"
      description="Уходят сами, когда назначены даты. Их можно отправить снова или распечатать."
    >
      <ChannelChoice companyId={company_id} />
      <Group gap="xs">
        <ExportButton start={() => print({ id })}>Лист для печати</ExportButton>
        <Menu position="bottom-start">
          <Menu.Target>
            <Button variant="default">Отправить логины</Button>
          </Menu.Target>
          <Menu.Dropdown>
            {Object.entries(ways).map(([label, send]) => (
              <Menu.Item key={label} onClick={() => void send().then(({ data }) => setJobId(data?.job_id))}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      </Group>
      {jobId && <JobProgress jobId={jobId} label="Отправляем логины" />}
    </Panel>
  );
}
