import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { Contacts, useCentre, useUser } from '@dopusk/shell';
import { Notice, Page, Panel, PartFailure, WithAside } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { skipToken } from '@reduxjs/toolkit/query';
import { IconPhoneCheck } from '@tabler/icons-react';
import { useState } from 'react';
import { CallbackForm } from './callback-form';

export default function ConsultationPage() {
  const { company } = useUser();
  const centre = useCentre();
  const query = useGetCompanyQuery(company ? { id: company.id } : skipToken);
  const manager = query.data?.manager;
  const [isSent, setSent] = useState(false);
  const contacts = (
    <Panel title={manager ? 'Ваш менеджер' : 'Учебный центр'}>
      <PartFailure what="контакты менеджера" query={query} />
      {manager && <Contacts title={manager.name} phone={manager.phone} email={manager.email} />}
      <Contacts title="Поддержка" phone={centre.support_phone} email={centre.support_email} />
    </Panel>
  );
  const again = (
    <Button variant="default" onClick={() => setSent(false)}>
      Задать ещё вопрос
    </Button>
  );
  return (
    <Page title="Консультация" description="Поможем понять, кого и чему нужно обучить.">
      <WithAside aside={contacts}>
        <Panel title={isSent ? undefined : 'Заказать звонок'}>
          {isSent ? (
            <Notice
              icon={IconPhoneCheck}
              color="green"
              title="Просьба передана"
              text="Вам перезвонят в рабочее время."
              action={again}
            />
          ) : (
            <CallbackForm onDone={() => setSent(true)} />
          )}
        </Panel>
      </WithAside>
    </Page>
  );
}
