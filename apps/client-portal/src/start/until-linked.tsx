import { pathTo } from '@dopusk/roles';
import { useUser, type AnyScreens, type Screens } from '@dopusk/shell';
import { Notice } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import type { ComponentType } from 'react';

function WaitingPage() {
  const { claimed_inn, email } = useUser();
  const reason = claimed_inn
    ? `Компания с ИНН ${claimed_inn} уже работает с нами. Менеджер проверит, что вы её представляете, и откроет доступ.`
    : 'Ваша учётная запись пока не привязана к компании. Обратитесь в учебный центр, и менеджер откроет доступ.';
  return (
    <Notice
      isPage
      icon={IconHourglass}
      color="yellow"
      title="Доступ к компании ещё не открыт"
      text={email ? `${reason} Мы напишем об этом на ${email}.` : reason}
      action={
        // The server sends a signed-in user on from there to their start page.
        <Button variant="default" component="a" href={pathTo('auth')}>
          Проверить ещё раз
        </Button>
      }
    />
  );
}

/** A client with no company has nothing to see on any screen, so each one says why. */
export function untilLinked(screens: Screens<'client'>): AnyScreens {
  const gated = (Screen: ComponentType) =>
    function UntilLinked() {
      return useUser().org_id ? <Screen /> : <WaitingPage />;
    };
  return Object.fromEntries(Object.entries(screens).map(([name, screen]) => [name, gated(screen)]));
}
