import { Image, Text, ThemeIcon, UnstyledButton } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { useCentre } from '../session/session-context';

export function Brand({ to }: { to: string }) {
  const { name, logo_url } = useCentre();
  return (
    <UnstyledButton component={Link} to={to} display="flex" miw={0} style={{ alignItems: 'center', gap: 10 }}>
      {logo_url ? (
        <Image src={logo_url} alt="" h={32} w="auto" maw={110} fit="contain" flex="none" />
      ) : (
        <ThemeIcon size={32}>
          <IconCheck size={20} stroke={3} aria-hidden />
        </ThemeIcon>
      )}
      <Text className="brand-name" fw={600} size="sm" lh={1.2} lineClamp={2} maw={190}>
        {name}
      </Text>
    </UnstyledButton>
  );
}
