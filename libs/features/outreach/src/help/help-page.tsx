import { ADMIN, hasRole, pathTo, ROLE_TITLES, ROLES } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { LinkButton, SelectFilter, useListParams } from '@dopusk/ui';
import { HelpReader } from './help-reader';

const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_TITLES[value] }));

export default function HelpPage() {
  const list = useListParams(['search', 'role']);
  const isAdmin = hasRole(useUser(), ADMIN);
  const manage = (
    <LinkButton variant="default" to={pathTo('tutorialsList')}>
      Редактировать
    </LinkButton>
  );
  return (
    <HelpReader
      title="Помощь"
      description="Пошаговые инструкции и ответы на частые вопросы."
      list={list}
      selection={{ role: isAdmin ? list.oneOf('role', ROLES) : undefined }}
      actions={isAdmin && manage}
      filter={isAdmin && <SelectFilter list={list} name="role" label="Для любой роли" options={ROLE_OPTIONS} />}
    />
  );
}
