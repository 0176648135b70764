import { pathTo } from '@dopusk/roles';
import { useCan } from '@dopusk/shell';
import { Notice, Page, Panel } from '@dopusk/ui';
import { IconLock } from '@tabler/icons-react';
import { ManagerForm } from './manager-form';

export default function ManagerCreatePage() {
  const mayAdd = useCan('editManager');
  return (
    <Page
      title="Новый менеджер"
      description={mayAdd && 'Логин и пароль придут ему на почту.'}
      width="narrow"
      back={{ to: pathTo('managerList'), label: 'Менеджеры' }}
    >
      {mayAdd ? (
        <ManagerForm />
      ) : (
        <Panel>
          <Notice
            icon={IconLock}
            title="Менеджеров добавляет руководитель"
            text="Попросите об этом наставника или коммерческого директора."
          />
        </Panel>
      )}
    </Page>
  );
}
