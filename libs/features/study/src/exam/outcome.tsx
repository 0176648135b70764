import type { Grade } from '@dopusk/api-client/preview';
import { Notice } from '@dopusk/ui';
import { IconCheck, IconX } from '@tabler/icons-react';
import { READ_NEXT } from '../take-focus';

export function Outcome({ grade: { passed, right_count, question_count, score, pass_percent } }: { grade: Grade }) {
  const text = `Верных ответов: ${right_count} из ${question_count}, это ${score}%.${passed ? '' : ` Нужно набрать ${pass_percent}%.`}`;
  return (
    <div {...READ_NEXT}>
      {passed ? (
        <Notice icon={IconCheck} color="brand" title="Тест сдан" text={text} />
      ) : (
        <Notice icon={IconX} color="red" title="Тест не сдан" text={text} />
      )}
    </div>
  );
}
