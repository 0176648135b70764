import type { Company } from '@dopusk/api-client/people';
import { Badge, Group } from '@mantine/core';

export const identityOf = ({ kind, inn }: Pick<Company, 'kind' | 'inn'>) =>
  kind === 'person' ? 'Частное лицо' : `ИНН ${inn}`;

export function TagBadges({ tags }: { tags: string[] }) {
  if (tags.length === 0) return null;
  return (
    <Group gap={4} mt={4}>
      {tags.map((tag) => (
        <Badge key={tag} color="gray" size="sm">
          {tag}
        </Badge>
      ))}
    </Group>
  );
}
