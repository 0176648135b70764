import { useGetHealthQuery } from '@dopusk/api-client/platform';
import { ROUTES } from '@dopusk/roles';
import { Loaded, Notice, ScreenName } from '@dopusk/ui';
import { IconTag } from '@tabler/icons-react';

export default function VersionPage() {
  return (
    <ScreenName value={ROUTES.version}>
      <Loaded query={useGetHealthQuery()}>
        {({ version }) => (
          <Notice isPage icon={IconTag} title={`Версия ${version}`} text="«Допуск» — платформа для учебных центров" />
        )}
      </Loaded>
    </ScreenName>
  );
}
