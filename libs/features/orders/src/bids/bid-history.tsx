import type { Bid } from '@dopusk/api-client/orders';
import { shortName } from '@dopusk/ru';
import { useCentreTime } from '@dopusk/shell';
import { Panel } from '@dopusk/ui';
import { Text, Timeline } from '@mantine/core';

export function BidHistory({ bid: { history } }: { bid: Bid }) {
  const timeOf = useCentreTime();
  return (
    <Panel title="История">
      <Timeline active={history.length} bulletSize={12} lineWidth={2}>
        {history.map(({ title, detail, created_at, user }, index) => (
          <Timeline.Item
            key={index}
            title={
              <Text size="sm" lh={1}>
                {title}
              </Text>
            }
          >
            {detail && (
              <Text size="xs" style={{ overflowWrap: 'anywhere' }}>
                {detail}
              </Text>
            )}
            <Text size="xs" c="dimmed">
              {timeOf(created_at)} · {shortName(user.name)}
            </Text>
          </Timeline.Item>
        ))}
      </Timeline>
    </Panel>
  );
}
