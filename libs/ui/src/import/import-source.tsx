import { MAX_SPREADSHEET_BYTES, MAX_SPREADSHEET_ROWS } from '@dopusk/roles';
import { Button, Group, Textarea } from '@mantine/core';
import { useState } from 'react';
import { Upload } from '../actions/upload';

/** A file, or rows pasted from Excel, which go to the server as a tab-separated file. */
export function ImportSource({ onFile }: { onFile: (file: File) => Promise<unknown> }) {
  const [pasted, setPasted] = useState('');
  const [isBusy, setBusy] = useState(false);
  async function sendPasted() {
    setBusy(true);
    // Naming the delimiter keeps commas inside a few pasted cells from being taken for one.
    const text = pasted.includes('\t') ? `sep=\t\n${pasted}` : pasted;
    // The store has shown a refusal as a toast, and the text stays for another try.
    await onFile(new File([text], 'Вставленные строки')).catch(() => undefined);
    setBusy(false);
  }
  return (
    <>
      <Upload
        label="Выбрать файл"
        hint={`XLSX, XLS, ODS или CSV, до ${MAX_SPREADSHEET_ROWS.toLocaleString('ru-RU')} строк`}
        maxBytes={MAX_SPREADSHEET_BYTES}
        onFile={onFile}
      />
      <Textarea
        label="Или вставьте строки из Excel"
        description="Скопируйте ячейки, лучше вместе с заголовками"
        rows={4}
        wrap="off"
        value={pasted}
        onChange={(event) => setPasted(event.currentTarget.value)}
      />
      <Group>
        <Button variant="default" disabled={!pasted.trim()} loading={isBusy} onClick={() => void sendPasted()}>
          Проверить строки
        </Button>
      </Group>
    </>
  );
}
