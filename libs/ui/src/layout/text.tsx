import { NAME_LIMIT } from '@dopusk/roles';
import { Anchor, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

/** A tooltip with the whole name appears only when the name had to be cut. */
export function Truncated({ text, limit = NAME_LIMIT }: { text: string; limit?: number }) {
  if (text.length <= limit) return text;
  return (
    <Tooltip label={text} multiline maw={360}>
      <span>{text.slice(0, limit).trimEnd()}…</span>
    </Tooltip>
  );
}

/** A table cell's main line, a link if `to` is given, with a quiet line under it. */
export function Entry({ to, note, children }: { to?: string; note?: ReactNode; children: ReactNode }) {
  return (
    <div>
      {to ? (
        <Anchor component={Link} to={to} inherit fw={500}>
          {children}
        </Anchor>
      ) : (
        children
      )}
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </div>
  );
}
