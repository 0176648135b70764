import { pathTo } from '@dopusk/roles';
import { readVerifyCode } from '@dopusk/ru';
import { loadPage } from '@dopusk/shell';
import { Button, TextInput } from '@mantine/core';
import { useState, type FormEvent } from 'react';
import { Section, SectionTitle } from './section';

export function DocumentCheck() {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  function check(event: FormEvent) {
    event.preventDefault();
    const code = readVerifyCode(typed);
    // A new page, so that the counters of this one never see the code in an address.
    if (code) loadPage(pathTo('verifyDocument', { code }));
    else setError('В коде 20 латинских букв и цифр. Номер документа не подойдёт.');
  }
  return (
    <Section id="check">
      <div className="home-check">
        <SectionTitle
          title="Проверка документа"
          lead="Наведите камеру на QR-код или введите код, напечатанный под ним. Вы увидите, кому выдан документ и действует ли он."
        />
        <form noValidate onSubmit={check}>
          <TextInput
            size="lg"
            aria-label="Код документа"
            placeholder="Код под QR-кодом"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            value={typed}
            error={error}
            onChange={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setError(undefined);
            }}
          />
          <Button type="submit" size="lg">
            Проверить
          </Button>
        </form>
      </div>
    </Section>
  );
}
