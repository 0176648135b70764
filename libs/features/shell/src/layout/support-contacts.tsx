import { formatPhone } from '@dopusk/ru';
import { Anchor, Stack, Text } from '@mantine/core';
import { useCentre } from '../session/session-context';

export function Contacts({ title, phone, email }: { title: string; phone: string | null; email: string | null }) {
  if (!phone && !email) return null;
  return (
    <Stack gap={4} align="flex-start">
      <Text size="sm" c="dimmed">
        {title}
      </Text>
      {phone && (
        <Anchor size="sm" py={2} href={`tel:${phone}`}>
          {formatPhone(phone)}
        </Anchor>
      )}
      {email && (
        <Anchor size="sm" py={2} maw="100%" href={`mailto:${email}`}>
          {email}
        </Anchor>
      )}
    </Stack>
  );
}

export function SupportContacts() {
  const { support_phone, support_email } = useCentre();
  return <Contacts title="Поддержка" phone={support_phone} email={support_email} />;
}
