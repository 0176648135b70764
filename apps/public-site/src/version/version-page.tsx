import { useGetHealthQuery } from '@dopusk/api-client/platform';
import { Loaded, Notice } from '@dopusk/ui';
import { IconTag } from '@tabler/icons-react';

export default function VersionPage() {
  return (
    <Loaded query={useGetHealthQuery()}>
      {({ version }) => (
        <Notice isPage icon={IconTag} title={`Версия ${version}`} text="Платформа учебного центра «Допуск»" />
      )}
    </Loaded>
  );
}
