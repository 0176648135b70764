import { pathTo } from '@dopusk/roles';
import { Anchor, Box, Button, Container, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useLocation } from 'react-router-dom';
import { useCentre } from '../session/session-context';
import { Brand } from './brand';
import { SupportContacts } from './support-contacts';

const HOME_SECTIONS = { courses: 'Курсы', how: 'Как это работает', check: 'Проверка документа', contacts: 'Контакты' };

const FOOTER_LINKS = {
  'Инструкция для работодателя': pathTo('clientInstruction'),
  'Инструкция для слушателя': pathTo('learnerInstruction'),
  'Политика обработки персональных данных': pathTo('privacy'),
};

export function PublicHeader() {
  const { pathname } = useLocation();
  const home = pathname === pathTo('home') ? '' : pathTo('home');
  return (
    <Box component="header" style={{ borderBottom: '1px solid var(--line)' }}>
      <Container size="lg" component={Group} h={60} style={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
        <Brand to={pathTo('home')} />
        <Group component="nav" aria-label="Разделы сайта" gap="xl" ml="auto" mr="md" visibleFrom="md">
          {Object.entries(HOME_SECTIONS).map(([id, label]) => (
            <Anchor key={id} href={`${home}#${id}`} c="inherit" size="sm" fw={500} py={4}>
              {label}
            </Anchor>
          ))}
        </Group>
        {!pathname.startsWith(pathTo('auth')) && (
          <Button component="a" href={pathTo('auth')} variant="default">
            Войти
          </Button>
        )}
      </Container>
    </Box>
  );
}

export function PublicFooter() {
  const { full_name, licence_number, support_address } = useCentre();
  return (
    <Box component="footer" bg="var(--page-grey)" py="xl" style={{ borderTop: '1px solid var(--line)' }}>
      <Container size="lg">
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing={48} verticalSpacing="md">
          <Text size="sm" c="dimmed">
            {[full_name, licence_number && `Лицензия № ${licence_number}`, support_address].filter(Boolean).join('. ')}
          </Text>
          <Stack gap={4} align="flex-start">
            {Object.entries(FOOTER_LINKS).map(([label, href]) => (
              <Anchor key={href} href={href} size="sm" py={2}>
                {label}
              </Anchor>
            ))}
          </Stack>
          <SupportContacts />
        </SimpleGrid>
      </Container>
    </Box>
  );
}
