import './month-chart.css';

import type { ScheduleMonth } from '@dopusk/api-client/admission';
import { formatMoney } from '@dopusk/ru';
import { Box, Group, Text } from '@mantine/core';

export const TOPICS = ['training', 'briefings', 'other'] as const;
export const TOPIC_LABELS = { training: 'Обучение', briefings: 'Инструктажи', other: 'Осмотры и прочее' };

const SHORT_MONTHS = ['янв', 'фев', 'мар', 'апр', 'май', 'июн', 'июл', 'авг', 'сен', 'окт', 'ноя', 'дек'];
const TALLEST_BAR_PX = 120;

export const monthTitle = (month: string) =>
  new Date(`${month}-01`).toLocaleDateString('ru-RU', { month: 'long', year: 'numeric', timeZone: 'UTC' });

const totalOf = (month: ScheduleMonth) => TOPICS.reduce((sum, topic) => sum + month[topic], 0);

function describe(month: ScheduleMonth): string {
  const counts = TOPICS.map((topic) => `${TOPIC_LABELS[topic].toLowerCase()} — ${month[topic]}`).join(', ');
  return `${monthTitle(month.month)}: ${counts}${month.amount ? `; курсы на ${formatMoney(month.amount)}` : ''}`;
}

interface MonthChartProps {
  months: ScheduleMonth[];
  chosen?: string;
  onChoose: (month: string | null) => void;
}

export function MonthChart({ months, chosen, onChoose }: MonthChartProps) {
  const tallest = Math.max(0, ...months.map(totalOf));
  if (tallest === 0) return <Text c="dimmed">В эти месяцы сроков нет.</Text>;
  const scale = TALLEST_BAR_PX / tallest;
  return (
    <>
      <div className="month-chart">
        {months.map((each) => (
          <button
            key={each.month}
            type="button"
            title={describe(each)}
            aria-label={describe(each)}
            aria-pressed={each.month === chosen}
            onClick={() => onChoose(each.month === chosen ? null : each.month)}
          >
            {totalOf(each) || ''}
            {[...TOPICS]
              .reverse()
              .map(
                (topic) =>
                  each[topic] > 0 && <span key={topic} data-topic={topic} style={{ height: each[topic] * scale }} />,
              )}
            <small>
              {SHORT_MONTHS[Number(each.month.slice(5)) - 1]}
              <br />
              {each.month.endsWith('-01') && each.month.slice(0, 4)}
            </small>
          </button>
        ))}
      </div>
      <Group gap="md" fz="xs" aria-hidden>
        {TOPICS.map((topic) => (
          <Group key={topic} gap={6}>
            <Box w={12} h={12} data-topic={topic} />
            {TOPIC_LABELS[topic]}
          </Group>
        ))}
      </Group>
    </>
  );
}
