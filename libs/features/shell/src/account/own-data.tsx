import { DownloadButton } from '@dopusk/ui';
import { Stack, Text } from '@mantine/core';

export function OwnData() {
  return (
    <Stack align="flex-start">
      <Text>
        В архиве всё, что о вас хранится: учётная запись, обучение, документы, инструктажи и история действий. Откройте
        в нём файл «Сведения».
      </Text>
      <DownloadButton variant="filled" url="/api/v1/personal-data/mine">
        Скачать мои данные
      </DownloadButton>
      <Text size="sm" c="dimmed">
        Письма и обращения попадают в архив по подтверждённым почте и телефону. Чтобы получить остальные, исправить или
        уничтожить данные, напишите в учебный центр.
      </Text>
    </Stack>
  );
}
