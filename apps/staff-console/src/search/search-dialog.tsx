import { explainFailure } from '@dopusk/api-client';
import { useSearchEverywhereQuery, type SearchHit } from '@dopusk/api-client/search';
import { Box, Combobox, Group, Loader, Modal, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconBuilding, IconCertificate, IconFileInvoice, IconReceipt, IconSearch, IconUser } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';

const PAUSE_MS = 150;

const KINDS = [
  { kind: 'bid', label: 'Заявки', icon: IconFileInvoice },
  { kind: 'invoice', label: 'Счета', icon: IconReceipt },
  { kind: 'company', label: 'Компании', icon: IconBuilding },
  { kind: 'person', label: 'Сотрудники', icon: IconUser },
  { kind: 'document', label: 'Документы', icon: IconCertificate },
];

const HINT = 'Название или ИНН компании, ФИО или СНИЛС, номер заявки, счёта или документа. Можно уточнить: «счёт 15».';

const keyOf = ({ kind, id }: SearchHit) => `${kind}-${id}`;

export default function SearchDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), PAUSE_MS);
  const { data, error, isFetching } = useSearchEverywhereQuery({ search }, { skip: !search });
  const hits = search && !error ? (data?.items ?? []) : [];
  const isStale = isFetching || search !== typed.trim();
  const combobox = useCombobox({ opened: true });
  const { selectFirstOption, resetSelectedOption } = combobox;

  // Enter must never open a hit of the text that was there before.
  useEffect(
    () => void (isStale ? resetSelectedOption() : selectFirstOption()),
    [isStale, data, selectFirstOption, resetSelectedOption],
  );

  function open(key: string) {
    const hit = hits.find((each) => keyOf(each) === key);
    if (hit) void navigate(hit.link);
    onClose();
  }

  const message = error ? explainFailure(error) : search && !isStale ? `Ничего не нашлось. ${HINT}` : HINT;
  return (
    <Modal.Root opened onClose={onClose} size={640} padding={0} yOffset={72}>
      <Modal.Overlay backgroundOpacity={0.35} />
      <Modal.Content aria-label="Поиск по всему">
        <Combobox store={combobox} onOptionSubmit={open}>
          <Combobox.EventsTarget withExpandedAttribute>
            <TextInput
              data-autofocus
              aria-label="Что найти"
              placeholder="Компания, человек или номер"
              variant="unstyled"
              size="lg"
              maxLength={200}
              leftSection={<IconSearch size={20} aria-hidden />}
              rightSection={isStale && <Loader size="xs" />}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Escape' && onClose()}
            />
          </Combobox.EventsTarget>
          <Box p={6} mah="65vh" style={{ overflowY: 'auto', borderTop: '1px solid var(--line)' }}>
            <Combobox.Options aria-label="Найденное">
              {KINDS.filter(({ kind }) => hits.some((hit) => hit.kind === kind)).map(
                ({ kind, label, icon: KindIcon }) => (
                  <Combobox.Group
                    key={kind}
                    label={label}
                    styles={{ groupLabel: { padding: '6px 10px', fontSize: 12 } }}
                  >
                    {hits
                      .filter((hit) => hit.kind === kind)
                      .map((hit) => (
                        <Combobox.Option key={keyOf(hit)} value={keyOf(hit)} px={10} py={6}>
                          <Group gap="sm" wrap="nowrap">
                            <KindIcon size={20} stroke={1.6} aria-hidden style={{ flex: 'none' }} />
                            <div>
                              <Text size="sm" fw={500}>
                                {hit.title}
                              </Text>
                              <Text size="xs" opacity={0.85}>
                                {hit.note}
                              </Text>
                            </div>
                          </Group>
                        </Combobox.Option>
                      ))}
                  </Combobox.Group>
                ),
              )}
            </Combobox.Options>
            <Text role="status" size="sm" c="dimmed" p={hits.length === 0 ? 'sm' : 0}>
              {hits.length === 0 && message}
            </Text>
          </Box>
        </Combobox>
      </Modal.Content>
    </Modal.Root>
  );
}
