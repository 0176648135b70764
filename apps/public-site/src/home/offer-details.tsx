import { useRequestProgrammeMutation } from '@dopusk/api-client/enquiries';
import { useGetOfferQuery } from '@dopusk/api-client/site';
import { pathTo } from '@dopusk/roles';
import { checkEmail, DOCUMENT_TITLES, formatMoney, formatMonths, NOUNS, plural } from '@dopusk/ru';
import { Facts, Form, Loaded, required, TextField, useApiForm } from '@dopusk/ui';
import { Alert, Button, Group, List, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { ConsentField, consentRule } from './consent-field';

const DOCUMENTS = { ...DOCUMENT_TITLES, labor_safety: 'Протокол и удостоверение' };

function ProgrammeForm({ course_id }: { course_id: number }) {
  const [request, { isSuccess }] = useRequestProgrammeMutation();
  const form = useApiForm({
    initialValues: { email: '', consent: false },
    rules: { email: required(checkEmail), consent: consentRule },
    submit: (values) => request({ body: { ...values, course_id } }),
  });
  if (isSuccess) return <Alert>Программа отправлена на {form.values.email.trim()}.</Alert>;
  return (
    <Form form={form} submitLabel="Получить программу" warnsOnLeave={false}>
      <TextField label="Куда отправить программу" type="email" autoComplete="email" {...form.field('email')} />
      <ConsentField {...form.field('consent')} />
    </Form>
  );
}

export function OfferDetails({ id }: { id: number }) {
  const [wantsProgramme, setWantsProgramme] = useState(false);
  return (
    <Loaded query={useGetOfferQuery({ id })}>
      {(offer) => (
        <Stack>
          <Title order={3} fz="xl">
            {offer.name}
          </Title>
          {offer.is_sample && (
            <Alert color="yellow" role="note">
              Это образец курса, а не утверждённая программа.
            </Alert>
          )}
          {offer.description && <Text style={{ whiteSpace: 'pre-line' }}>{offer.description}</Text>}
          <Facts
            columns={3}
            facts={{
              Объём: plural(offer.hours, NOUNS.hour),
              Формат: offer.needs_practice ? 'Онлайн и очная практика' : 'Онлайн',
              'Цена за человека': offer.price === null ? 'По запросу' : formatMoney(offer.price),
              Документ: DOCUMENTS[offer.document_kind],
              'Срок действия': offer.validity_months ? formatMonths(offer.validity_months) : 'Бессрочно',
              Шифр: offer.cipher,
            }}
          />
          <List type="ordered" size="sm" spacing={4} aria-label="Темы курса">
            {offer.topics.map((topic, index) => (
              <List.Item key={index}>{topic}</List.Item>
            ))}
          </List>
          <Group gap="xs">
            <Button component="a" href={`${pathTo('bidCatalog')}?course_open=${id}`}>
              Заказать в кабинете
            </Button>
            <Button variant="default" aria-expanded={wantsProgramme} onClick={() => setWantsProgramme(!wantsProgramme)}>
              Программа на почту
            </Button>
            <Button variant="subtle" component="a" href={pathTo('samplePapers', { course_id: id, bid_id: 0 })}>
              Образцы документов
            </Button>
          </Group>
          {wantsProgramme && <ProgrammeForm course_id={id} />}
        </Stack>
      )}
    </Loaded>
  );
}
