import type { StatTrend } from '@dopusk/api-client/stats';
import { MEASURES, type Measure } from '@dopusk/ru';
import { ColorSwatch, Group, Text } from '@mantine/core';
import { ChangeBadge } from './change-badge';
import { formatFigure } from './figure-text';
import { NumberButton } from './number-button';
import './stats.css';

export const figureOf = (trend: StatTrend, measure: Measure) => trend.figures.find((each) => each.measure === measure);

interface FigureProps {
  trend: StatTrend;
  measure: Measure;
  /** Its colour on the chart below. */
  color?: string;
  /** The viewer may not open the rows. */
  plain?: boolean;
}

/** A headline number with its change and its definition. */
export function Figure({ trend, measure, color, plain }: FigureProps) {
  const { title, definition } = MEASURES[measure];
  const figure = figureOf(trend, measure);
  const [value, previous] = [figure?.current.value, figure?.previous?.value];
  return (
    <div>
      <Group gap={6}>
        {color && <ColorSwatch color={color} size={10} withShadow={false} />}
        <Text size="sm" fw={500}>
          {title}
        </Text>
      </Group>
      <Text component="div" fz={26} fw={600} lh={1.35}>
        {plain ? formatFigure(measure, value) : <NumberButton value={value} rows={{ measure, ...trend.period }} />}
      </Text>
      {trend.previous_period && (
        <Group gap="0 6px" mih={24}>
          <ChangeBadge measure={measure} value={value} previous={previous} />
          <Text size="sm" c="dimmed">
            {typeof previous === 'number' ? `было ${formatFigure(measure, previous)}` : 'сравнить не с чем'}
          </Text>
        </Group>
      )}
      <Text size="xs" c="dimmed" mt={4}>
        {definition}
      </Text>
    </div>
  );
}
