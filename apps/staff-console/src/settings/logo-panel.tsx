import { useDeleteLogoMutation, useUploadLogoMutation } from '@dopusk/api-client/platform';
import { MAX_LOGO_BYTES } from '@dopusk/roles';
import { ConfirmButton, Panel, Upload } from '@dopusk/ui';
import { Group, Image } from '@mantine/core';

export function LogoPanel({ url }: { url: string | null }) {
  const [upload] = useUploadLogoMutation();
  const [remove] = useDeleteLogoMutation();
  return (
    <Panel title="Логотип" description="В шапке сайта, на счетах и документах.">
      {url && (
        <Group justify="space-between" wrap="nowrap">
          <Image src={url} alt="Логотип центра" h={56} w="auto" maw={160} fit="contain" />
          <ConfirmButton
            destructive
            label="Удалить"
            question="Удалить логотип?"
            consequence="Новые документы будут без логотипа."
            button={{ size: 'xs' }}
            onConfirm={() => remove().unwrap()}
          />
        </Group>
      )}
      <Upload
        label="Выбрать логотип"
        hint="PNG, JPEG или WebP"
        accept="image/png,image/jpeg,image/webp"
        maxBytes={MAX_LOGO_BYTES}
        onFile={(file) => upload({ body: { file } }).unwrap()}
      />
    </Panel>
  );
}
