import {
  useDeleteNotificationMutation,
  useReadNotificationsMutation,
  type NotificationEntry,
} from '@dopusk/api-client/notifications';
import { useCentreTime } from '@dopusk/shell';
import { Anchor, Box, CloseButton, Group, Text, VisuallyHidden } from '@mantine/core';
import { Link } from 'react-router-dom';

interface BellEntryProps {
  entry: NotificationEntry;
  onFollow: () => void;
  onChange: () => void;
}

export function BellEntry({ entry, onFollow, onChange }: BellEntryProps) {
  const { id, title, link, is_read } = entry;
  const timeOf = useCentreTime();
  const [read] = useReadNotificationsMutation();
  const [remove, removal] = useDeleteNotificationMutation();
  const isOutside = link !== null && !link.startsWith('/');

  function follow() {
    if (!is_read) void read({ body: { id } }).then(onChange);
    if (!isOutside) onFollow();
  }

  return (
    <Group
      component="li"
      wrap="nowrap"
      align="flex-start"
      gap="xs"
      px="md"
      py="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box w={8} h={8} mt={8} flex="none" bdrs="xl" bg={is_read ? undefined : 'brand'} />
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm" fw={is_read ? 400 : 600}>
          {!is_read && <VisuallyHidden>Новое: </VisuallyHidden>}
          {link ? (
            <Anchor
              component={Link}
              to={link}
              inherit
              onClick={follow}
              {...(isOutside && { target: '_blank', rel: 'noreferrer' })}
            >
              {title}
            </Anchor>
          ) : (
            title
          )}
        </Text>
        <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
          {entry.message}
        </Text>
        <Text size="xs" c="dimmed" mt={2}>
          {[entry.company_name, timeOf(entry.happened_at)].filter(Boolean).join(' · ')}
        </Text>
      </Box>
      <CloseButton aria-label={`Убрать: ${title}`} disabled={removal.isLoading} onClick={() => void remove({ id })} />
    </Group>
  );
}
