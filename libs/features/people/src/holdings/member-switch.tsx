import { useGetHoldingQuery } from '@dopusk/api-client/people';
import { NativeSelect } from '@mantine/core';
import { useLocation, useNavigate } from 'react-router-dom';

/** Opens the same tab of another member's card. */
export function MemberSwitch({ holdingId, companyId }: { holdingId: number; companyId: number }) {
  const members = useGetHoldingQuery({ id: holdingId }).data?.companies ?? [];
  const [, section, , tab] = useLocation().pathname.split('/');
  const navigate = useNavigate();
  if (members.length < 2) return null;
  return (
    <NativeSelect
      aria-label="Компания холдинга"
      maw={240}
      data={members.map(({ id, name }) => ({ value: String(id), label: name }))}
      value={String(companyId)}
      onChange={(event) =>
        void navigate(`/company/${event.currentTarget.value}${section === 'company' && tab ? `/${tab}` : ''}`)
      }
    />
  );
}
