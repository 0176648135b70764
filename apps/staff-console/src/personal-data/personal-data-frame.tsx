import { pathTo } from '@dopusk/roles';
import { LinkTabs, Page, Panel } from '@dopusk/ui';
import type { ReactNode } from 'react';

const TABS = [
  { label: 'Люди', to: pathTo('opsPersonalData') },
  { label: 'Акты об уничтожении', to: pathTo('opsErasureActs') },
];

export function PersonalDataFrame({ children }: { children: ReactNode }) {
  return (
    <Page
      title="Персональные данные"
      description="Найдите человека, чтобы выгрузить его данные по запросу или уничтожить их с актом."
    >
      <LinkTabs label="Персональные данные" tabs={TABS} />
      <Panel flush>{children}</Panel>
    </Page>
  );
}
