import {
  useClearNotificationsMutation,
  useListNotificationsQuery,
  useReadNotificationsMutation,
  type NotificationEntry,
} from '@dopusk/api-client/notifications';
import { useUser } from '@dopusk/shell';
import { Loaded, Notice, Pager } from '@dopusk/ui';
import { Box, Button, Drawer, Group } from '@mantine/core';
import { IconBellCheck } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { PushControl } from '../push/push-control';
import { BellEntry } from './bell-entry';

type Bucket = NotificationEntry['bucket'];

const BUCKET_TITLES: Record<Bucket, string> = {
  empty: 'Заявки и оплата',
  withoutdate: 'Без дат',
  planned: 'Назначено',
  inprogress: 'Идёт обучение',
  scans: 'Документы',
  delivered: 'Доставка',
  reminders: 'Сроки',
  news: 'Новости',
};

export default function BellPanel({ onClose, onChange }: { onClose: () => void; onChange: () => void }) {
  const user = useUser();
  const [{ bucket, page }, show] = useState<{ bucket?: Bucket; page: number }>({ page: 1 });
  const query = useListNotificationsQuery({ bucket, page });
  const [read, reading] = useReadNotificationsMutation();
  const [clear, clearing] = useClearNotificationsMutation();
  const [isAsking, setAsking] = useState(false);
  const { data, currentData } = query;
  const filled = data?.buckets.filter((each) => each.total > 0 || each.bucket === bucket) ?? [];
  const unread = filled.some((each) => each.unread > 0 && each.bucket === (bucket ?? each.bucket));

  useEffect(onChange, [data, onChange]);
  if (page > 1 && currentData?.items.length === 0) show({ bucket, page: page - 1 });

  function choose(chosen?: Bucket) {
    setAsking(false);
    show({ bucket: chosen, page: 1 });
  }

  const tab = (own: Bucket | undefined, label: string) => (
    <Button
      key={own ?? 'all'}
      size="xs"
      radius="xl"
      variant={own === bucket ? 'filled' : 'default'}
      aria-pressed={own === bucket}
      onClick={() => choose(own)}
    >
      {label}
    </Button>
  );

  return (
    <Drawer
      opened
      onClose={onClose}
      position="right"
      size={460}
      title="Уведомления"
      closeButtonProps={{ 'aria-label': 'Закрыть' }}
      styles={{ body: { padding: 0 }, title: { fontWeight: 600 } }}
    >
      <Box px="md" pb="sm">
        <PushControl />
      </Box>
      {filled.length > 0 && (
        <Group gap={6} px="md" pb="xs" role="group" aria-label="Разделы уведомлений">
          {tab(undefined, 'Все')}
          {filled.map((each) =>
            tab(each.bucket, BUCKET_TITLES[each.bucket] + (each.unread ? ` · ${each.unread}` : '')),
          )}
        </Group>
      )}
      <Group gap={4} px="xs" pb="xs">
        {unread && (
          <Button
            size="xs"
            variant="subtle"
            loading={reading.isLoading}
            onClick={() => void read({ body: { bucket } })}
          >
            Отметить прочитанными
          </Button>
        )}
        {bucket && currentData && currentData.total > 0 && (
          <Button
            size="xs"
            color="red.9"
            variant={isAsking ? 'filled' : 'subtle'}
            loading={clearing.isLoading}
            onClick={() => (isAsking ? void clear({ id: user.id, bucket }).then(() => choose()) : setAsking(true))}
          >
            {isAsking ? `Да, очистить «${BUCKET_TITLES[bucket]}»` : 'Очистить раздел'}
          </Button>
        )}
      </Group>
      <Loaded query={query}>
        {(entries) =>
          entries.total === 0 ? (
            <Notice
              icon={IconBellCheck}
              title="Уведомлений нет"
              text="Здесь появится всё, что требует вашего внимания: новые события и близкие сроки."
            />
          ) : (
            <>
              <Box component="ul" m={0} p={0}>
                {entries.items.map((entry) => (
                  <BellEntry key={entry.id} entry={entry} onFollow={onClose} onChange={onChange} />
                ))}
              </Box>
              <Pager data={entries} onPage={(next) => show({ bucket, page: next })} />
            </>
          )
        }
      </Loaded>
    </Drawer>
  );
}
