import '@mantine/charts/styles.css';

import type { StatTrend } from '@dopusk/api-client/stats';
import { MEASURES, type Measure } from '@dopusk/ru';
import { CompositeChart } from '@mantine/charts';
import { Center, ColorSwatch, Group, Paper, Text } from '@mantine/core';
import { figureOf } from './figure';
import { formatFigure, formatPoint, formatRange, formatTick } from './figure-text';
import { useRowsParams } from './use-stats-view';

export interface Drawn {
  measure: Measure;
  color: string;
}

const HEIGHT = 210;
const PREVIOUS_COLOR = 'var(--mantine-color-gray-7)';

function TipLine({ color, label, value }: { color: string; label: string; value: string }) {
  return (
    <Group gap={6} wrap="nowrap">
      <ColorSwatch color={color} size={8} withShadow={false} />
      <Text size="sm">{label}</Text>
      <Text size="sm" fw={600} ml="auto" pl="md">
        {value}
      </Text>
    </Group>
  );
}

/** Shares are lines and all else is bars. A lone measure gets the compared period as a dashed line. */
export function TrendChart({ trend, drawn }: { trend: StatTrend; drawn: [Drawn, ...Drawn[]] }) {
  const { show } = useRowsParams();
  const [{ measure: lead }] = drawn;
  const pointsOf = (measure: Measure) => figureOf(trend, measure)?.current.points ?? [];
  const points = pointsOf(lead);
  const before = (drawn.length === 1 && figureOf(trend, lead)?.previous?.points) || [];
  const isShare = MEASURES[lead].unit === 'percent';
  const isDrawable = (value: number | null) =>
    value !== null && (value !== 0 || isShare || MEASURES[lead].unit === 'days');
  const hasPast = before.some(({ value }) => isDrawable(value));
  if (!hasPast && !drawn.some(({ measure }) => pointsOf(measure).some(({ value }) => isDrawable(value)))) {
    return (
      <Center h={HEIGHT} bg="var(--page-grey)" bdrs="md" c="dimmed" fz="sm">
        За этот период данных нет
      </Center>
    );
  }

  const data = points.map((point, index) => ({
    // The dates, unlike their labels, never repeat.
    from: point.from,
    previous: before[index]?.value,
    ...Object.fromEntries(drawn.map(({ measure }) => [measure, pointsOf(measure)[index]?.value])),
  }));

  function tipOf(from: unknown) {
    const index = points.findIndex((point) => point.from === from);
    const [point, past] = [points[index], before[index]];
    if (!point) return null;
    return (
      <Paper withBorder shadow="md" radius="md" p="xs">
        <Text size="xs" c="dimmed" mb={2}>
          {formatRange(point)}
        </Text>
        {drawn.map(({ measure, color }) => (
          <TipLine
            key={measure}
            color={color}
            label={MEASURES[measure].title}
            value={formatFigure(measure, pointsOf(measure)[index]?.value)}
          />
        ))}
        {past && <TipLine color={PREVIOUS_COLOR} label={formatRange(past)} value={formatFigure(lead, past.value)} />}
      </Paper>
    );
  }

  function open(from: unknown, measure: Measure) {
    const point = points.find((each) => each.from === from);
    if (point) show({ measure, from: point.from, to: point.to });
  }

  const hasGaps = before.some(({ value }) => value === null);
  const isPast = ({ name }: { name: string }) => name === 'previous';
  return (
    <CompositeChart
      className="stat-chart"
      h={HEIGHT}
      data={data}
      dataKey="from"
      series={[
        ...drawn.map(({ measure, color }) => ({
          name: measure,
          label: MEASURES[measure].title,
          color,
          type: isShare ? ('line' as const) : ('bar' as const),
        })),
        ...(hasPast
          ? [{ name: 'previous', label: 'Было', color: PREVIOUS_COLOR, type: 'line' as const, strokeDasharray: '4 4' }]
          : []),
      ]}
      curveType="linear"
      tickLine="none"
      strokeDasharray="0"
      gridColor="var(--line)"
      textColor="dimmed"
      maxBarWidth={28}
      valueFormatter={(value) => formatFigure(lead, value)}
      xAxisProps={{
        tickFormatter: (from: string) => formatPoint({ from, to: from }, trend.step),
        minTickGap: 16,
        interval: 'equidistantPreserveStart',
      }}
      yAxisProps={{
        tickFormatter: (value: number) => formatTick(lead, value),
        allowDecimals: false,
        width: MEASURES[lead].unit === 'money' ? 76 : isShare ? 56 : 44,
        ...(isShare && { domain: [0, 100] }),
      }}
      barProps={({ name }) => ({
        radius: [3, 3, 0, 0],
        // A median of 0 days is a result, and must not look like a week with none.
        minPointSize: (_: unknown, index: number) =>
          MEASURES[lead].unit === 'days' && points[index]?.value === 0 ? 3 : 0,
        onClick: ({ payload }, _, event) => {
          event.stopPropagation();
          open((payload as { from: string }).from, name as Measure);
        },
      })}
      lineProps={(series) =>
        isPast(series) ? { dot: hasGaps && { r: 2, strokeDasharray: '0' }, connectNulls: false, strokeWidth: 1.5 } : {}
      }
      tooltipProps={{ content: ({ label }) => tipOf(label) }}
      composedChartProps={{
        barGap: 2,
        margin: { top: 8, right: 12 },
        title: `График: ${drawn.map(({ measure }) => MEASURES[measure].title).join(', ')}`,
        onClick: ({ activeLabel }) => open(activeLabel, lead),
      }}
    />
  );
}
