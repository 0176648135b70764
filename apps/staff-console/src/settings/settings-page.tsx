import { useGetSettingsQuery } from '@dopusk/api-client/platform';
import { Loaded, Page, WithAside } from '@dopusk/ui';
import { BranchesPanel } from './branches-panel';
import { LogoPanel } from './logo-panel';
import { SettingsForm } from './settings-form';
import { TwoFactorPanel } from './two-factor-panel';

export default function SettingsPage() {
  return (
    <Page
      title="Настройки центра"
      description="Изменения попадут в новые счета и документы. Уже выданные останутся прежними."
    >
      <Loaded query={useGetSettingsQuery()}>
        {(settings) => (
          <WithAside
            aside={
              <>
                <LogoPanel url={settings.logo_url} />
                <BranchesPanel />
                <TwoFactorPanel />
              </>
            }
          >
            <SettingsForm settings={settings} />
          </WithAside>
        )}
      </Loaded>
    </Page>
  );
}
